import { expect } from "@playwright/test";
import { test } from "./fixtures";
import type { LabTab } from "./LabTab";

// These screens need a real browser for their layout, but the demo's nodes would reach them slowly or never.

const ID = "00000000-0000-4000-8000-000000000007";
const AT = "2026-01-02T03:04:05Z";

async function openComparison({ page, lab }: LabTab, fields: object) {
  const json = { id: ID, role: "proposer", createdAt: AT, progress: { bytes: 0, totalBytes: 0 }, ...fields };
  await page.route(`${lab.url}/api/v1/comparisons/${ID}`, (route) => route.fulfill({ json }));
  await page.goto(`${lab.url}/#/comparisons/${ID}`);
}

test("a hundred by a hundred distances fit the screen, and the cursor stays in sight @slow", async ({
  a,
}) => {
  const lengths = Array<number>(100).fill(40);
  const pairs = lengths.flatMap((_, proposer) =>
    lengths.map((_, responder) => ({ proposer, responder, value: (proposer + responder) % 25 })),
  );
  await openComparison(a, {
    state: "succeeded",
    terms: { metric: "snp-distance", maxRecords: 100 },
    recordNames: lengths.map((_, index) => `north-${index + 1}`),
    proposerLengths: lengths,
    responderLengths: lengths,
    result: { pairs },
  });
  await expect(a.page.getByText("1 to 20 of 10,000 pairs")).toBeVisible();
  await a.checkScreen("hundred");

  await a.tick("Zoom in");
  for (const key of ["End", "PageDown", "ArrowLeft"]) await a.page.getByRole("grid").press(key);
  await expect(a.page.getByRole("gridcell")).toHaveAccessibleName("north-11 and Record 99: 8 SNPs");
  await expect(a.page.getByRole("gridcell")).toBeInViewport();
});

test("a few links among picked records fit the screen, with the records' numbers @slow", async ({ a }) => {
  await openComparison(a, {
    state: "succeeded",
    terms: {
      metric: "snp-distance",
      maxRecords: 4,
      reveal: { what: "links", fraction: 0.0002, sites: true },
      method: "products",
    },
    recordNames: ["Manchester", "Northampton", "Wolverhampton"],
    selection: { records: [1, 4, 6] },
    proposerLengths: [29_903, 29_903, 29_903],
    responderLengths: [29_903, 29_903, 29_903, 29_903],
    result: {
      pairs: [0, 2].map((index) => ({
        proposer: index,
        responder: index + 1,
        value: 2 * index,
        sites: 29_700,
      })),
    },
  });
  await a.page.getByText("The numbers by which they know your records").click();
  await expect(a.page.getByText("For 2 of 12 pairs")).toBeVisible();
  await a.checkScreen("links");
});
