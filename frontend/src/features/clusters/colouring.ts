import type { ClusterMember } from "@client";
import { valueIn } from "@/lib/columns";
import { epiCurve } from "./epiCurve";
import { holdsDates } from "./members";

/** One entry of the legend. */
export interface Group {
  title: string;
  colour: string;
  members: ClusterMember[];
}

export interface Colouring {
  groups: Group[];
  /** The groups among some of the members, each with those members alone. */
  split: (members: ClusterMember[]) => Group[];
}

/** The first six are Okabe and Ito's, which people with colour blindness can tell apart. */
const PALETTE = [
  "#0072b2",
  "#e69f00",
  "#009e73",
  "#cc79a7",
  "#56b4e9",
  "#d55e00",
  "#7a5cc6",
  "#b5b52a",
  "#8c6239",
];
const OTHER = "#7d838c";
const UNKNOWN = "light-dark(#d5d7da, #4b4f55)";

function colouringOf(all: Group[]): Colouring {
  const groups = all.filter(({ members }) => members.length > 0);
  const groupOf = new Map(groups.flatMap((group) => group.members.map((member) => [member, group])));
  return {
    groups,
    split: (some) =>
      groups
        .map((group) => ({ ...group, members: some.filter((member) => groupOf.get(member) === group) }))
        .filter(({ members }) => members.length > 0),
  };
}

function groupBy(members: ClusterMember[], valueOf: (member: ClusterMember) => string | undefined) {
  const byValue = new Map<string, ClusterMember[]>();
  for (const member of members) {
    const value = valueOf(member);
    if (value && !byValue.get(value)?.push(member)) byValue.set(value, [member]);
  }
  return [...byValue].sort(([a, one], [b, other]) => other.length - one.length || a.localeCompare(b));
}

/** A lab keeps its colour in all clusters, as long as each of the `known` labs can have one. */
export function byLab(members: ClusterMember[], known: string[]): Colouring {
  const present = new Map(groupBy(members, ({ lab }) => lab));
  const labs = new Set([...(known.length > PALETTE.length ? [] : known), ...present.keys()]);
  return colouringOf(
    [...labs].map((lab, place) => ({
      title: lab,
      // The golden angle keeps further hues apart.
      colour: PALETTE[place] ?? `oklch(75% 0.1 ${137.5 * place})`,
      members: present.get(lab) ?? [],
    })),
  );
}

export function byColumn(members: ClusterMember[], column: string): Colouring {
  const valueOf = (member: ClusterMember) => valueIn(member, column);
  const groups = holdsDates(members, column) ? periods(members, valueOf) : commonest(members, valueOf);
  const coloured = new Set(groups.flatMap((group) => group.members));
  const rest = members.filter((member) => !coloured.has(member));
  return colouringOf([
    ...groups,
    { title: "Others", colour: OTHER, members: rest.filter(valueOf) },
    { title: "Not given", colour: UNKNOWN, members: rest.filter((member) => !valueOf(member)) },
  ]);
}

const commonest = (...by: Parameters<typeof groupBy>): Group[] =>
  groupBy(...by)
    .slice(0, PALETTE.length)
    .map(([title, members], place) => ({ title, members, colour: PALETTE[place] ?? OTHER }));

/** Dates run from light yellow to dark blue. */
function periods(...by: Parameters<typeof groupBy>): Group[] {
  const { bars = [], period } = epiCurve(...by, 12) ?? {};
  return bars.map(({ title, members }, place) => {
    const late = place / Math.max(1, bars.length - 1);
    const colour = `oklch(${88 - 43 * late}% 0.14 ${95 + 190 * late})`;
    return { title: period === "week" ? `Week of ${title}` : title, members, colour };
  });
}
