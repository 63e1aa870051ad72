import type { Axis, Grid, Pair } from "./grid";
import { metricOf } from "./metrics";

export type Column = "own" | "their" | "result" | "sites";

export interface Order {
  by: Column;
  descending: boolean;
}

/** "isolate-2" comes before "isolate-10". */
const collator = new Intl.Collator("en", { numeric: true });

/** What a first press on a column gives: names from A, and results from the most alike. */
export function firstOrder({ terms }: Grid, by: Column): Order {
  const highIsClose = terms.reveal?.what === "within" || !metricOf(terms).isDistance;
  return { by, descending: by === "result" && highIsClose };
}

/** Names are ranked once, as collating them for every pair is slow. */
function ranks({ labels }: Axis): number[] {
  const rankOf = new Map([...labels].sort(collator.compare).map((label, rank) => [label, rank]));
  return labels.map((label) => rankOf.get(label) ?? 0);
}

/** Ties keep the order of the records. */
export function sortPairs({ own, their, pairs }: Grid, { by, descending }: Order): Pair[] {
  const [ownRanks, theirRanks] = [ranks(own), ranks(their)];
  const keys: Record<Column, (pair: Pair) => number | undefined> = {
    own: (pair) => ownRanks[pair.own],
    their: (pair) => theirRanks[pair.their],
    result: ({ value, within = false }) => value ?? Number(within),
    sites: ({ sites }) => sites,
  };
  const key = (pair: Pair) => (descending ? -1 : 1) * (keys[by](pair) ?? 0);
  return pairs.toSorted((a, b) => key(a) - key(b) || a.own - b.own || a.their - b.their);
}

/** The pairs with the text in either name. */
export function findPairs({ own, their }: Grid, pairs: Pair[], text: string): Pair[] {
  const wanted = text.trim().toLowerCase();
  const matches = ({ labels }: Axis) => labels.map((label) => label.toLowerCase().includes(wanted));
  const [ownMatches, theirMatches] = [matches(own), matches(their)];
  return pairs.filter((pair) => ownMatches[pair.own] === true || theirMatches[pair.their] === true);
}
