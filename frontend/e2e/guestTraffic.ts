import { expect } from "@playwright/test";

import type { NodeAdministrator } from "./envelopes";
import { bytesOf, type RecordingProxy } from "./RecordingProxy";

/** The tag and its key. */
const BEFORE_CODES = 16;
/** No run of this many bytes turns up by chance. */
const MATCH_BYTES = 12;

export interface Entry {
  forProposerNode: string;
  forResponderNode: string;
}

/** Worked out apart from the page: the `dna` alphabet has four bits a base, and A, C, G and T come first. */
function packedDna(sequence: string): Buffer {
  const packed = Buffer.alloc(8 * Math.ceil(sequence.length / 16));
  for (let at = 0; at < sequence.length; at += 2)
    packed[at / 2] = "ACGT".indexOf(sequence.charAt(at)) + 16 * "ACGT".indexOf(sequence.charAt(at + 1));
  return packed;
}

/** Each request as it is, and what its runs of base64 or hex decode to from any offset. */
function readingsOf(proxy: RecordingProxy): Buffer[] {
  return proxy.exchanges.flatMap(({ sent }) => [
    Buffer.from(sent, "latin1"),
    ...(sent.match(/[\w+/-]{16,}/g) ?? []).flatMap((run) =>
      [0, 1, 2, 3].flatMap((offset) => [
        Buffer.from(run.slice(offset), "base64"),
        Buffer.from(run.slice(offset), "hex"),
      ]),
    ),
  ]);
}

function holdsPartOf(readings: Buffer[], secret: Buffer): boolean {
  const all = Buffer.concat(readings);
  return secret
    .subarray(MATCH_BYTES - 1)
    .some((_, at) => all.includes(secret.subarray(at, at + MATCH_BYTES)));
}

/** Opens the guest's last two envelopes, checks what each node and the network saw, and returns the shares. */
export async function expectSplit(
  proxy: RecordingProxy,
  sequence: string,
  [proposer, responder]: [NodeAdministrator, NodeAdministrator],
) {
  const entry = JSON.parse(proxy.calls.findLast(({ method }) => method === "PUT")?.body ?? "") as Entry;
  const shares = [
    await proposer.shareIn(entry.forProposerNode),
    await responder.shareIn(entry.forResponderNode),
  ] as const;
  const joined = Buffer.from(shares[0].map((byte, at) => byte ^ (shares[1][at] ?? 0)));
  expect(joined.subarray(BEFORE_CODES)).toEqual(packedDna(sequence));
  await expect(proposer.open(entry.forResponderNode)).rejects.toThrow();
  await expect(responder.open(entry.forProposerNode)).rejects.toThrow();

  const seen = [...readingsOf(proxy), ...shares];
  expect(holdsPartOf([joined], packedDna(sequence)), "the search finds what is there").toBe(true);
  for (const form of [Buffer.from(sequence), Buffer.from(sequence.toLowerCase()), packedDna(sequence)])
    expect(holdsPartOf(seen, form), "the sequence is in a request or a share").toBe(false);
  return shares;
}

export function expectUnsent(proxy: RecordingProxy, link: string, field: string) {
  const secret = new URLSearchParams(new URL(link).hash.slice(1)).get(field) ?? "";
  expect(secret).toHaveLength(43);
  for (const form of [Buffer.from(secret), Buffer.from(secret, "base64url")])
    expect(holdsPartOf(readingsOf(proxy), form), `the link's ${field} is in a request`).toBe(false);
  expect(
    proxy.exchanges.filter(({ sent }) => /^(cookie|referer):.*\S/im.test(sent) && sent.includes("/api/")),
  ).toEqual([]);
}

export function expectLittleTraffic(who: string, { calls }: RecordingProxy, symbols: number) {
  console.log(`${who}, ${symbols} symbols: ${bytesOf(calls)} bytes in ${calls.length} requests`);
  expect(calls.map(({ method }) => method)).toContain("PUT");
  expect(bytesOf(calls)).toBeLessThanOrEqual(4 * symbols + 20_000);
}
