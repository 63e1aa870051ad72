import type { PointsBySymbol, Scoring, Terms } from "@client";
import { formatCount, formatNumber } from "@/lib/format";
import { alphabetOf, TOP_SCORES } from "./alphabets";
import { metricOf, skipsUnknownSites } from "./metrics";

/** A result in words, and the stretch of the number line on which to draw it. */
export interface Interpretation {
  meaning: string;
  low: number;
  high: number;
  lowLabel: string;
  highLabel: string;
}

const largest = (points: PointsBySymbol = 1) =>
  typeof points === "number" ? points : Math.max(0, ...Object.values(points));

function topScore({ match, matrix = "" }: Scoring = {}): number {
  const cells = matrix
    .replace(/^\s*#.*/gm, "")
    .split(/\s+/)
    .map(Number)
    .filter(Number.isFinite);
  return Math.max(0, match ?? TOP_SCORES[matrix] ?? Math.max(...cells));
}

function perHundred(value: number, length: number): string {
  const share = (100 * value) / Math.max(length, 1);
  if (share > 99.9 && share < 100) return "over 99.9";
  return share > 0 && share < 0.1 ? "fewer than 0.1" : formatNumber(share);
}

function noDifference(terms: Terms): string {
  if (skipsUnknownSites(terms))
    return `The two sequences agree wherever both have A, C, G or T${terms.mask ? ", outside the mask" : ""}.`;
  const strand = terms.strand === "both" ? " on one of the two strands" : "";
  return `The two sequences are identical${strand}${terms.ambiguous === "wildcard" ? ", wildcards aside" : ""}.`;
}

/** Undefined for a metric that has no case here: its value is then shown without a scale. */
export function interpret(
  terms: Terms,
  value: number,
  lengths: [number, number],
): Interpretation | undefined {
  const [shorter, longer] = [Math.min(...lengths), Math.max(...lengths)];
  const { symbol } = alphabetOf(terms);
  const each = (length: number) => `${formatNumber(value / Math.max(length, 1))} for each ${symbol}`;
  const upTo = (high: number, meaning: string, highLabel = "the most possible"): Interpretation => ({
    meaning,
    low: value < 0 ? -Math.max(high, -value) : 0,
    high,
    lowLabel: metricOf(terms).isDistance ? "most alike" : "less alike",
    highLabel,
  });
  const ceiling = `if every ${symbol} got the top score${terms.alphabet === "protein" && terms.scoring?.matrix ? ", which even identical proteins do not" : ""}`;

  switch (metricOf(terms).name) {
    case "edit-distance": {
      if (terms.inside) {
        const inner = lengths[terms.inside === "proposer" ? 0 : 1];
        return upTo(
          inner,
          `It takes ${formatCount(value, `single-${symbol} change`)} to turn the sequence of ${formatCount(inner, symbol)} into some part of the other. Where that part lies is not revealed.`,
        );
      }
      const gap = longer - shorter;
      const rest =
        gap === 0
          ? "."
          : ` of the longer one. The difference in length alone accounts for ${formatNumber(gap)}.`;
      const changes = `It takes ${formatCount(value, `single-${symbol} change`)} to turn one sequence into the other`;
      return upTo(
        longer,
        value === 0
          ? noDifference(terms)
          : `${changes}: ${perHundred(value, longer)} for every 100 ${symbol}s${rest}`,
      );
    }
    case "weighted-edit-distance":
      return upTo(
        largest(terms.costs?._delete) * lengths[0] + largest(terms.costs?.insert) * lengths[1],
        `The cheapest edits cost ${formatNumber(value)} in all, or about ${each(longer)} of the longer sequence.`,
        "to delete one and insert the other, at most",
      );
    case "hamming":
    case "snp-distance":
      return upTo(
        longer,
        value === 0
          ? noDifference(terms)
          : `The sequences differ at ${formatNumber(value)} of ${formatCount(longer, "site")}: ${perHundred(value, longer)} in every 100.`,
      );
    case "shared-variants":
      return upTo(
        shorter,
        "Both samples carry this many variants. Unrelated people share many common ones, so judge it against other pairs.",
        "the smaller sample’s size, rounded up",
      );
    case "lcs":
      return upTo(
        shorter,
        `Of every 100 ${symbol}s in the shorter sequence, ${perHundred(value, shorter)} are found in the other in the same order. Unrelated sequences share many by chance.`,
      );
    case "hcs":
      return upTo(
        largest(terms.weights) * shorter,
        `What the sequences share in order weighs about ${each(shorter)} of the shorter one.`,
        `if every ${symbol} had the top weight`,
      );
    case "needleman-wunsch":
      return upTo(
        topScore(terms.scoring) * shorter,
        value < 0
          ? "The score is negative: even in the best alignment, mismatches and gaps outweigh the matches."
          : `The best alignment from end to end scores about ${each(shorter)} of the shorter sequence. Higher means more alike.`,
        ceiling,
      );
    case "smith-waterman":
      return upTo(
        topScore(terms.scoring) * shorter,
        value === 0
          ? "No part of one sequence aligns with the other for a positive score."
          : "This is the raw score of the two parts that align best. Higher means more alike. Where they lie is not revealed.",
        ceiling,
      );
    default:
      return undefined;
  }
}
