import { formatValue } from "@/lib/format";
import { membersOn, type Cluster, type Member, type Side } from "./clusters";
import type { Pair } from "./grid";

export const WIDTH = 360;
export const COLUMNS: Record<Side, number> = { own: 108, their: 252 };
export const LABEL_HEIGHT = 15;
export const MOST_IN_A_PICTURE = 120;

const ROW = 27;
/** Up to this many links, each has its value. With more, only those of the tree do. */
const FEW_LINKS = 9;
/** Where on a line its value may stand, from the end at which the lines lie furthest apart. */
const STOPS = [0.24, 0.37, 0.5, 0.63, 0.76, 0.15, 0.85];

export interface Line {
  link: Pair;
  ownY: number;
  theirY: number;
  isMain: boolean;
  /** The side at which its value is first tried. */
  from: Side;
}

/** Links join only records of different labs, so each lab gets a column, and no name covers another. */
export function layOut(cluster: Cluster) {
  const members = cluster.members.slice(0, MOST_IN_A_PICTURE);
  const sides = { own: membersOn({ members }, "own"), their: membersOn({ members }, "their") };
  const height = ROW * Math.max(sides.own.length, sides.their.length);
  const rowsOf = (column: Member[]) =>
    new Map(column.map(({ index }, row) => [index, (height * (row + 0.5)) / column.length]));
  const rows = { own: rowsOf(sides.own), their: rowsOf(sides.their) };
  const reached = new Map(members.map(({ via, side }) => [via, side]));
  const lines = cluster.links.flatMap((link): Line[] => {
    const [ownY, theirY] = [rows.own.get(link.own), rows.their.get(link.their)];
    if (ownY === undefined || theirY === undefined) return [];
    const isMain = cluster.links.length <= FEW_LINKS || reached.has(link);
    return [{ link, ownY, theirY, isMain, from: reached.get(link) ?? "their" }];
  });
  const nodes = members.map(({ side, index }) => ({ side, index, y: rows[side].get(index) ?? 0 }));
  return { height, nodes, lines };
}

/** Puts each value on its line where it covers no other. One that finds no room is left to the table. */
export function valuesOn(lines: Line[]) {
  const placed: { x: number; y: number; width: number; text: string }[] = [];
  for (const { link, ownY, theirY, from } of lines) {
    if (link.value === undefined) continue;
    const text = formatValue(link.value);
    const width = 9 + 6 * text.length;
    const spot = (lines.length === 1 ? [0.5] : STOPS)
      .map((stop) => (from === "own" ? stop : 1 - stop))
      .map((t) => ({ x: COLUMNS.own + t * (COLUMNS.their - COLUMNS.own), y: ownY + t * (theirY - ownY) }))
      .find(({ x, y }) =>
        placed.every(
          (other) =>
            Math.abs(other.x - x) > (other.width + width) / 2 || Math.abs(other.y - y) > LABEL_HEIGHT,
        ),
      );
    if (spot) placed.push({ ...spot, width, text });
  }
  return placed;
}
