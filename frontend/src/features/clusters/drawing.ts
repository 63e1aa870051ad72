import { captionOf } from "./captions";
import type { Bubble, SpanningTree } from "./spanningTree";

/** A bubble at its place on the screen. */
export interface Circle {
  bubble: Bubble;
  x: number;
  y: number;
  radius: number;
}

export interface Line {
  from: Circle;
  to: Circle;
  value?: number;
}

/** A tree in pixels. Zooming spreads it, while circles and text keep their size, as on a map. */
export interface Drawing {
  width: number;
  height: number;
  circles: Circle[];
  lines: Line[];
}

const MARGIN = 34;
const LOWEST_FRAME = 180;
const TALLEST_FRAME = 820;
const ROW_GAP = 110;
const LARGEST_SCALE = 2.4;
const MOST_STRETCH = 2.5;
const SMALLEST_RADIUS = 2.5;
/** How many times the area of its names a tree needs, for all of them to find room. */
const ROOM_FOR_NAMES = 7;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

/** The height at which the names are likely to fit, as long as a screen can show it. */
export function heightFor({ bubbles }: SpanningTree, width: number): number {
  const captions = bubbles.map(captionOf);
  const area = captions.reduce((sum, caption) => sum + caption.width * caption.height, 0);
  // On a phone, no two long names fit side by side.
  const rows = captions.reduce((sum, one) => sum + (one.width > width / 2 ? one.height + ROW_GAP : 0), 0);
  const wanted = Math.max(120 * Math.sqrt(bubbles.length), (ROOM_FOR_NAMES * area) / width, rows);
  return Math.round(clamp(wanted, LOWEST_FRAME, TALLEST_FRAME));
}

/** Fits the tree into a frame, and then spreads it by the zoom. In a tall frame it stands upright. */
export function draw(
  { bubbles, branches }: SpanningTree,
  frame: { width: number; height: number },
  zoom: number,
): Drawing {
  const [across, down] = frame.width < frame.height ? (["y", "x"] as const) : (["x", "y"] as const);
  const largest = (of: (bubble: Bubble) => number) =>
    bubbles.reduce((most, bubble) => Math.max(most, of(bubble)), -Infinity);

  function axis(along: "x" | "y", pixels: number, margin: number) {
    const [low, high] = [-largest((b) => b.radius - b[along]), largest((b) => b.radius + b[along])];
    return { middle: (low + high) / 2, scale: (pixels - 2 * margin) / (high - low) };
  }

  const [width, height] = [frame.width * zoom, frame.height * zoom];
  const sideMargin = Math.min(
    width / 9,
    largest((bubble) => captionOf(bubble).width),
  );
  const [x, y] = [axis(across, width, sideMargin), axis(down, height, MARGIN)];
  const scale = Math.min(x.scale, y.scale, LARGEST_SCALE * zoom);
  const stretched = (wanted: number) => Math.min(wanted, MOST_STRETCH * scale, LARGEST_SCALE * zoom);

  const circleOf = (bubble: Bubble): Circle => ({
    bubble,
    x: width / 2 + (bubble[across] - x.middle) * stretched(x.scale),
    y: height / 2 + (bubble[down] - y.middle) * stretched(y.scale),
    radius: Math.max(SMALLEST_RADIUS, bubble.radius * Math.min(1.15, 1.5 * scale)),
  });
  return {
    width,
    height,
    circles: bubbles.map(circleOf),
    lines: branches.map(({ source, target, value }) => ({
      from: circleOf(source),
      to: circleOf(target),
      value,
    })),
  };
}
