// @vitest-environment happy-dom
import { EventToJSON, JSONApiResponse, type Comparison } from "@client";
import { act, screen } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { api } from "@/api/client";
import { FakeSocket, holds, mockNode, openComparison } from "@/testing/labPage";
import { AT, comparison, INVITATION, OTHER_LAB } from "@/testing/samples";
import { click, confirm, expectText, figure, heading, link, press, step, texts } from "@/testing/user";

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

  const cancel = vi
    .spyOn(api.comparisons, "cancelComparison")
    .mockImplementation(() => Promise.resolve(holds(comparison({ state: "cancelled" }))));
  await press("Cancel the comparison");
  await heading("The comparison was cancelled");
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
  expect(texts("cell")).toEqual([
    `${markup} 60 bases`,
    "Sequence 1 100 bases",
    "5",
    "second 90 bases",
    "Sequence 1 100 bases",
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
  const saved = vi.spyOn(URL, "createObjectURL").mockReturnValue("blob:saved");
  const download = vi.spyOn(HTMLAnchorElement.prototype, "click").mockReturnValue();
  openComparison(comparison({ state: "failed", error, hasEvidence: true, partnerStanding: standing }));
  await heading("The other node was caught cheating");
  await press("Download the evidence");
  await vi.waitUntil(() => download.mock.lastCall, { timeout: 20_000 });
  expect(await (saved.mock.lastCall?.[0] as Blob).text()).toBe(evidence);

  await click(link("This node"));
  const partners = await step("Partners");
  await expectText(() => partners.querySelector("[role=alert]")?.textContent, "caught cheating");
});

test("a finished comparison is deleted only after a question", async () => {
  const remove = vi.spyOn(api.history, "deleteComparison").mockResolvedValue();
  openComparison(comparison());
  await press("Delete");
  await press("Go back");
  expect(remove).not.toHaveBeenCalled();
  await confirm("Delete");
  await heading("Your comparisons");
  expect(remove).toHaveBeenCalledWith({ id: "comparison-1" });
});
