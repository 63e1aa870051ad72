import { api } from "@/api/client";
import { formatCount } from "@/lib/format";

/** A dropped file has its path from file-selector, and a file of a chosen folder has it from the browser. */
export const pathOf = (file: { name: string; relativePath?: string; webkitRelativePath?: string }) =>
  (file.relativePath ?? file.webkitRelativePath ?? "").replace(/^\.?\//, "") || file.name;

const isInFolder = (file: File) => pathOf(file).includes("/");

/** The one file that was chosen, unless a folder or several were. */
export const loneFile = ([first, ...others]: File[]) =>
  first && others.length === 0 && !isInFolder(first) ? first : undefined;

/** "isolates", or "a.fasta and 2 more files". */
export function filesInWords(files: File[]): string {
  const [first = "", ...others] = new Set(files.map((file) => pathOf(file).split("/")[0]));
  const noun = files.every(isInFolder) ? "more folder" : "more file";
  return first + (others.length > 0 ? ` and ${formatCount(others.length, noun)}` : "");
}

/**
 * Leaves out hidden files, and what the node does not want of a folder, which is often a hundred times as large as its
 * samples. A file that was chosen by itself always goes.
 */
export async function withoutBulk(files: File[]): Promise<File[]> {
  const listed = files.filter((file) => isInFolder(file) && !pathOf(file).includes("/."));
  const choice =
    listed.length > 0
      ? await api.folders.chooseFiles({ folderListing: { paths: listed.map(pathOf) } })
      : undefined;
  const sent = new Set(choice?.sent.map((place) => listed[place]));
  return files.filter((file) => !isInFolder(file) || sent.has(file));
}

const byName = new Intl.Collator("en", { numeric: true });

/** A browser lists a folder in any order, and the order numbers the records. */
export const inOrder = (files: File[]) =>
  files.some(isInFolder) ? files.toSorted((a, b) => byName.compare(pathOf(a), pathOf(b))) : files;
