// @vitest-environment happy-dom
import { EventToJSON, JSONApiResponse, type Comparison } from "@client";
import { act, screen } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { api } from "@/api/client";
import { FakeSocket, holds, mockNode, openComparison, refusal } from "@/testing/labPage";
import { AT, comparison, INVITATION, OTHER_LAB } from "@/testing/samples";
import {
  click,
  confirm,
  download,
  expectText,
  figure,
  heading,
  link,
  press,
  step,
  term,
  texts,
} from "@/testing/user";

beforeEach(mockNode);

const running = (bytes: number) =>
  comparison({ state: "running", progress: { bytes, totalBytes: 1e9, stage: "computing" } });

function sendEvent({ id, state, progress }: Comparison) {
  const data = JSON.stringify(EventToJSON({ comparisonId: id, state, progress }));
  act(() => FakeSocket.latest.onmessage?.({ data }));
}

test("a run follows the node's events, and can be cancelled", async () => {
  openComparison(running(1e8));
  await expectText(figure, "10%");
  expect(document.querySelector("[aria-current=step]")).toHaveTextContent("Compare");
  // The node answers no more requests, so only the event can move the bar.
  vi.spyOn(api.comparisons, "getComparison").mockReturnValue(new Promise(vi.fn()));
  sendEvent(running(3e8));
  await expectText(figure, "30%");

  const cancel = vi.spyOn(api.comparisons, "cancelComparison").mockImplementation(() =>
    Promise.resolve(
      holds(
        comparison({
          state: "cancelled",
          error: { code: "cancelled-here", detail: "This lab cancelled it." },
        }),
      ),
    ),
  );
  await press("Cancel the comparison");
  await press("Go back");
  expect(cancel).not.toHaveBeenCalled();
  await confirm("Cancel the comparison");
  await heading("The comparison was cancelled");
  expect(screen.getByText("This lab cancelled it.")).toBeVisible();
  expect(cancel).toHaveBeenCalledWith({ id: "comparison-1" });
});

test("a decline reaches the proposer, even with no events socket", async () => {
  openComparison(comparison({ state: "invited", invitation: INVITATION }));
  await heading("Send this invitation to the other lab");
  holds(comparison({ state: "declined" }));
  expect(await heading("The other lab declined")).toBeVisible();
});

test("a lab that is due no result is told so, and is offered no table", async () => {
  openComparison(comparison({ terms: { reveal: { to: "responder" } } }));
  await heading("Finished, with no result for you");
  expect(figure()).toBeUndefined();
  expect(screen.queryByRole("button", { name: "Table (TSV)" })).toBeNull();
});

test("markup in a name stays text", async () => {
  const markup = "<img/src=x/onerror=alert(1)>";
  const pairs = [5, 9].map((value, proposer) => ({ proposer, responder: 0, value }));
  openComparison(
    comparison({
      datasetName: `<b>&${markup}`,
      recordNames: [markup, "second"],
      proposerLengths: [60, 90],
      result: { pairs },
    }),
  );
  await heading(`<b>&${markup}`);
  expect(texts("cell").slice(0, 6)).toEqual([
    `${markup} 60 bases`,
    "Record 1 100 bases",
    "5",
    "second 90 bases",
    "Record 1 100 bases",
    "9",
  ]);
  expect(document.querySelector("main img, main b")).toBeNull();
});

test("a caught cheat is explained, with its evidence and a mark on the partner", async () => {
  const standing = { status: "known", cheatedAt: AT } as const;
  const error = { code: "cheating-detected", detail: "A circuit was not the agreed one." };
  const evidence = '{"proof": "signed"}';
  vi.spyOn(api.evidence, "getEvidenceRaw").mockResolvedValue(new JSONApiResponse(new Response(evidence)));
  vi.spyOn(api.partners, "listPartners").mockResolvedValue({
    items: [{ lab: OTHER_LAB, standing, lastSeenAt: AT }],
  });
  openComparison(comparison({ state: "failed", error, hasEvidence: true, partnerStanding: standing }));
  await heading("The other node was caught cheating");
  expect(await download("Download the evidence")).toBe(evidence);

  await click(link("This node"));
  const partners = await step("Partners");
  await expectText(() => partners.querySelector("[role=alert]")?.textContent, "caught cheating");
});

test("a finished comparison is deleted only after a question, and is then not shown again", async () => {
  const remove = vi.spyOn(api.history, "deleteComparison").mockResolvedValue();
  const router = openComparison(comparison());
  await press("Delete");
  await press("Go back");
  expect(remove).not.toHaveBeenCalled();
  await confirm("Delete");
  await heading("Your comparisons");
  expect(remove).toHaveBeenCalledWith({ id: "comparison-1" });

  vi.spyOn(api.comparisons, "getComparison").mockReturnValue(new Promise(vi.fn()));
  await act(() => router.navigate("/comparisons/comparison-1"));
  expect(screen.getByRole("main")).toHaveTextContent(/^Loading…$/);
});

test("a comparison that was deleted in another tab goes from this one", async () => {
  openComparison(comparison());
  await heading("Gene");
  vi.spyOn(api.comparisons, "getComparison").mockRejectedValue(refusal("There is no such comparison.", 404));
  act(() => void window.dispatchEvent(new Event("visibilitychange")));
  expect(await heading("This comparison cannot be shown")).toBeVisible();
});

test("a run says since when it has waited for its partner", async () => {
  openComparison(comparison({ state: "running", progress: { bytes: 1, totalBytes: 2, waitingSince: AT } }));
  await heading("Waiting for the other node");
  expect(screen.getByText(/out of reach since \d Jan 2026.*work is kept/)).toBeVisible();
});

test("the owner sees the number by which the partner knows each picked record", async () => {
  openComparison(comparison({ recordNames: ["north-2", "north-7"], selection: { records: [1, 6] } }));
  await click(screen.findByText("The numbers by which they know your records"));
  expect(texts("cell")).toEqual(["north-2", "2", "Record 1", "north-7", "7", "Record 2"]);
});

test("with the names of linked records shared, the owner sees which names the partner has", async () => {
  openComparison(
    comparison({
      terms: { metric: "snp-distance", reveal: { what: "links", threshold: 5 } },
      shareLinkedNames: true,
      recordNames: ["ward-2", "ward-7"],
      proposerLengths: [100, 100],
      result: { pairs: [{ proposer: 1, responder: 0, value: 2 }] },
    }),
  );
  await click(screen.findByText("The names and numbers by which they know your records"));
  expect(texts("cell").slice(-4)).toEqual(["ward-2", "Record 1", "ward-7", "ward-7"]);
  expect(term("What stays private")).toContain("may bear that file’s name");
});

test("deleting a comparison of an agreement says what becomes of its links", async () => {
  openComparison(comparison({ agreementId: "agreement-1" }));
  await press("Delete");
  expect(screen.getByRole("dialog")).toHaveTextContent(/its links go too.*compares its pairs again/);
});
