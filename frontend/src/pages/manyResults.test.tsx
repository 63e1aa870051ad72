// @vitest-environment happy-dom
import type { PairResult } from "@client";
import { screen } from "@testing-library/react";
import { beforeEach, expect, test } from "vitest";
import { mockNode, openComparison } from "@/testing/labPage";
import { comparison, numbered } from "@/testing/samples";
import { figure, fill, heading, press, texts, toggle, type } from "@/testing/user";

beforeEach(mockNode);

function grid(rows: number, columns: number, outcome: (row: number, column: number) => Partial<PairResult>) {
  const pairs = Array.from({ length: rows * columns }, (_, index) => {
    const [proposer, responder] = [Math.floor(index / columns), index % columns];
    return { proposer, responder, ...outcome(proposer, responder) };
  });
  return {
    proposerLengths: Array<number>(rows).fill(400),
    responderLengths: Array<number>(columns).fill(400),
    result: { pairs },
  };
}

const firstRow = () => document.querySelector(".pairs tbody tr")?.textContent;
const cursor = () => screen.getByRole("gridcell");

/** The cells that the heat map paints in its strongest shade, as "row column". */
function strongestCells() {
  const path = document.querySelector("path[data-strength='4']")?.getAttribute("d") ?? "";
  return [...path.matchAll(/M(\d+) (\d+)/g)].map(([, column, row]) => `${row} ${column}`).sort();
}

async function moveCursor(keys: string) {
  screen.getByRole("grid").focus();
  await type(keys);
}

const OUTBREAK = comparison({
  terms: { metric: "snp-distance", reveal: { what: "within", threshold: 5, sites: true } },
  ...grid(2, 3, (row, column) => ({ within: column === 1 - row, sites: column === 2 ? 0 : 400 })),
});

test("an outbreak grid marks the pairs that are within, and can be sorted by sites", async () => {
  const partnerRecordNames = ["south-1", "south-2", "<i>failed</i>"];
  openComparison({ ...OUTBREAK, recordNames: numbered("north", 2), partnerRecordNames });
  await screen.findByText(/^For 2 of 6 pairs/);
  expect(strongestCells()).toEqual(["0 1", "1 0"]);
  expect(firstRow()).toMatch(/^north-1 .*south-2 .*400Yes$/);
  await moveCursor("{End}");
  expect(cursor()).toHaveAccessibleName(
    "north-1 and <i>failed</i>: not within the threshold, 0 sites compared",
  );
  await press("Sites");
  expect(firstRow()).toMatch(/<i>failed<\/i>.*0No$/);
});

test("the responder sees its own records as rows, and numbers for names that were not shared", async () => {
  openComparison({ ...OUTBREAK, role: "responder", recordNames: numbered("south", 3) });
  await screen.findByText(/numbered, as their names stay private/);
  expect(screen.getByRole("grid")).toHaveAttribute("aria-rowcount", "3");
  expect(cursor()).toHaveAccessibleName(/^south-1 and Record 1: /);
});

test("a large grid of distances can be sorted, searched, zoomed and walked", async () => {
  const distances = grid(31, 25, (row, column) => ({ value: 3 + 100 * row + column }));
  openComparison(
    comparison({ terms: { metric: "snp-distance" }, recordNames: numbered("north", 31), ...distances }),
  );
  await heading("SNP distance of each pair");
  expect(firstRow()).toMatch(/bases3$/);
  await press("Distance");
  expect(firstRow()).toMatch(/bases3,027$/);
  await fill("Find a record", "north-17");
  expect(screen.getByText("1 to 20 of 25 pairs")).toBeVisible();

  expect(document.querySelector(".heat-rows")).toBeNull();
  await toggle("Zoom in");
  expect(document.querySelector(".heat-rows")).toHaveTextContent("north-31");
  await moveCursor("{End}{PageDown}{ArrowLeft}");
  expect(cursor()).toHaveAccessibleName("north-11 and Record 24: 1,026 SNPs");
});

test.each([
  ["proposer", ["0 2", "1 0"]],
  ["responder", ["0 1", "2 0"]],
] as const)("the %s sees which records are nearest, and no distance", async (role, cells) => {
  const pairs = [2, 0].map((responder, proposer) => ({ proposer, responder }));
  const terms = { metric: "snp-distance", reveal: { what: "nearest" } } as const;
  openComparison(comparison({ ...OUTBREAK, role, terms, result: { pairs } }));
  await heading("SNP distance: the nearest");
  expect(texts("columnheader")).toEqual(["Yours", "Theirs"]);
  expect(strongestCells()).toEqual(cells);
});

const LINKS = {
  ...OUTBREAK,
  terms: { metric: "snp-distance", reveal: { what: "links", threshold: 5 } },
} as const;

test("a single link among many pairs is shown on the map, and the others as not within", async () => {
  openComparison({ ...LINKS, result: { pairs: [{ proposer: 1, responder: 2, value: 3 }] } });
  await screen.findByText(/^For 1 of 6 pairs, the SNP distance is at most 5/);
  expect(strongestCells()).toEqual(["1 2"]);
  expect(firstRow()).toMatch(/^Record 2 .*Record 3 .*3$/);
  expect(cursor()).toHaveAccessibleName("Record 1 and Record 1: not within the threshold");
});

test("no link among many pairs is said so", async () => {
  openComparison({ ...LINKS, result: { pairs: [] } });
  expect(await screen.findByText(/^For 0 of 6 pairs/)).toBeVisible();
});

test.each([
  [LINKS.terms, [], "Not within the threshold"],
  [LINKS.terms, [{ proposer: 0, responder: 0, value: 3 }], "3 SNPs"],
  [{ metric: "kinship" }, [{ proposer: 0, responder: 0, value: 0.177 }], "0.177 points"],
])("under %j, the one pair's result %j is shown as “%s”", async (terms, pairs, shown) => {
  openComparison(comparison({ terms, result: { pairs } }));
  await heading("Gene");
  expect(figure()).toBe(shown);
});
