import type { RosterEntry } from "@client";
import { asKey } from "@/lib/fingerprint";

/** Whole, or in the groups of four that pages show. */
const KEY = /(?<![\p{L}\d])(?:[0-9a-f]{4} ?){15}[0-9a-f]{4}(?![\p{L}\d])/iu;
/** A name may end in a year, which looks like a key's first group. */
const LAST_KEY = new RegExp(`^(.*)(${KEY.source})(.*)$`, "isu");
const ADDRESS = /https?:\/\/[^\s,;"]+/i;
const PUNCTUATION = /^[\s,;"]+|[\s,;"]+$/g;

export const rosterLine = ({ name, fingerprint, url }: RosterEntry) => `${name}, ${fingerprint}, ${url}`;

function readLine(line: string): RosterEntry | string {
  // An address at a relay may hold a key of its own, so the address goes first.
  const url = ADDRESS.exec(line)?.[0];
  const [, before = "", key, after = ""] = LAST_KEY.exec(line.replace(ADDRESS, "\t")) ?? [];
  const name = `${before} ${after}`.replace(PUNCTUATION, "");
  if (!key) return "It has no key of 64 characters.";
  if (!url) return "It has no address that starts with https:// or http://.";
  if (KEY.test(name) || ADDRESS.test(name)) return "It has more than one lab. Give each a line of its own.";
  if (!name) return "It has no name.";
  return { name, fingerprint: asKey(key), url };
}

/** Reads a lab from each line, as a mail or a spreadsheet's rows give them. The node judges the values. */
export function readRoster(text: string): { members: RosterEntry[]; fault?: string } {
  const members: RosterEntry[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    if (!/[^\s,;"]/.test(line)) continue;
    const read = readLine(line);
    if (typeof read === "string") return { members, fault: `Line ${index + 1}: ${read}` };
    members.push(read);
  }
  return { members };
}
