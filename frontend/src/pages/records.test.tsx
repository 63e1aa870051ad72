// @vitest-environment happy-dom
import type { Dataset } from "@client";
import { screen, waitFor } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { api } from "@/api/client";
import { invite, mockNode, openPage, openQuestion, refusal, refusalWith, upload } from "@/testing/labPage";
import { AT, dataset, finding, OTHER_LAB } from "@/testing/samples";
import {
  button,
  click,
  confirm,
  download,
  expectText,
  fill,
  giveFile,
  heading,
  link,
  press,
  step,
  toggle,
} from "@/testing/user";

const record = (index: number, name = `north-${index}`) => ({ index, name, length: 100 });
const GAPPED = dataset({ records: [record(0), record(2), record(5)], recordCount: 3, withdrawnCount: 3 });

/** From now on, the node holds this dataset. */
function holds(held: Dataset) {
  vi.spyOn(api.datasets, "getDataset").mockResolvedValue(held);
  vi.spyOn(api.datasets, "listRecords").mockImplementation(({ from = 0, limit }) =>
    Promise.resolve({ items: held.records.filter(({ index = 0 }) => index >= from).slice(0, limit) }),
  );
  return Promise.resolve(held);
}

beforeEach(mockNode);
beforeEach(() => {
  void holds(GAPPED);
  vi.spyOn(api.disclosures, "getDisclosures").mockResolvedValue({ spentBits: 0, entries: [] });
  vi.spyOn(api.recordDisclosures, "listRecordDisclosures").mockResolvedValue({ items: [] });
});

test("records are picked by their indexes, which have gaps after a withdrawal", async () => {
  await openQuestion("Two sequences");
  await upload(GAPPED);
  await toggle("north-2");
  await screen.findByText("2 sequences of 100 bases");
  expect((await invite())?.selection).toEqual({ records: [0, 5] });
});

test("records that a search found among 100,000 are withdrawn together, after a question that names them", async () => {
  const large = dataset({ records: [record(0)], recordCount: 100_000 });
  await holds(large);
  vi.spyOn(api.datasets, "listRecords").mockImplementation(({ q }) =>
    Promise.resolve({ items: [record(q ? 99_998 : 0)] }),
  );
  const withdraw = vi
    .spyOn(api.datasets, "withdrawRecords")
    .mockResolvedValue({ ...large, recordCount: 99_998, withdrawnCount: 2 });
  openPage("/datasets/dataset-1");
  await toggle("Tick north-0");
  await fill("Find a record", "99998");
  await toggle("Tick north-99998");
  await press("Withdraw");
  expect(screen.getByRole("dialog")).toHaveTextContent(/“north-0”, “north-99998”.*erases.*ledger.*backups/);
  await press("Go back");
  expect(withdraw).not.toHaveBeenCalled();
  await confirm("Withdraw");
  await screen.findByText("Withdrawn or replaced so far: 2 records.");
  expect(withdraw.mock.lastCall?.[0].recordIndexes).toEqual({ records: [0, 99_998] });
  await waitFor(async () => expect(await button("Withdraw")).toBeDisabled());
});

test("a record is renamed, and then replaced by one with a new index", async () => {
  const rename = vi.spyOn(api.datasets, "renameRecord").mockImplementation(async () => {
    await holds({ ...GAPPED, records: [record(2, "ward-7")] });
    return record(2, "ward-7");
  });
  const appended = { added: 0, skipped: 0, replaced: 1 };
  const append = vi
    .spyOn(api.datasets, "appendRecords")
    .mockImplementation(() =>
      holds({ ...GAPPED, records: [record(6, "ward-7")], withdrawnCount: 4, appended }),
    );
  const router = openPage("/datasets/dataset-1");
  await click(link("north-2"));
  await fill("Name", " ward-7 ");
  await press("Rename");
  await heading("ward-7");
  expect(rename).toHaveBeenCalledWith({ id: "dataset-1", index: 2, recordChange: { name: "ward-7" } });
  await giveFile("corrected.fasta");
  await confirm("Replace");
  await waitFor(() => expect(router.state.location.pathname).toBe("/datasets/dataset-1/records/6"));
  expect(append.mock.lastCall?.[0].replaces).toBe(2);
});

test("what was disclosed about a record is still listed once it has been withdrawn", async () => {
  const entry = {
    comparisonId: "comparison-1",
    partner: OTHER_LAB,
    at: AT,
    bits: 9,
    datasetId: "dataset-1",
    record: 1,
  };
  const pairs = [{ partnerRecord: 3, value: 2 }];
  vi.spyOn(api.recordDisclosures, "listRecordDisclosures").mockResolvedValue({
    items: [{ ...entry, revealed: "links", nameSent: true, pairCount: 1, pairs }],
  });
  vi.spyOn(api.recordDisclosures, "exportRecordDisclosuresRaw").mockResolvedValue({
    raw: new Response("partner\n"),
    value: () => Promise.resolve(""),
  });
  openPage("/datasets/dataset-1/records/1");
  await heading("This record has been withdrawn");
  const card = await step("What was disclosed");
  await expectText(
    () => card.textContent,
    /Lab B.*9 bits.*close pairs.*They got its name.*their record 4 \(2\)/,
  );
  expect(await download("Disclosures (TSV)")).toBe("partner\n");
});

test("what a network's coordinator was told of a record is among its disclosures", async () => {
  vi.spyOn(api.recordDisclosures, "listRecordDisclosures").mockResolvedValue({
    items: [],
    reports: [
      { networkId: "network-1", coordinator: OTHER_LAB, at: AT, nameSent: true, columnsSent: ["date"] },
    ],
  });
  openPage("/datasets/dataset-1/records/0");
  const card = await step("What was disclosed");
  await expectText(
    () => card.textContent,
    /Lab B.*coordinator.*its links.*They got its name.*columns: date\./,
  );
  expect(await link("a network")).toHaveAttribute("href", "/networks/network-1");
});

test.each(["6", "99999"])(
  "the index %s, which was never given out, is not called withdrawn",
  async (index) => {
    openPage(`/datasets/dataset-1/records/${index}`);
    expect(await heading("There is no such record")).toBeVisible();
  },
);

test("an append that meets known names offers to replace them, and says what it did", async () => {
  const append = vi
    .spyOn(api.datasets, "appendRecords")
    .mockRejectedValueOnce(refusal("Two of the file’s records have one name.", 409, "record-exists"))
    .mockRejectedValueOnce(
      refusalWith(finding("blocking", "“north-2” differs.", "existing", "record-exists")),
    )
    .mockResolvedValue({ ...GAPPED, recordCount: 4, appended: { added: 1, replaced: 1, skipped: 2 } });
  openPage("/datasets/dataset-1");
  await giveFile("twice.fasta");
  await screen.findByText(/have one name/);
  expect(screen.queryByRole("button", { name: "Replace the stored records" })).toBeNull();
  await giveFile("again.fasta");
  await confirm("Replace the stored records");
  await screen.findByText(/^Added 1 record. Replaced 1 record. Skipped 2 .* now has 4 records/);
  expect(append.mock.calls.map(([{ existing }]) => existing)).toEqual([undefined, undefined, "replace"]);
});

test("a retention period is set only after a warning, and can be lifted", async () => {
  const change = vi
    .spyOn(api.datasets, "changeDataset")
    .mockResolvedValueOnce({ ...GAPPED, retentionDays: 30 })
    .mockResolvedValue(GAPPED);
  openPage("/datasets/dataset-1");
  await fill("Days to keep", "0.5");
  expect(await button("Save the period")).toBeDisabled();
  await fill("Days to keep", "30");
  await press("Save the period");
  expect(screen.getByRole("dialog")).toHaveTextContent(/30 days.*withdrawn at once/);
  await press("Go back");
  await confirm("Save the period");
  await screen.findByText(/withdraws each record 30 days after/);
  await fill("Days to keep", "");
  await confirm("Save the period");
  await screen.findByText("Records stay until you withdraw them.");
  expect(change.mock.calls.map(([{ datasetChange }]) => datasetChange.retentionDays)).toEqual([30, 0]);
});
