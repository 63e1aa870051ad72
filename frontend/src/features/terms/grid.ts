import type { Terms } from "@client";
import { formatCount, formatValue } from "@/lib/format";
import { recordNumber, siteWords } from "./records";
import { resultKindOf } from "./reveal";
import { unitOf, verdictOf } from "./words";

/** A record of ours against a record of theirs, each by its index. */
export interface Pair {
  own: number;
  their: number;
  value?: number;
  within?: boolean;
  sites?: number;
}

/** One lab's records. */
export interface Axis {
  title: string;
  labels: string[];
  lengths: number[];
}

/** The result of many pairs. Under `nearest` and `links` it holds only those that were chosen. */
export interface Grid {
  terms: Terms;
  own: Axis;
  their: Axis;
  pairs: Pair[];
}

/** A lab that shares only the names of linked records leaves the others empty. */
const nameOr = (name: string | undefined, index: number) =>
  name === undefined || name === "" ? recordNumber(index) : name;

export function axisOf(title: string, lengths: number[], names: string[] = []): Axis {
  return { title, lengths, labels: lengths.map((_, index) => nameOr(names[index], index)) };
}

export function pairFinder({ pairs, their }: Grid) {
  const place = (row: number, column: number) => row * their.labels.length + column;
  const byPlace = new Map(pairs.map((pair) => [place(pair.own, pair.their), pair]));
  return (row: number, column: number) => byPlace.get(place(row, column));
}

export function outcomeInWords(terms: Terms, pair: Pair | undefined): string {
  if (!pair)
    return resultKindOf(terms) === "links" ? verdictOf(terms, false).toLowerCase() : "not among the nearest";
  const { value, within, sites } = pair;
  const compared = sites === undefined ? "" : `, ${formatCount(sites, siteWords(terms).site)} compared`;
  if (value !== undefined) return `${formatValue(value)} ${unitOf(terms, value)}${compared}`;
  return within === undefined ? "among the nearest" : `${verdictOf(terms, within).toLowerCase()}${compared}`;
}
