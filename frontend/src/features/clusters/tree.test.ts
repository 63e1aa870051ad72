import type { BBox } from "rbush";
import { expect, test } from "vitest";
import { clusterMember, outbreak } from "@/testing/clusters";
import { captionOf } from "./captions";
import { draw, heightFor, type Drawing } from "./drawing";
import { labelsFor } from "./labels";
import { layOut } from "./spanningTree";

function drawn(size: number, seed: number, width: number, zoom = 1) {
  const { members, edges } = outbreak(size, seed);
  const tree = layOut(members, edges, true);
  return draw(tree, { width, height: heightFor(tree, width) }, zoom);
}

const overlap = (a: BBox, b: BBox) =>
  a.minX < b.maxX && b.minX < a.maxX && a.minY < b.maxY && b.minY < a.maxY;

function expectAllNamesToBeReadable(drawing: Drawing) {
  const { names, values } = labelsFor(drawing);
  expect(names.size).toBe(drawing.circles.length);
  const labels = [...names.values(), ...values];
  const discs = drawing.circles.map(({ x, y, radius: r }) => ({
    minX: x - r,
    maxX: x + r,
    minY: y - r,
    maxY: y + r,
  }));
  const all = [...labels, ...discs];
  expect(labels.filter((label) => all.some((other) => other !== label && overlap(label, other)))).toEqual([]);
  expect(
    all.filter(
      (box) => box.minX < 0 || box.minY < 0 || box.maxX > drawing.width || box.maxY > drawing.height,
    ),
  ).toEqual([]);
}

test.each([
  [2, 300],
  [2, 1000],
  [12, 1000],
])("%i members have their whole names at once in a frame %i wide, and none covers another", (size, width) => {
  for (let seed = 1; seed <= 10; seed++) expectAllNamesToBeReadable(drawn(size, 7919 * seed, width));
});

test.each([3, 4, 5, 6, 7, 8, 9, 10])(
  "on a phone, %i members have their whole names before any zoom",
  (size) => {
    for (let seed = 1; seed <= 20; seed++) expectAllNamesToBeReadable(drawn(size, 7919 * seed, 300));
  },
);

test("500 members show their shape and the picked one's name at first, and all names when spread", () => {
  const whole = drawn(500, 7919, 1000);
  expect(labelsFor(whole).names.size).toBe(0);
  const picked = whole.circles.at(-1);
  expect([...labelsFor(whole, new Set(picked?.bubble.members)).names.keys()]).toEqual([picked]);
  expectAllNamesToBeReadable(drawn(500, 7919, 1000, 8));
});

test("a distance of 0 joins members in one circle, and a similarity of 0 does not", () => {
  const members = ["a", "b", "c", "d"].map((name) => clusterMember(name));
  const edges = [
    { from: "a", to: "b", value: 0 },
    { from: "c", to: "b", value: 0 },
    { from: "c", to: "d", value: 3 },
  ];
  const { bubbles, branches } = layOut(members, edges, true);
  expect(bubbles.map((bubble) => captionOf(bubble).lines.sort())).toEqual([["a", "b", "c"], ["d"]]);
  expect(branches.map(({ value }) => value)).toEqual([3]);
  expect(layOut(members, edges, false).bubbles).toHaveLength(4);
});

test("a chain of 5,000 is laid out, and a name of 200 letters is wrapped and not cut", () => {
  const name = "x".repeat(200);
  const members = Array.from({ length: 5000 }, (_, index) => clusterMember(String(index), { name }));
  const edges = members.slice(1).map(({ id }, index) => ({ from: String(index), to: id, value: 1 }));
  const { bubbles } = layOut(members, edges, true);
  expect(bubbles.filter(({ x, y }) => Number.isFinite(x + y))).toHaveLength(5000);
  const [caption] = bubbles.map(captionOf);
  expect(caption?.lines.join("")).toBe(name);
  expect(caption?.width).toBeLessThan(290);
});
