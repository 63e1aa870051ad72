import { expect, test } from "vitest";
import { LABEL_HEIGHT, layOut, MOST_IN_A_PICTURE, valuesOn } from "./clusterLayout";
import { clustersOf } from "./clusters";
import { axisOf, type Pair } from "./grid";

const gridOf = (pairs: Pair[], metric = "snp-distance", size = 300) => ({
  terms: { metric, reveal: { what: "links" } },
  own: axisOf("Yours", Array<number>(size).fill(1)),
  their: axisOf("Theirs", Array<number>(size).fill(1)),
  pairs,
});
const link = (own: number, their: number, value = 1) => ({ own, their, value });
const allPairs = (size: number) =>
  Array.from({ length: size * size }, (_, at) => link(Math.floor(at / size), at % size, (at * 7) % 11));

test("a chain of links is one cluster, and both labs number the clusters alike", () => {
  const pairs = [link(0, 9), link(1, 8), link(5, 0), link(6, 1), link(6, 0)];
  const names = (seen: Pair[], role: "proposer" | "responder") =>
    clustersOf(gridOf(seen), role).map(({ members }) =>
      members
        .map(({ side, index }) => `${(side === "own") === (role === "proposer") ? "p" : "r"}${index}`)
        .sort()
        .join(" "),
    );
  const expected = ["p5 p6 r0 r1", "p0 r9", "p1 r8"];
  expect(names(pairs, "proposer")).toEqual(expected);
  expect(
    names(
      pairs.map(({ own, their }) => link(their, own)),
      "responder",
    ),
  ).toEqual(expected);
});

test.each([
  ["snp-distance", [1, 2, 3]],
  ["kinship", [2, 3, 4]],
])("the tree of a %s cluster keeps the closest links", (metric, kept) => {
  const pairs = [link(0, 0, 4), link(0, 1, 1), link(1, 0, 2), link(1, 1, 3)];
  const [cluster] = clustersOf(gridOf(pairs, metric), "proposer");
  expect(cluster?.members.flatMap(({ via }) => via?.value ?? []).sort()).toEqual(kept);
});

test("a chain of 100,000 records is walked whole", () => {
  const chain = Array.from({ length: 99_999 }, (_, at) => link(Math.ceil(at / 2), Math.floor(at / 2)));
  expect(
    clustersOf(gridOf(chain, "snp-distance", 50_000), "proposer").map(({ members }) => members.length),
  ).toEqual([100_000]);
});

test.each([3, 12, 100])(
  "in a dense cluster of %i a side, every drawn record is linked and no value covers another",
  (size) => {
    const [picture] = clustersOf(gridOf(allPairs(size)), "proposer").map(layOut);
    const main = picture?.lines.filter(({ isMain }) => isMain) ?? [];
    const values = valuesOn(main);
    const drawn = Math.min(2 * size, MOST_IN_A_PICTURE);
    expect(picture?.nodes).toHaveLength(drawn);
    expect(new Set(main.flatMap(({ link: { own, their } }) => [own, -1 - their])).size).toBe(drawn);
    expect(values.length).toBeGreaterThan(0.8 * main.length);
    const covered = values.filter((a) =>
      values.some(
        (b) => a !== b && Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < LABEL_HEIGHT,
      ),
    );
    expect(covered).toEqual([]);
  },
);
