import { formatNumber, formatValue } from "@/lib/format";
import type { Cluster, Member } from "./clusters";
import type { Axis, Grid } from "./grid";
import { isKinship } from "./kinship";
import { unitOf } from "./words";

const MOST_NAMED = 12;

export function namesInWords({ labels }: Axis, members: Member[]): string {
  const indexes = members.map(({ index }) => index).sort((a, b) => a - b);
  const names = indexes.slice(0, MOST_NAMED).map((index) => labels[index]);
  const rest = indexes.length - names.length;
  return names.join(", ") + (rest > 0 ? ` and ${formatNumber(rest)} more` : "");
}

/** "0 to 4 SNPs". Empty where the terms reveal no value. */
export function rangeInWords({ terms }: Grid, { links }: Cluster): string {
  const [first, last] = [links[0]?.value, links.at(-1)?.value];
  if (first === undefined || last === undefined) return "";
  const [low, high] = [Math.min(first, last), Math.max(first, last)];
  const range = low === high ? formatValue(low) : `${formatValue(low)} to ${formatValue(high)}`;
  return isKinship(terms) ? `kinship ${range}` : `${range} ${unitOf(terms, high)}`;
}
