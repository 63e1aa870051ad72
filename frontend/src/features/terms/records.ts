import type { Terms } from "@client";
import { formatCount, formatLengths, formatNumber } from "@/lib/format";
import { alphabetOf } from "./alphabets";
import { isOnVariants, metricOf } from "./metrics";

const SMALLEST_SIZE = 256;

/** What the places are called in a record that is a list of calls, by the metric's input. */
const PLACES: Partial<Record<string, string>> = { genotypes: "site", alleles: "locus" };

const placeOf = (terms: Pick<Terms, "metric">) => PLACES[metricOf(terms).input];

export const hasLetters = (terms: Pick<Terms, "metric">) => !isOnVariants(terms) && !placeOf(terms);

/** What one record is called under these terms. */
export const recordNoun = (terms: Pick<Terms, "metric">) => (hasLetters(terms) ? "sequence" : "sample");

/** What a record's length counts. */
export const lengthUnit = (terms: Terms) =>
  isOnVariants(terms) ? "variant" : (placeOf(terms) ?? alphabetOf(terms).symbol);

/** What `reveal.sites` counts, and what both records must have there. */
export const siteWords = (terms: Pick<Terms, "metric">) => ({
  site: placeOf(terms) ?? "site",
  known: hasLetters(terms) ? "A, C, G or T" : "a call",
});

/** The other lab knows a record by its place among those compared. The node's exports count alike. */
export const recordNumber = (index: number) => `Record ${index + 1}`;

/** All that the other lab learns of a sample's number of variants. */
const paddedSize = (variants: number) => 2 ** Math.ceil(Math.log2(Math.max(SMALLEST_SIZE, variants)));

export const lengthInWords = (terms: Terms, length: number) =>
  isOnVariants(terms)
    ? `up to ${formatCount(paddedSize(length), "variant")}`
    : formatCount(length, lengthUnit(terms));

/** One side's records, as far as they are public. */
export function recordsInWords(terms: Terms, lengths: number[]): string {
  if (!isOnVariants(terms)) return formatLengths(lengths, lengthUnit(terms), recordNoun(terms));
  const sizes = [...new Set(lengths.map(paddedSize))].sort((a, b) => a - b).map(formatNumber);
  const listed = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(sizes);
  return `${formatCount(lengths.length, "sample")} of up to ${listed} variants`;
}
