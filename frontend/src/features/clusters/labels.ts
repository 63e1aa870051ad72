import type { ClusterMember } from "@client";
import RBush, { type BBox } from "rbush";
import { formatValue } from "@/lib/format";
import { captionOf, LETTER_WIDTH, LINE_HEIGHT } from "./captions";
import type { Circle, Drawing, Line } from "./drawing";

export interface Label extends BBox {
  lines: string[];
}

const GAP = 4;
/** How far from its circle a caption may stand. */
const GAPS = [GAP, 18, 34, 52];
/** A small tree has room for longer lines to its names, and on a phone it needs them. */
const FAR_GAPS = [72, 94, 118, 144];
const COST_OF_A_CROSSING = 12;
/** The sides of a circle on which its names are tried, the best first. */
const SIDES = [0, 8, 4, 12, 2, 14, 6, 10, 1, 15, 7, 9, 3, 13, 5, 11].map((step) => (step * Math.PI) / 8);
const DOTS_ON_A_LINE = 12;
/** The share of labels that must find room for any to be shown. */
const ENOUGH = 0.7;
/** So many labels are no clutter. */
const FEW = 20;

const boxAround = (x: number, y: number, width: number, height = width): BBox => ({
  minX: x - width / 2,
  minY: y - height / 2,
  maxX: x + width / 2,
  maxY: y + height / 2,
});

/** A point on the part of a line that no circle covers. */
function along({ from, to }: Line, share: number) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const part = (from.radius + share * (length - from.radius - to.radius)) / length;
  return [from.x + part * (to.x - from.x), from.y + part * (to.y - from.y)] as const;
}

/** The caption slides around the circle, and is pushed back in from the drawing's sides. */
function beside(
  circle: Circle,
  caption: { width: number; height: number },
  angle: number,
  gap: number,
  room: number,
) {
  const reach = Math.max(Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle)));
  const x = circle.x + (Math.cos(angle) / reach) * (circle.radius + gap + caption.width / 2);
  const y = circle.y + (Math.sin(angle) / reach) * (circle.radius + gap + caption.height / 2);
  const edge = caption.width / 2 + GAP;
  return boxAround(Math.max(edge, Math.min(x, room - edge)), y, caption.width, caption.height);
}

/**
 * Places the distances, and then the names of the given circles in their order. No label covers another or a circle,
 * so one that finds no room is left out until the user zooms in.
 */
export function placeLabels({ width, height, circles, lines }: Drawing, named: Circle[]) {
  const taken = new RBush<BBox>().load(circles.map(({ x, y, radius }) => boxAround(x, y, 2 * radius + GAP)));
  const dots = new RBush<BBox>().load(
    lines.flatMap((line) =>
      Array.from({ length: DOTS_ON_A_LINE }, (_, dot) =>
        boxAround(...along(line, (dot + 0.5) / DOTS_ON_A_LINE), GAP),
      ),
    ),
  );

  function take(boxes: BBox[], text: string[]): Label | undefined {
    const box = boxes.find((tried) => tried.minY >= 0 && tried.maxY <= height && !taken.collides(tried));
    if (box) taken.insert(box);
    return box && { ...box, lines: text };
  }

  const values = lines.flatMap((line) => {
    if (line.value === undefined) return [];
    const text = formatValue(line.value);
    const boxes = [0.5, 0.65, 0.35].map((share) =>
      boxAround(...along(line, share), LETTER_WIDTH * (text.length + 1), LINE_HEIGHT),
    );
    return take(boxes, [text]) ?? [];
  });

  const names = new Map<Circle, Label>();
  function name(circle: Circle, gaps: number[]) {
    const caption = captionOf(circle.bubble);
    const label = take(
      gaps
        .flatMap((gap) =>
          SIDES.map((angle) => {
            const box = beside(circle, caption, angle, gap, width);
            return { box, cost: gap + COST_OF_A_CROSSING * dots.search(box).length };
          }),
        )
        .sort((one, other) => one.cost - other.cost)
        .map(({ box }) => box),
      caption.lines,
    );
    if (label) names.set(circle, label);
  }

  for (const circle of named) name(circle, GAPS);
  if (circles.length <= FEW) for (const circle of named) if (!names.has(circle)) name(circle, FAR_GAPS);
  return { values, names };
}

/** The picked members are named first. A thin scatter of labels would only hide the tree's shape, so it is left out. */
export function labelsFor(drawing: Drawing, picked?: Set<ClusterMember>) {
  const { circles, lines } = drawing;
  const first = circles.filter(({ bubble }) => bubble.members.some((member) => picked?.has(member)));
  const { values, names } = placeLabels(drawing, [...new Set([...first, ...circles])]);
  const isEnough = (placed: number, all: number) => all <= FEW || placed >= ENOUGH * all;
  return {
    values: isEnough(values.length, lines.filter(({ value }) => value !== undefined).length) ? values : [],
    names: isEnough(names.size, circles.length)
      ? names
      : placeLabels(drawing, first.length > FEW ? [] : first).names,
  };
}
