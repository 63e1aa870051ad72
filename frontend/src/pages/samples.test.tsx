// @vitest-environment happy-dom
import type { Dataset, Preparation } from "@client";
import { act, screen, waitFor } from "@testing-library/react";
import { unzipSync } from "fflate";
import { beforeEach, expect, test, vi } from "vitest";
import { api } from "@/api/client";
import {
  invite,
  mockNode,
  openPage,
  openQuestion,
  readInvitation,
  refusal,
  refusalWith,
  reload,
  upload,
} from "@/testing/labPage";
import { AT, dataset, estimate, finding, numbered, preview, recordsOf } from "@/testing/samples";
import {
  alertIn,
  button,
  choose,
  click,
  expectText,
  field,
  fill,
  give,
  giveFile,
  press,
  term,
  texts,
  toggle,
} from "@/testing/user";

const OUTBREAK = "Linked isolates, from genomes";
const DRAFTS = dataset({ id: "drafts", name: "Drafts", records: [{ name: "a", length: 5e6, contigs: 80 }] });
const PIECES = { ...finding("error", "These seem to be contigs.", "samples"), samples: "files" };
const HUGE = dataset({ records: recordsOf(numbered("isolate", 1000), 100), recordCount: 500_000 });

const fileAt = (path: string, content = "ACGT") =>
  Object.defineProperty(new File([content], path.split("/").at(-1) ?? ""), "webkitRelativePath", {
    value: path.includes("/") ? path : "",
  });
const uploads = (made = DRAFTS) => vi.spyOn(api.datasets, "uploadDataset").mockResolvedValue(made);
const pathsIn = async (body = new Blob()) => Object.keys(unzipSync(new Uint8Array(await body.arrayBuffer())));
const pageText = () => screen.getByRole("main").textContent;
const never = <Reply,>() => new Promise<Reply>(() => undefined);
const prepares = (...works: Omit<Preparation, "id" | "startedAt">[]) =>
  vi.spyOn(api.datasets, "listPreparations").mockResolvedValue({
    items: works.map((work) => ({ id: "work", startedAt: AT, ...work })),
  });

function openDataset(shown: Dataset) {
  vi.spyOn(api.datasets, "getDataset").mockResolvedValue(shown);
  vi.spyOn(api.disclosures, "getDisclosures").mockResolvedValue({ spentBits: 0, entries: [] });
  openPage(`/datasets/${shown.id}`);
}

beforeEach(mockNode);

test("several files go as one zip, and two of one name are refused", async () => {
  const sent = uploads();
  const [first, second] = [fileAt("people.bed"), fileAt("people.bim")];
  await openQuestion(OUTBREAK);
  await give("Drop a", first, second, first);
  expect(await alertIn("Choose your genomes")).toHaveTextContent("Two files are called “people.bed”");
  await give("Drop a", first, second);
  await button("Change");
  const { body, ...options } = sent.mock.lastCall?.[0] ?? {};
  expect(options).toEqual({ name: "people.bed and 1 more file", recordLimit: 1000 });
  expect(await pathsIn(body)).toEqual(["people.bed", "people.bim"]);
});

test("a folder keeps its paths and its empty masks, in order, without hidden files and those that the node declines", async () => {
  const sent = uploads();
  const asked = vi.spyOn(api.folders, "chooseFiles").mockResolvedValue({ sent: [0, 1, 3, 5], leftOut: [2] });
  const snippy = ["snps.vcf", "snps.bam", "snps.aligned.fa"].map((name) => `run/s2/${name}`);
  await openQuestion(OUTBREAK);
  await give(
    "Choose a folder",
    fileAt("run/s10.missing.bed", ""),
    ...["run/s10.vcf", "run/s3_R1.fastq.gz", "run/.git/HEAD", ...snippy].map((path) => fileAt(path)),
  );
  await button("Change");
  expect(asked.mock.lastCall?.[0].folderListing.paths).not.toContain("run/.git/HEAD");
  expect(sent.mock.lastCall?.[0].name).toBe("run");
  expect(await pathsIn(sent.mock.lastCall?.[0].body)).toEqual([
    "run/s2/snps.aligned.fa",
    "run/s2/snps.vcf",
    "run/s10.missing.bed",
    "run/s10.vcf",
  ]);
});

test("a single file goes as it is, with its name and the choice of what a sample is", async () => {
  const sent = uploads();
  const file = fileAt("isolate 7.fna");
  await openQuestion(OUTBREAK);
  await choose("Each file");
  await give("Drop a", file);
  await expectText(pageText, "1 sample of 5,000,000 bases");
  expect(sent.mock.lastCall?.[0]).toMatchObject({ fileName: "isolate 7.fna", samples: "files" });
  expect(sent.mock.lastCall?.[0].body).toBe(file);
  expect(pageText()).toContain("Your genomes are not aligned, so choose a reference");
});

test("more than the node takes is refused before a byte is read", async () => {
  await openQuestion(OUTBREAK);
  await give(
    "Drop a",
    ...["a.fa", "b.fa"].map((name) => Object.defineProperty(fileAt(name), "size", { value: 3e9 })),
  );
  expect(await alertIn("Choose your genomes")).toHaveTextContent(
    "These are 6 GB, and one upload takes 4.29 GB",
  );
});

test("a refusal that names the other idea of a sample offers it, for the same files", async () => {
  const sent = uploads().mockRejectedValueOnce(
    refusalWith({ ...finding("error", "These are several genomes."), samples: "records" }),
  );
  await openQuestion(OUTBREAK);
  await give("Drop a", fileAt("HA.fa"), fileAt("NA.fa"));
  await press("Read each record as one sample");
  await button("Change");
  expect(sent.mock.calls.map(([{ samples }]) => samples)).toEqual([undefined, "records"]);
  expect(await pathsIn(sent.mock.lastCall?.[0].body)).toEqual(["HA.fa", "NA.fa"]);
});

test("contigs that were read as records are read again as one sample, and after a reload the page says how", async () => {
  vi.spyOn(api.comparisons, "estimate").mockRejectedValue(refusalWith(PIECES));
  vi.spyOn(api.datasets, "getDataset").mockResolvedValue(dataset());
  await openQuestion(OUTBREAK);
  await upload(dataset());
  const sent = uploads(dataset({ id: "again", name: "Again" }));
  await press("Read each file as one sample");
  await screen.findByText("Again");
  expect(sent.mock.lastCall?.[0]).toMatchObject({ fileName: "Gene", samples: "files" });
  reload("/propose");
  await expectText(pageText, "Under “What is one sample?”, choose “Each file”");
});

test("a file that is added to drafts is one more draft, and its progress is that of its dataset", async () => {
  const append = vi.spyOn(api.datasets, "appendRecords").mockReturnValue(never());
  prepares(
    { activity: "reading", name: "b.fa", done: 1 },
    { activity: "reading", datasetId: "drafts", done: 7 },
  );
  openDataset(DRAFTS);
  expect(await screen.findByText("80 contigs")).toBeVisible();
  await giveFile("b.fa");
  await expectText(pageText, "7 records read");
  expect(append.mock.lastCall?.[0]).toMatchObject({ id: "drafts", fileName: "b.fa", samples: "files" });
});

test("an upload shows the bytes that were sent and the records that the node has read", async () => {
  const sent = uploads().mockReturnValue(never());
  prepares(
    { activity: "reading", name: "other.fa", done: 5 },
    { activity: "reading", name: "a.fa", done: 1200 },
  );
  openPage("/datasets");
  await giveFile("a.fa", "A".repeat(4000));
  const bar = await screen.findByRole("progressbar", { name: "Sending a.fa" });
  const { onSent } = sent.mock.lastCall?.[1] as { onSent: (bytes: number) => void };
  act(() => onSent(1000));
  expect(bar).toHaveAttribute("value", "0.25");
  await expectText(pageText, "1 kB of 4 kB sent · 1,200 records read");
  act(() => onSent(4000));
  expect(bar).toHaveAccessibleName("Your node is reading a.fa");
});

test.each([
  ["from the control that it hides", "Drop a", () => screen.getByRole("group", { name: "Your records" })],
  ["from no field that the user went on to", "Label", () => field("Label")],
])("a finished upload takes the focus %s", async (_, focused, expected) => {
  let finish: (made: Dataset) => void = vi.fn();
  const sent = uploads().mockReturnValue(new Promise((resolve) => (finish = resolve)));
  await openQuestion(OUTBREAK);
  await giveFile("a.fa");
  await waitFor(() => expect(sent).toHaveBeenCalled());
  (await field(focused)).focus();
  finish(DRAFTS);
  await button("Change");
  expect(await expected()).toHaveFocus();
});

test.each([
  ["a proposer", () => openQuestion(OUTBREAK)],
  ["a responder", () => readInvitation()],
])("%s sees how far the laying has come", async (_, open) => {
  vi.spyOn(api.comparisons, "estimate").mockReturnValue(never());
  vi.spyOn(api.invitations, "previewInvitation").mockImplementation(({ previewRequest }) =>
    previewRequest.datasetId ? never() : Promise.resolve(preview()),
  );
  prepares(
    { activity: "laying", datasetId: "other", done: 1, total: 2 },
    { activity: "laying", datasetId: "dataset-1", done: 5000, total: 20_000 },
  );
  await open();
  await upload(dataset());
  expect(await screen.findByRole("progressbar", { name: /^Laying/ })).toHaveAttribute("value", "0.25");
  expect(pageText()).toContain("5,000 of 20,000 records");
});

test("an estimate that a proxy gave up on is asked for again", async () => {
  vi.spyOn(api.comparisons, "estimate")
    .mockResolvedValue(estimate())
    .mockRejectedValueOnce(refusal("Timed out.", 504));
  await openQuestion(OUTBREAK);
  await upload(dataset());
  await expectText(() => term("Network traffic"), "2 MB");
});

function listsRecords() {
  return vi
    .spyOn(api.datasets, "listRecords")
    .mockImplementation(({ q, from = 0 }) =>
      Promise.resolve(
        q
          ? { items: [{ index: 499_999, name: "the last", length: 100 }] }
          : { items: [{ index: from, name: `isolate-${from + 1}`, length: 100 }], next: from + 20 },
      ),
    );
}

test("a dataset of 500,000 records is counted whole, and is read a page at a time", async () => {
  const list = listsRecords();
  openDataset(HUGE);
  await screen.findByText(/^FASTA · 500,000 sequences · /);
  await press("Next");
  await waitFor(() => expect(texts("cell")).toContain("isolate-21"));
  expect(list.mock.lastCall?.[0]).toEqual({ id: "dataset-1", from: 20, limit: 20 });
  expect(vi.mocked(api.datasets).getDataset.mock.lastCall?.[0].recordLimit).toBe(1000);
});

test("the last of 500,000 records can be found and proposed, and no length is claimed for those unseen", async () => {
  listsRecords();
  const coverage = { comparable: 100, records: [{ name: "isolate-1", called: 100, differences: 0 }] };
  vi.spyOn(api.comparisons, "estimate").mockResolvedValue(estimate({}, { coverage }));
  await openQuestion(OUTBREAK);
  await upload(HUGE);
  await expectText(pageText, "These are the first 1 of your 500,000 records.");
  expect(term("They learn")).toContain("How many sequences you bring, and their lengths.");
  await click(screen.findByText("Pick records or a region"));
  await press("None");
  await fill("Find a record", "last");
  await toggle("the last");
  expect(await invite()).toMatchObject({
    selection: { records: [499_999] },
  });
});
