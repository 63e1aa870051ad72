import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TOP_SCORES } from "./alphabets";
import { interpret } from "./interpretation";

test("an edit distance is put against the longer sequence", () => {
  expect(interpret({}, 25, [190, 200])).toMatchObject({ low: 0, high: 200 });
  expect(interpret({}, 25, [190, 200])?.meaning).toMatch(
    /12\.5 for every 100 bases of the longer one.*accounts for 10\./,
  );
  expect(interpret({}, 1, [16569, 16569])?.meaning).toMatch(/fewer than 0\.1 for every 100 bases\.$/);
});

test("a distance of 0 means identical only where it does", () => {
  expect(interpret({}, 0, [8, 8])?.meaning).toBe("The two sequences are identical.");
  expect(interpret({ ambiguous: "wildcard" }, 0, [8, 8])?.meaning).toContain("wildcards aside");
  expect(interpret({ metric: "snp-distance" }, 0, [8, 8])?.meaning).not.toContain("identical");
});

test("deletions are priced on the proposer's length", () => {
  const costs = { insert: 2, _delete: { A: 1, C: 5 } };
  expect(interpret({ metric: "weighted-edit-distance", costs }, 7, [10, 100])?.high).toBe(250);
});

test("a negative score lies on its scale", () => {
  const interpretation = interpret({ metric: "needleman-wunsch", scoring: { match: 1 } }, -80.5, [10, 90]);
  expect(interpretation).toMatchObject({ low: -80.5, high: 10 });
  expect(interpretation?.meaning).toContain("negative");
});

test.each(Object.keys(TOP_SCORES))("%s has the same ceiling by name as the engine's file has", (name) => {
  const text = readFileSync(
    `../engine/src/main/resources/org/blindstrand/engine/compare/alignment/${name}.txt`,
    "utf8",
  );
  const ceiling = (matrix: string) =>
    interpret({ metric: "smith-waterman", scoring: { matrix } }, 0, [3, 4])?.high;
  expect(ceiling(name)).toBeGreaterThan(0);
  expect(ceiling(name)).toBe(ceiling(text));
});
