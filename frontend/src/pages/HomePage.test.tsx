// @vitest-environment happy-dom
import { act, screen } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { api } from "@/api/client";
import { holds, mockNode, openPage } from "@/testing/labPage";
import { comparison } from "@/testing/samples";
import { click, expectText, field, fill, heading, link, select, texts } from "@/testing/user";

beforeEach(mockNode);

test("the history shows each outcome, and can be searched by name and by state", async () => {
  const all = [
    comparison({ result: { pairs: [{ proposer: 0, responder: 0, value: 12 }] } }),
    comparison({ id: "comparison-2", datasetName: "Sample 12", state: "declined" }),
  ];
  vi.spyOn(api.history, "listComparisons").mockImplementation(({ q = "", state } = {}) =>
    Promise.resolve({
      items: all.filter((item) => item.datasetName?.includes(q) && item.state === (state ?? item.state)),
    }),
  );
  const rows = () => texts("listitem").join("|");
  openPage("/");
  await expectText(rows, /^Gene.*12 editsFinished\|Sample 12.*Declined$/);
  expect(document.title).toBe("Lab A · Blindstrand");
  await fill("Search by", " Sample ");
  await expectText(rows, /^Sample 12[^|]*$/);
  await select("State", "Finished");
  expect(await screen.findByText("No comparison matches.")).toBeVisible();
});

test("a row names the metric and the direction, and Back restores the search", async () => {
  const answered = holds(
    comparison({ role: "responder", terms: { metric: "snp-distance", reveal: { what: "within" } } }),
  );
  const listed = vi.spyOn(api.history, "listComparisons").mockResolvedValue({ items: [answered] });
  const router = openPage("/");
  await fill("Search by", "patient");
  await select("State", "Finished");
  expect(await link("Gene")).toHaveTextContent("SNP distance, yes or no · you answered Lab B");
  expect(router.state.location.search).toBe("");

  await click(link("Gene"));
  await heading("The terms");
  listed.mockClear();
  await act(() => router.navigate(-1));
  expect(await field("Search by")).toHaveValue("patient");
  expect(listed.mock.lastCall?.[0]).toMatchObject({ q: "patient", state: "succeeded" });
});
