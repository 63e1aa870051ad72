// @vitest-environment happy-dom
import type { Agreement } from "@client";
import { act, fireEvent, screen, waitFor, within } from "@testing-library/react";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { api } from "@/api/client";
import { mockNode, openPage, readInvitation, refusal, upload } from "@/testing/labPage";
import {
  agreement,
  agreementPreview,
  AT,
  comparison,
  dataset,
  estimate,
  finding,
  INVITATION,
  numbered,
  OTHER_LAB,
  recordsOf,
} from "@/testing/samples";
import {
  button,
  choose,
  click,
  confirm,
  expectText,
  field,
  fill,
  heading,
  link,
  press,
  step,
  term,
  toggle,
} from "@/testing/user";

beforeEach(mockNode);

const REACH = finding(
  "note",
  "A partner who invents isolates can work one out.",
  undefined,
  "invented-records",
);
const WEAK = finding("blocking", "The mask leaves one site.", "terms.mask", "weak-terms");

function holds(change: Partial<Agreement> = {}) {
  const held = agreement(change);
  vi.spyOn(api.agreements, "getAgreement").mockResolvedValue(held);
  vi.spyOn(api.agreements, "listAgreements").mockResolvedValue({ items: [held] });
  return held;
}

const open = (change: Partial<Agreement>) => openPage(`/agreements/${holds(change).id}`);

test("an offer is estimated as standing, has limits in records and links, and needs none in bits", async () => {
  const estimates = vi
    .spyOn(api.comparisons, "estimate")
    .mockResolvedValue(estimate({}, { findings: [REACH, WEAK] }));
  const offer = vi.spyOn(api.agreements, "offerAgreement").mockResolvedValue(holds({ side: "holder" }));
  openPage("/agreements/offer");
  await choose("Linked isolates, from genomes");
  await upload(dataset());
  await fill("Their key", OTHER_LAB.fingerprint);
  await fill("New records from them", "250");
  await screen.findByText(REACH.text);
  expect(estimates.mock.lastCall?.[0].estimateRequest.standing).toBe(true);
  expect(await field("Limit in bits")).not.toBeVisible();
  expect(await button("Offer the agreement")).toBeDisabled();
  await toggle("I understand");
  await press("Offer the agreement");
  await heading("Agreement with Lab B");
  expect(offer.mock.lastCall?.[0].agreementOffer).toMatchObject({
    partnerRecordsPerWeek: 250,
    pauseAtLinks: 100,
    limitBits: undefined,
    acknowledge: ["weak-terms"],
  });
});

test.each([
  [undefined, undefined],
  ["2030-01-31", new Date(2030, 0, 31, 23, 59, 59)],
])("a querier joins with its own limits, and the last day %s", async (lastDay, expiresAt) => {
  vi.spyOn(api.agreements, "previewAgreement").mockResolvedValue(
    agreementPreview({ partnerLimitPerWeek: 250, findings: [REACH, WEAK] }),
  );
  const join = vi.spyOn(api.agreements, "joinAgreement").mockResolvedValue(holds());
  await readInvitation("/agreements/join");
  await screen.findByText(REACH.text);
  expect(term("Their offer")).toMatch(/40 records today.*250 new records of yours a week/);
  expect(await step("Read and decide")).not.toHaveTextContent(/\bbits?\b/);
  expect(await field("Last day")).toHaveValue("2031-06-30");
  expect(await button("Join")).toBeDisabled();
  await toggle("I understand");
  await fill("Most links", "");
  expect(await button("Join")).toBeDisabled();
  await fill("Most links", "20");
  if (lastDay) fireEvent.change(await field("Last day"), { target: { value: lastDay } });
  await press("Join");
  await heading("Agreement with Lab B");
  expect(join.mock.lastCall?.[0].joinRequest).toEqual({
    invitation: INVITATION,
    label: "",
    shareNames: false,
    partnerRecordsPerWeek: 1000,
    pauseAtLinks: 20,
    expiresAt,
    acknowledge: ["weak-terms"],
  });
});

test("a querier sees the week's use, what waits, and moves only the limit that it edits", async () => {
  const waits = finding("warning", "3 records wait.", undefined, "records-waiting");
  const part = {
    agreementId: "agreement-1",
    partner: OTHER_LAB,
    state: "partial",
    comparisonIds: [],
    pairs: 80,
    notices: [],
    findings: [waits],
  };
  vi.spyOn(api.queries, "listQueries").mockResolvedValue({
    items: [
      {
        id: "query-1",
        datasetId: "dataset-1",
        state: "partial",
        onlyNew: true,
        parts: [part],
        createdAt: AT,
      },
    ],
  });
  const change = vi.spyOn(api.agreements, "changeAgreement").mockResolvedValue(agreement());
  open({
    partnerRecordsThisWeek: 1000,
    partnerExpiresAt: AT,
    findings: [finding("warning", "7 records of theirs wait.", "partnerRecordsPerWeek")],
  });
  expect(await step("Use")).toHaveTextContent(
    /1,000 of 1,000.*their last day, \d Jan 2026.*New records from them in a week7 records of theirs wait/,
  );
  await screen.findByText(waits.text);
  expect(await step("Your latest queries")).toHaveTextContent(/80 pairs, and some are left.*Partly done/);
  expect(screen.queryByLabelText("Limit in bits")).toBeNull();
  await fill("New records from them", "2000");
  await press("Save");
  await screen.findByText("Saved.");
  expect(change.mock.lastCall?.[0].agreementChange).toEqual({ partnerRecordsPerWeek: 2000 });
});

test("a pause for many links is marked in the list, and ends only when the owner confirms", async () => {
  const many = finding("warning", "“north-1” has gained 101 links.", "pauseAtLinks", "many-links");
  const resume = vi.spyOn(api.agreements, "resumeAgreement").mockResolvedValue(agreement());
  holds({ state: "paused", findings: [many], waitingPartnerRecords: 7, waitingOwnRecords: 3 });
  openPage("/agreements");
  await expectText(() => document.body.textContent, /10 waiting.*Needs your decision/);
  await click(link("Agreement with"));
  expect(await step("Use")).toHaveTextContent(many.text);
  await press("Resume");
  await press("Go back");
  expect(resume).not.toHaveBeenCalled();
  await confirm("Resume");
  await waitFor(() => expect(resume).toHaveBeenCalledOnce());
});

test("a query that is refused for a file of variants alone offers the remedy", async () => {
  const change = vi.spyOn(api.datasets, "changeDataset").mockResolvedValue(dataset());
  vi.spyOn(api.queries, "startQuery").mockRejectedValue(
    refusal("It lists only variants.", 422, "coverage-unknown"),
  );
  open({});
  await upload(dataset());
  await press("Compare the new pairs");
  await confirm("Count absent sites as the reference");
  await screen.findByText(/^Saved. Absent sites/);
  expect(change.mock.lastCall?.[0].id).toBe("dataset-1");
});

test("an open page follows the partner's pause", async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  open({});
  await screen.findByText("Active");
  holds({ state: "paused", stoppedByPartner: true });
  await act(() => vi.advanceTimersByTimeAsync(3000));
  await screen.findByText("Paused by them");
});

test.each([
  [undefined, /No link has been found\.$/],
  ["not-due", /^LinksOnly the other lab learns/],
  ["every-value", /^LinksThe terms reveal every value/],
])("a lab without links is told why, where the node's reason is %s", async (noLinks, why) => {
  vi.spyOn(api.queries, "listLinks").mockResolvedValue({ items: [] });
  open({ comparisons: 1, noLinks });
  const card = await step("Links");
  await expectText(() => card.textContent, why);
});

test("a query leaves out an agreement that no sampled record fits, and takes the records added first", async () => {
  const alleles = { metric: "allele-distance", reveal: { what: "links", threshold: 7 } };
  const items = [agreement(), agreement({ id: "agreement-2", terms: alleles, records: 9 })];
  vi.spyOn(api.agreements, "listAgreements").mockResolvedValue({ items });
  vi.spyOn(api.comparisons, "estimate").mockImplementation(({ estimateRequest: { terms, selection } }) =>
    terms?.metric === alleles.metric || selection?.records?.[0] === 0
      ? Promise.reject(refusal("It holds no allele.", 422, "dataset-unfit"))
      : Promise.resolve(estimate(terms)),
  );
  const genomes = (count: number) => dataset({ records: recordsOf(numbered("north", count), 100) });
  vi.spyOn(api.datasets, "appendRecords").mockResolvedValue(genomes(4));
  const start = vi.spyOn(api.queries, "startQuery").mockRejectedValue(refusal("Not now."));
  openPage("/agreements");
  await upload(genomes(3));
  expect(await screen.findByRole("checkbox", { name: /9 records.*do not fit.*no allele/ })).not.toBeChecked();
  expect(screen.getByRole("checkbox", { name: /SNP distance.*40 records/ })).toBeChecked();
  const fold = screen.getByText("Add new records to it first").parentElement ?? document.body;
  fireEvent.change(within(fold).getByLabelText(/^Drop a/), {
    target: { files: [new File(["ACGT"], "more.fa")] },
  });
  await screen.findByText(/^4 sequences/);
  await press("Compare the new pairs");
  expect(start.mock.lastCall?.[0].queryRequest).toEqual({
    datasetId: "dataset-1",
    agreementIds: ["agreement-1"],
  });
});

test("an agreement's page lists its own part of a query, and cancels that part alone", async () => {
  const running = { state: "running", comparisonIds: [], pairs: 6, notices: [] };
  const parts = [
    { ...running, agreementId: "agreement-2", partner: { name: "Lab C", fingerprint: "c".repeat(64) } },
    { ...running, agreementId: "agreement-1", partner: OTHER_LAB },
  ];
  const query = {
    id: "query-1",
    datasetId: "dataset-1",
    state: "running",
    onlyNew: true,
    parts,
    createdAt: AT,
  };
  const list = vi.spyOn(api.queries, "listQueries").mockResolvedValue({ items: [query] });
  const cancel = vi.spyOn(api.queries, "cancelQuery").mockResolvedValue(query);
  open({});
  await confirm("Cancel this part");
  expect(await step("Your latest queries")).not.toHaveTextContent("Lab C");
  expect(list.mock.lastCall?.[0]?.agreementId).toBe("agreement-1");
  await waitFor(() => expect(cancel).toHaveBeenCalledWith({ id: "query-1", agreementId: "agreement-1" }));
});

test("the latest queries tell two agreements with one lab apart, and a running part has its time left", async () => {
  const items = [agreement({ label: "Listeria" }), agreement({ id: "agreement-2", records: 9 })];
  const part = { partner: OTHER_LAB, state: "running", pairs: 6, notices: [] };
  const parts = [
    { ...part, agreementId: "agreement-1", comparisonIds: ["done", "active", "next"] },
    { ...part, agreementId: "agreement-2", comparisonIds: ["other"] },
  ];
  const running = (id: string, stage: "queued" | "computing", bytes: number) =>
    comparison({ id, state: "running", progress: { stage, bytes, totalBytes: 100, secondsLeft: 300 } });
  vi.spyOn(api.agreements, "listAgreements").mockResolvedValue({ items });
  vi.spyOn(api.queries, "listQueries").mockResolvedValue({
    items: [{ id: "query-1", datasetId: "dataset-1", state: "running", onlyNew: true, parts, createdAt: AT }],
  });
  vi.spyOn(api.history, "listComparisons").mockResolvedValue({
    items: [running("other", "queued", 0), running("next", "queued", 0), running("active", "computing", 42)],
  });
  openPage("/agreements");
  expect(await link("Comparison 2 of 3")).toHaveAttribute("href", "/comparisons/active");
  const [first, second] = within(await step("Your latest queries")).getAllByRole("listitem");
  expect(first).toHaveTextContent(/Listeria.*2 of 3: 42% · 5 minutes left/);
  expect(second).toHaveTextContent(/9 records · joined.*The comparison: QueuedCancel/);
});

test("a holder is told that its limit refused a query", async () => {
  open({
    side: "holder",
    lastRefusal: { code: "disclosure-limit", detail: "The limit of 20 bits is used up." },
  });
  expect(await step("Use")).toHaveTextContent("The latest query was refusedThe limit of 20 bits is used up.");
});
