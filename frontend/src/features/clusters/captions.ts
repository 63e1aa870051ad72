import { formatNumber } from "@/lib/format";
import { nameOf } from "./members";
import type { Bubble } from "./spanningTree";

/** The font has one width for all Latin letters, so text is measured without a browser. See tree.css. */
export const LETTER_WIDTH = 7.2;
export const LINE_HEIGHT = 14;

const MOST_NAMES = 5;
/** The rest of a name if it is short, or else a part that ends at a separator if there is one. */
const UP_TO_A_LINE = /.{1,32}$|.{8,23}[/|_ -]|.{24}/gsu;
const WIDE_LETTER = /[\u{2e80}-\u{10ffff}]/gu;

/** A bubble's names. A long one goes on in the next line, and none is cut. */
export function captionOf({ members }: Bubble) {
  const named = members.length > MOST_NAMES ? members.slice(0, MOST_NAMES - 2) : members;
  const lines = named.flatMap((member) => nameOf(member).match(UP_TO_A_LINE) ?? []);
  if (named !== members) lines.push(`and ${formatNumber(members.length - named.length)} more`);
  const letters = Math.max(...lines.map((line) => line.replace(WIDE_LETTER, "mm").length));
  return { lines, width: LETTER_WIDTH * letters, height: LINE_HEIGHT * lines.length };
}
