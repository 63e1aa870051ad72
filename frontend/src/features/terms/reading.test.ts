import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TOP_SCORES } from "./alphabets";
import { readingOf } from "./reading";

test("an edit distance is put against the longer sequence", () => {
  expect(readingOf({}, 25, [190, 200])).toMatchObject({ low: 0, high: 200 });
  expect(readingOf({}, 25, [190, 200])?.meaning).toMatch(
    /12\.5 for every 100 bases of the longer one.*accounts for 10\./,
  );
  expect(readingOf({}, 1, [16569, 16569])?.meaning).toMatch(/fewer than 0\.1 for every 100 bases\.$/);
});

test("a distance of 0 means identical only where it does", () => {
  expect(readingOf({}, 0, [8, 8])?.meaning).toBe("The two sequences are identical.");
  expect(readingOf({ ambiguous: "wildcard" }, 0, [8, 8])?.meaning).toContain("wildcards aside");
  expect(readingOf({ metric: "snp-distance" }, 0, [8, 8])?.meaning).not.toContain("identical");
});

test("deletions are priced on the proposer's length", () => {
  const costs = { insert: 2, _delete: { A: 1, C: 5 } };
  expect(readingOf({ metric: "weighted-edit-distance", costs }, 7, [10, 100])?.high).toBe(250);
});

test("a negative score lies on its scale", () => {
  const reading = readingOf({ metric: "needleman-wunsch", scoring: { match: 1 } }, -80.5, [10, 90]);
  expect(reading).toMatchObject({ low: -80.5, high: 10 });
  expect(reading?.meaning).toContain("negative");
});

test.each(Object.keys(TOP_SCORES))("%s has the same ceiling by name as the engine's file has", (name) => {
  const text = readFileSync(`../engine/src/main/resources/org/blindstrand/engine/terms/${name}.txt`, "utf8");
  const ceiling = (matrix: string) =>
    readingOf({ metric: "smith-waterman", scoring: { matrix } }, 0, [3, 4])?.high;
  expect(ceiling(name)).toBeGreaterThan(0);
  expect(ceiling(name)).toBe(ceiling(text));
});
