import type { Terms } from "@client";
import { expect, test } from "vitest";
import { axisOf, outcomeInWords, pairFinder, type Grid, type Pair } from "./grid";
import { findPairs, firstOrder, sortPairs } from "./pairOrder";
import { shadesOf } from "./shades";

function gridOf(terms: Terms, pairs: Pair[]): Grid {
  const own = axisOf("Yours", [9, 9], ["ward-10", "Ward-2"]);
  return { terms, pairs, own, their: axisOf("Theirs", [9, 9, 9]) };
}

const valued = (terms: Terms, values: number[]) =>
  gridOf(
    terms,
    values.map((value, index) => ({ own: Math.floor(index / 3), their: index % 3, value })),
  );
const values = (pairs: Pair[]) => pairs.map(({ value }) => value);

test("the most alike come first, whether that is low or high", () => {
  const first = (grid: Grid) => values(sortPairs(grid, firstOrder(grid, "result")));
  expect(first(valued({}, [10, 9, 0, 2]))).toEqual([0, 2, 9, 10]);
  expect(first(valued({ metric: "shared-variants" }, [10, 9, 0, 2]))).toEqual([10, 9, 2, 0]);
});

test("names sort as people count, and a search looks at both sides", () => {
  const grid = valued({}, [1, 2, 3, 4, 5, 6]);
  const byName = firstOrder(grid, "own");
  const sorted = sortPairs(grid, byName);
  expect(values(sorted)).toEqual([4, 5, 6, 1, 2, 3]);
  expect(values(findPairs(grid, sorted, " WARD-1"))).toEqual([1, 2, 3]);
  expect(values(findPairs(grid, sorted, "record 3"))).toEqual([6, 3]);
});

test("an outlier does not wash out the shades, and each pair has one", () => {
  const shades = shadesOf(valued({}, [0, 1, 2, 3, 4, 9000]));
  expect(shades.map(({ label }) => label)).toEqual(["0", "1", "2", "3", "4 to 9,000"]);
  expect(shades.map(({ strength }) => strength)).toEqual([4, 3, 2, 1, 0]);
  expect(values(shades.flatMap(({ pairs }) => pairs))).toEqual([0, 1, 2, 3, 4, 9000]);
  expect(shadesOf(valued({ metric: "lcs" }, [3, 7]))).toMatchObject([
    { label: "7", strength: 4 },
    { label: "3", strength: 0 },
  ]);
});

test("a cell that nearest left out says so", () => {
  const grid = gridOf({ reveal: { what: "nearest" } }, [{ own: 1, their: 0 }]);
  const pairAt = pairFinder(grid);
  expect(outcomeInWords(grid.terms, pairAt(1, 0))).toBe("among the nearest");
  expect(outcomeInWords(grid.terms, pairAt(0, 1))).toBe("not among the nearest");
});
