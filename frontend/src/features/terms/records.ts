import type { Terms } from "@client";
import { formatCount, formatLengths, formatNumber } from "@/lib/format";
import { alphabetOf } from "./alphabets";
import { isOnVariants } from "./metrics";

const SMALLEST_SIZE = 256;

/** What one record is called under these terms. */
export const recordNoun = (terms: Pick<Terms, "metric">) => (isOnVariants(terms) ? "sample" : "sequence");

/** All that the other lab learns of a sample's number of variants. */
export const paddedSize = (variants: number) => 2 ** Math.ceil(Math.log2(Math.max(SMALLEST_SIZE, variants)));

export const lengthInWords = (terms: Terms, length: number) =>
  isOnVariants(terms)
    ? `up to ${formatCount(paddedSize(length), "variant")}`
    : formatCount(length, alphabetOf(terms).symbol);

/** One side's records, as far as they are public. */
export function recordsInWords(terms: Terms, lengths: number[]): string {
  if (!isOnVariants(terms)) return formatLengths(lengths, alphabetOf(terms).symbol);
  const sizes = [...new Set(lengths.map(paddedSize))].sort((a, b) => a - b).map(formatNumber);
  const listed = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(sizes);
  return `${formatCount(lengths.length, "sample")} of up to ${listed} variants`;
}
