import { useState } from "react";
import { reportingTo } from "@/api/uploadProgress";
import { formatBytes } from "@/lib/format";
import { nameOfFile } from "@/lib/files";
import { filesInWords, inOrder, loneFile, pathOf, withoutBulk } from "./chosenFiles";
import { zipFiles } from "./zipFiles";

/** The node's limit. A browser that is refused in the middle of an upload may never read the reply. */
const MOST_BYTES = 2 ** 32;
const REDRAW_MS = 200;

/** How far the files of an upload have come. */
export interface Sending {
  /** As the node names the upload while it reads it. */
  name: string;
  bytes: number;
  totalBytes: number;
  /** Only while several files are being made into one. */
  packing?: { files: number; totalFiles: number };
}

type Request<Reply> = (file: { body: Blob; fileName?: string }, init: RequestInit) => Promise<Reply>;

export const uploadName = (files: File[]) => nameOfFile({ name: filesInWords(files) });

function check(files: File[], totalBytes: number) {
  if (files.length === 0) throw new Error("The folder holds no file of samples.");
  if (totalBytes === 0)
    throw new Error(`“${filesInWords(files)}” is empty. Save or download it again, or choose another file.`);
  if (totalBytes > MOST_BYTES)
    throw new Error(
      `These are ${formatBytes(totalBytes)}, and one upload takes ${formatBytes(MOST_BYTES)}. Choose fewer files, and add the rest afterwards.`,
    );
  const paths = new Set<string>();
  for (const path of files.map(pathOf)) {
    if (paths.has(path))
      throw new Error(
        `Two files are called “${path}”. Rename one, or choose the folder that holds them all.`,
      );
    paths.add(path);
  }
}

/** Sends one file as it is, and a folder or several files as a ZIP archive with their paths. */
export function useSending() {
  const [sending, setSending] = useState<Sending>();

  async function send<Reply>(chosen: File[], request: Request<Reply>): Promise<Reply> {
    const files = inOrder(await withoutBulk(chosen));
    const totalBytes = files.reduce((sum, { size }) => sum + size, 0);
    check(files, totalBytes);
    const name = uploadName(chosen);
    let drawnAt = -Infinity;
    function onPacked(done: number, bytes: number) {
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      setSending({ name, bytes, totalBytes, packing: { files: done, totalFiles: files.length } });
    }

    try {
      const lone = loneFile(files);
      const body = lone ?? (await zipFiles(files, onPacked));
      const onSent = (bytes: number) => setSending({ name, bytes, totalBytes: body.size });
      onSent(0);
      return await request({ body, fileName: lone && name }, reportingTo(onSent));
    } finally {
      setSending(undefined);
    }
  }

  return { sending, send };
}
