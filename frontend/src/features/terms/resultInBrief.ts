import type { Comparison } from "@client";
import { formatCount, formatNumber, formatValue } from "@/lib/format";
import { resultKindOf } from "./reveal";
import { unitOf, verdictOf } from "./words";

export function resultInBrief({
  terms,
  result,
  proposerLengths = [],
  responderLengths = [],
}: Comparison): string {
  if (!result) return "No result for you";
  const total = result.total ?? result.pairs.length;
  if (terms.reveal?.what === "nearest") return formatCount(total, "nearest pair");
  if (resultKindOf(terms) === "links")
    return `${formatNumber(total)} of ${formatCount(proposerLengths.length * responderLengths.length, "pair")} within`;
  // Those within the threshold cannot be counted from the first page alone.
  if (result.next) return formatCount(total, "pair");
  const only = result.pairs.length === 1 ? result.pairs[0] : undefined;
  if (only?.within !== undefined) return verdictOf(only.within);
  if (terms.reveal?.what === "within")
    return `${formatNumber(result.pairs.filter(({ within }) => within).length)} of ${formatCount(result.pairs.length, "pair")} within`;
  if (only?.value === undefined) return formatCount(result.pairs.length, "pair");
  return `${formatValue(only.value)} ${unitOf(terms, only.value)}`;
}
