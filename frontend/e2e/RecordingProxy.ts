import { once } from "node:events";
import { readFile } from "node:fs/promises";
import {
  createServer,
  request as send,
  type IncomingMessage,
  type Server,
  type ServerResponse,
} from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { buffer } from "node:stream/consumers";

const BUILT_PAGE = join(import.meta.dirname, "../target/classes/static/guest");
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Copies of the guests' page on hosts that are no node. The proxy serves them itself. */
export const OTHER_HOST = "http://pages.localhost/some/folder/";
export const INSECURE_HOST = "http://pages.test/some/folder/";

export interface Exchange {
  method: string;
  url: string;
  /** The request as it was sent: its first line, headers and body. */
  sent: string;
  body: string;
  /** Of the reply, headers included. */
  receivedBytes: number;
}

const headOf = (firstLine: string, { rawHeaders }: IncomingMessage) =>
  `${firstLine}\r\n${rawHeaders.map((part, index) => part + (index % 2 ? "\r\n" : ": ")).join("")}\r\n`;

const unchanged = (body: string) => body;

/** A proxy under one browser. Unlike the browser's own events, it sees preflights and every header. */
export class RecordingProxy {
  readonly exchanges: Exchange[] = [];
  /** A test sets these to act as a node that changes requests or replies. */
  changeEntry: (body: string) => string | Promise<string> = unchanged;
  changeReply: (body: string) => string = unchanged;
  /** Simulates a long wait: each poll's time is up at once, and the entry's preflight has lapsed by the next call. */
  answersAtOnce = false;
  private readonly server: Server;

  private constructor(private readonly nodes: string[]) {
    this.server = createServer((request, response) => {
      this.pass(request, response).catch(() => response.destroy());
    }).listen(0, "127.0.0.1");
  }

  /** It reaches these nodes and nothing else. */
  static async open(nodes: string[]) {
    const proxy = new RecordingProxy(nodes);
    await once(proxy.server, "listening");
    return proxy;
  }

  get address() {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** All but the page's own files. */
  get calls() {
    return this.exchanges.filter(({ url }) => url.includes("/api/"));
  }

  close() {
    this.server.close().closeAllConnections();
  }

  private async pass(request: IncomingMessage, response: ServerResponse) {
    const { method = "", url = "" } = request;
    const body = (await buffer(request)).toString("latin1");
    const exchange = {
      method,
      url,
      body,
      sent: headOf(`${method} ${url} HTTP/1.1`, request) + body,
      receivedBytes: 0,
    };
    this.exchanges.push(exchange);

    const copy = [OTHER_HOST, INSECURE_HOST].find((host) => url.startsWith(host));
    if (copy) {
      const file = url.slice(copy.length) || "index.html";
      const content = await readFile(join(BUILT_PAGE, file));
      response
        .writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" })
        .end(content);
      return;
    }
    if (!this.nodes.includes(new URL(url).origin)) throw new Error(`${url} is not one of the demo's nodes`);

    const onward = send(this.answersAtOnce ? url.replace(/wait=\d+/, "wait=0") : url, {
      method,
      headers: request.headers,
      agent: false,
    });
    response.on("close", () => onward.destroy());
    onward.removeHeader("content-length");
    onward.end(method === "PUT" ? await this.changeEntry(body) : body, "latin1");
    const [reply] = (await once(onward, "response")) as [IncomingMessage];
    const content = (await buffer(reply)).toString("latin1");
    const { statusCode = 502, statusMessage = "", headers } = reply;
    exchange.receivedBytes = headOf(`HTTP/1.1 ${statusCode} ${statusMessage}`, reply).length + content.length;
    delete headers["content-length"];
    if (this.answersAtOnce && method === "OPTIONS" && url.endsWith("/run"))
      headers["access-control-max-age"] = "0";
    response
      .writeHead(statusCode, headers)
      .end(url.includes("/api/") ? this.changeReply(content) : content, "latin1");
  }
}

export const bytesOf = (exchanges: Exchange[]) =>
  exchanges.reduce((sum, { sent, receivedBytes }) => sum + sent.length + receivedBytes, 0);
