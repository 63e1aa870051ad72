import { zipSync } from "fflate";
import { formatCount, formatNumber } from "@/lib/format";

/** What a plain zip file can hold, with room for its index. */
const MOST_FILES = 65_535;
const MOST_BYTES = 2e9;

/** Several files go to the node as one zip, in which each is a sample that is named after its file. */
export async function asOneFile(files: File[]): Promise<File> {
  const empty = files.find(({ size }) => size === 0);
  if (empty) throw new Error(`“${empty.name}” is empty. Save or download it again, or choose another file.`);
  if (files.length === 1 && files[0]) return files[0];
  if (files.length > MOST_FILES || files.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES)
    throw new Error(
      `Choose at most ${formatNumber(MOST_FILES)} files or 2 GB at once, and add the rest afterwards.`,
    );

  const contents = new Map<string, Uint8Array>();
  for (const file of files) {
    if (contents.has(file.name))
      throw new Error(`Two files are called “${file.name}”. Rename one, since each names its sample.`);
    contents.set(file.name, new Uint8Array(await file.arrayBuffer()));
  }
  // The node is the lab's own, so compressing would take longer than it saves.
  const zip = zipSync(Object.fromEntries(contents), { level: 0 });
  return new File([zip], filesInWords(files));
}

export const filesInWords = ([first, ...others]: File[]) =>
  (first?.name ?? "") + (others.length > 0 ? ` and ${formatCount(others.length, "more file")}` : "");
