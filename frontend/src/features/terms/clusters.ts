import type { Role } from "@client";
import type { Grid, Pair } from "./grid";
import { metricOf } from "./metrics";
import { resultKindOf } from "./reveal";

export type Side = "own" | "their";

export interface Member {
  side: Side;
  index: number;
  /** The link by which the tree reaches it. The first member has none. */
  via?: Pair;
}

/** The records that a chain of links joins. */
export interface Cluster {
  number: number;
  /** In the order of a walk along the tree of the closest links, so any start of the list is connected. */
  members: Member[];
  /** The closest first. */
  links: Pair[];
}

const linksOf = ({ terms, pairs }: Grid) =>
  resultKindOf(terms) === "links" ? pairs : pairs.filter(({ within }) => within);

/** Single linkage, by Kruskal's algorithm. The largest comes first, and of equals the one with the proposer's earliest record. */
export function clustersOf(grid: Grid, role: Role): Cluster[] {
  const sign = metricOf(grid.terms).isDistance ? 1 : -1;
  const links = linksOf(grid).toSorted((a, b) => sign * ((a.value ?? 0) - (b.value ?? 0)));
  const owned = grid.own.labels.length;
  const parents = Array.from({ length: owned + grid.their.labels.length }, (_, node) => node);
  function rootOf(start: number): number {
    let node = start;
    for (let up = parents[node] ?? node; up !== node; up = parents[node] ?? node) {
      node = parents[node] = parents[up] ?? up;
    }
    return node;
  }

  const tree = new Map<number, Pair[]>();
  for (const link of links) {
    const ends = [link.own, owned + link.their] as const;
    if (rootOf(ends[0]) === rootOf(ends[1])) continue;
    parents[rootOf(ends[1])] = rootOf(ends[0]);
    for (const end of ends) addTo(tree, end, link);
  }
  const byRoot = new Map<number, Pair[]>();
  for (const link of links) addTo(byRoot, rootOf(link.own), link);

  function walkFrom(first: number): Member[] {
    const members: Member[] = [];
    const waiting: Member[] = [{ side: "own", index: first }];
    for (let member = waiting.pop(); member; member = waiting.pop()) {
      members.push(member);
      const side = member.side === "own" ? "their" : "own";
      const branches = tree.get(member.side === "own" ? member.index : owned + member.index) ?? [];
      for (const via of branches.toReversed())
        if (via !== member.via) waiting.push({ side, index: via[side], via });
    }
    return members;
  }

  const proposer = role === "proposer" ? "own" : "their";
  return [...byRoot.values()]
    .map((joined) => ({
      links: joined,
      members: walkFrom(joined[0]?.own ?? 0),
      earliest: joined.reduce((least, link) => Math.min(least, link[proposer]), Infinity),
    }))
    .sort((a, b) => b.members.length - a.members.length || a.earliest - b.earliest)
    .map(({ members, links: joined }, place) => ({ number: place + 1, members, links: joined }));
}

function addTo(lists: Map<number, Pair[]>, key: number, link: Pair) {
  const list = lists.get(key);
  if (list) list.push(link);
  else lists.set(key, [link]);
}

export const membersOn = ({ members }: Pick<Cluster, "members">, side: Side) =>
  members.filter((member) => member.side === side);
