// @vitest-environment happy-dom
import { JSONApiResponse, TextApiResponse, type Comparison, type PairResult } from "@client";
import { fireEvent, render, screen } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { api } from "@/api/client";
import type { Pair } from "@/features/terms/grid";
import { Result } from "@/features/terms/Result";
import { cluster, clusterList } from "@/testing/clusters";
import { mockNode, openComparison, refusal } from "@/testing/labPage";
import { comparison, numbered } from "@/testing/samples";
import { download, figure, fill, heading, link, press, texts, toggle, type } from "@/testing/user";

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
  expect(screen.getAllByRole("img", { name: /^Cluster/ })).toHaveLength(2);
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

const TWO_LINKS = {
  ...LINKS,
  datasetId: "dataset-1",
  recordNames: ["a", "<b>"],
  partnerRecordNames: ["", "", "c"],
  result: {
    pairs: [
      { proposer: 0, responder: 2, value: 3 },
      { proposer: 1, responder: 2, value: 0 },
    ],
  },
};

test("links are shown as the node's clusters, each with its tree, and can be saved", async () => {
  vi.spyOn(api.clusters, "listClusters").mockResolvedValue(clusterList([cluster()]));
  vi.spyOn(api.clusters, "getCluster").mockResolvedValue(cluster());
  vi.spyOn(api.history, "exportClustersRaw").mockResolvedValue(
    new TextApiResponse(new Response("cluster\n")),
  );
  openComparison(TWO_LINKS);
  await screen.findByText(/^For 2 of 6 pairs, the SNP distance is at most 5/);
  expect(await screen.findByRole("img", { name: /^Cluster amber/ })).toHaveAccessibleName(/a1, <b>a2, b1/);
  expect(await link("amber")).toHaveAttribute(
    "href",
    `/clusters/amber-compass-4821?comparisonId=${LINKS.id}`,
  );
  expect(await download("Clusters (TSV)")).toBe("cluster\n");
});

/** As a guest or the reader of a receipt sees it, with no node to find the clusters. */
const showWithoutNode = (pairs: Pair[], own: number, their: number, names?: string[]) =>
  render(
    <Result
      {...{ terms: LINKS.terms, role: "proposer", pairs, ownNames: names }}
      ownLengths={Array<number>(own).fill(9)}
      theirLengths={Array<number>(their).fill(9)}
    />,
  );

test("without a node, the page draws the links' clusters itself, with their distances", () => {
  const pairs = [3, 0].map((value, own) => ({ own, their: 2, value }));
  showWithoutNode(pairs, 2, 3, ["a", "<b>"]);
  const picture = screen.getByRole("img", { name: /^Cluster 1, with 2 links. Yours: a, <b>/ });
  const values = () => [...picture.querySelectorAll(".value")].map(({ textContent }) => textContent).sort();
  expect(values()).toEqual(["0", "3"]);
  expect(texts("listitem")).toContain("Theirs: 1 of 3 linked");
  fireEvent.pointerEnter(screen.getByText("a", { selector: "text" }));
  expect(values()).toEqual(["3"]);
});

test("without a node, there is a table beyond the largest clusters", () => {
  showWithoutNode(
    Array.from({ length: 100 }, (_, own) => ({ own, their: own, value: 1 })),
    100,
    100,
  );
  expect(document.querySelectorAll(".cluster svg")).toHaveLength(60);
  expect(document.querySelector(".cluster-table")).toBeVisible();
});

test("no link among many pairs is said so", async () => {
  openComparison({ ...LINKS, result: { pairs: [] } });
  expect(await screen.findByText(/^For 0 of 6 pairs/)).toBeVisible();
  expect(figure()).toBe("No link");
});

const PAIRED = Array.from({ length: 100 }, (_, index) => ({ proposer: index, responder: index, value: 1 }));
const PAGED = {
  ...LINKS,
  ...grid(100, 100, () => ({})),
  result: { pairs: PAIRED.slice(0, 40), total: 100, next: "40" },
};

test("all pages of a result are read, and saved as JSON", async () => {
  vi.spyOn(api.history, "listPairs").mockImplementation(({ cursor }) =>
    Promise.resolve(
      cursor === "40" ? { pairs: PAIRED.slice(40, 80), next: "80" } : { pairs: PAIRED.slice(80) },
    ),
  );
  openComparison(PAGED);
  expect(await screen.findByText(/^For 100 of 10,000 pairs/)).toBeVisible();

  vi.spyOn(api.comparisons, "getComparisonRaw").mockResolvedValue(new JSONApiResponse(Response.json(PAGED)));
  expect((JSON.parse(await download("JSON")) as Comparison).result).toEqual({ pairs: PAIRED });
});

test("a result of millions of pairs is offered as a table, and is not read", async () => {
  const listPairs = vi.spyOn(api.history, "listPairs");
  openComparison({ ...PAGED, result: { ...PAGED.result, total: 50_000_000 } });
  expect(await screen.findByText(/^50,000,000 pairs are too many/)).toBeVisible();
  expect(texts("button")).toContain("Table (TSV)");
  expect(texts("button")).not.toContain("JSON");
  expect(listPairs).not.toHaveBeenCalled();
});

test("a result whose later pages cannot be read shows no part of it", async () => {
  vi.spyOn(api.history, "listPairs").mockRejectedValue(refusal("Your node does not answer."));
  openComparison(PAGED);
  expect(await screen.findByRole("alert")).toHaveTextContent("does not answer");
  expect(screen.queryByText(/^For \d+ of/)).toBeNull();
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

test.each([
  [[true], "Found"],
  [[false], "Not found"],
  [[false, true], "Found"],
  [[false, false], "Not found"],
])("a search with the answers %j says “%s”, and draws no cluster", async (answers, shown) => {
  const terms = { inside: "proposer", reveal: { what: "within", threshold: 2 } };
  openComparison(
    comparison({ terms, ...grid(1, answers.length, (_, column) => ({ within: answers[column] })) }),
  );
  await heading("Gene");
  expect(texts("paragraph")).toContain(shown);
  expect(document.querySelector(".clusters, .no-link")).toBeNull();
  expect(texts("button")).toContain("Table (TSV)");
  expect(texts("button")).not.toContain("Clusters (TSV)");
});
