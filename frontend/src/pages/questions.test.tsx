// @vitest-environment happy-dom
import type { Coverage, Panel, Terms } from "@client";
import { screen, waitFor, within } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { api } from "@/api/client";
import { holds, invite, mockNode, openPage, openQuestion, refusal, upload } from "@/testing/labPage";
import {
  AT,
  comparison,
  dataset,
  estimate,
  INVITATION,
  numbered,
  PLAN,
  preview,
  recordsOf,
} from "@/testing/samples";
import {
  alertIn,
  button,
  choose,
  click,
  download,
  expectText,
  fill,
  give,
  heading,
  press,
  radio,
  select,
  term,
  toggle,
} from "@/testing/user";

beforeEach(mockNode);

const panel = (kind: string): Panel => ({
  id: `${kind}-id`,
  kind,
  name: `Our ${kind}`,
  size: 1000,
  createdAt: AT,
});
const CONTENT = `>reference\n${"ACGT".repeat(250)}\n`;
const UNALIGNED = dataset({ records: [...recordsOf(["a"], 990), ...recordsOf(["b"], 970)] });

beforeEach(() => {
  vi.spyOn(api.panels, "getPanel").mockImplementation(({ panel: id }) =>
    Promise.resolve(panel(id.replace("-id", ""))),
  );
  vi.spyOn(api.panels, "getPanelContent").mockResolvedValue(CONTENT);
});

/** As a node does, it fills in the minimum of sites. */
const estimates = (coverage?: Coverage, filled: Terms = {}) =>
  vi
    .spyOn(api.comparisons, "estimate")
    .mockImplementation(({ estimateRequest: { terms } }) =>
      Promise.resolve(
        estimate({ ...terms, ...filled, reveal: { ...terms?.reveal, minSites: 500 } }, { coverage }),
      ),
    );

const coverageRows = async () =>
  within(await screen.findByRole("table", { name: "Coverage" }))
    .getAllByRole("row")
    .slice(1)
    .map(({ textContent }) => textContent);

test("nothing but the question is asked at first, and then only its few choices are in sight", async () => {
  openPage("/propose");
  await radio("Relatives");
  expect(screen.getAllByRole("radio")).toHaveLength(6);
  await choose("Linked isolates, from genomes");
  const inSight = [
    ...((await heading("Set the terms")).parentElement?.querySelectorAll("input, select") ?? []),
  ].filter((control) => !control.closest("details"));
  // The threshold, the most records, and a list and an upload for each of the reference and the mask.
  expect(inSight).toHaveLength(6);
});

test("unaligned genomes wait for a reference, which is shown as it will be public", async () => {
  const asked = estimates();
  const uploads = vi.spyOn(api.panels, "uploadPanel").mockRejectedValue(refusal("Line 2 of the reference."));
  await openQuestion("Linked isolates, from genomes");
  await upload(UNALIGNED);
  await screen.findByText(/not aligned, so choose a reference/);
  await give("Upload a reference", new File(["?"], "bad.fasta"));
  expect(await alertIn("Set the terms")).toHaveTextContent("Line 2 of the reference.");
  expect(asked).not.toHaveBeenCalled();

  uploads.mockResolvedValue(panel("reference"));
  await give("Upload a reference", new File([CONTENT], "good.fasta"));
  await screen.findByText("See the public reference: 1,000 bases");
  expect(uploads.mock.lastCall?.[0]).toMatchObject({ kind: "reference", name: "good.fasta" });
  expect(await download("Download the reference")).toBe(CONTENT);
  await expectText(() => term("You learn"), "at most 5 and rests on at least 500 sites");
  expect(term("They learn")).not.toContain("990");
  expect(await radio("A guest")).toBeDisabled();

  await toggle("Share only the names of linked");
  expect(term("They learn")).toContain("The names of your linked records");
  const proposal = await invite();
  expect(proposal).toMatchObject({ shareNames: false, shareLinkedNames: true });
  expect(proposal?.terms).toEqual({
    metric: "snp-distance",
    alphabet: "dna",
    panel: "reference-id",
    reveal: { to: "both", what: "links", threshold: 5 },
    maxRecords: 100,
    scheme: "auto",
  });
});

test("the coverage of 100,000 records starts with the worst, and a mask goes with the reference", async () => {
  const records = numbered("genome", 100_000).map((name) => ({ name, called: 1000, differences: 2 }));
  records[70_000] = { name: "<b>failed</b>", called: 0, differences: 0 };
  records[9] = { name: "patchy", called: 620, differences: 31 };
  estimates({ comparable: 1000, records });
  vi.spyOn(api.panels, "listPanels").mockResolvedValue({ items: ["reference", "mask", "sites"].map(panel) });
  await openQuestion("Linked isolates, from genomes");
  await upload(UNALIGNED);
  await select("Reference", "Our reference (1,000 bases)");
  await select("Mask", "Our mask (1,000 positions)");
  expect(screen.queryByRole("option", { name: /^Our sites/ })).toBeNull();
  expect((await coverageRows()).slice(0, 3)).toEqual([
    "<b>failed</b>did not align",
    "patchy62%31",
    "genome-1100%2",
  ]);
  expect(screen.getByText("1 of 100,000 records did not align, and will match nothing.")).toBeVisible();

  await toggle("Give the threshold in percent");
  await fill("Threshold", "0.07");
  await toggle("Share only the names of linked");
  await choose("Only you");
  const proposal = await invite();
  expect(proposal?.terms).toMatchObject({ panel: "reference-id", mask: "mask-id" });
  expect(proposal?.terms?.reveal).toEqual({ to: "proposer", what: "links", fraction: 0.0007 });
  expect(proposal).not.toHaveProperty("shareLinkedNames");
});

test("an allele table chooses its question, and the loci that the node takes from it are shown", async () => {
  estimates(undefined, { panel: "loci-id" });
  await openQuestion("Two sequences");
  await upload(
    dataset({ input: "alleles", kind: "text", format: "text", records: recordsOf(["a", "b"], 1000) }),
  );
  await screen.findByText("2 samples of 1,000 loci");
  expect(await radio("Linked isolates, from cgMLST")).toBeChecked();
  await screen.findByText("See the public loci: 1,000 loci");
  expect((await invite())?.terms).toEqual({
    metric: "allele-distance",
    reveal: { to: "both", what: "links", threshold: 7 },
    maxRecords: 100,
  });
});

test("a question offers its own examples, and loading one picks its panel", async () => {
  const example = { length: 1000, credit: "Made up", records: 8 };
  vi.spyOn(api.datasets, "listExamples").mockResolvedValue({
    items: [
      { key: "gene", name: "A gene", length: 100, credit: "Someone" },
      { ...example, key: "outbreak-a", name: "Outbreak A", metric: "snp-distance", hasPanel: true },
      { ...example, key: "relatives-a", name: "Cohort A", metric: "kinship", hasPanel: true },
    ],
  });
  vi.spyOn(api.datasets, "loadExample").mockResolvedValue(dataset({ kind: "variants", input: "genotypes" }));
  const panels = vi.spyOn(api.datasets, "loadExamplePanel").mockResolvedValue(panel("sites"));
  await openQuestion("Relatives");
  await choose("Examples");
  const offered = within(await screen.findByRole("list", { name: "Examples" }));
  expect(await offered.findByRole("button")).toHaveTextContent("Cohort A8 generated records, not real data");
  await click(offered.findByRole("button"));
  await screen.findByText("See the public sites: 1,000 sites");
  expect(panels).toHaveBeenCalledWith({ key: "relatives-a" });
  await choose("Up to third degree");
  expect(term("What is measured")).toContain("A match suggests a first cousin");
  expect((await invite())?.terms).toMatchObject({
    metric: "kinship",
    panel: "sites-id",
    reveal: { threshold: 0.0442 },
  });
});

test("relatives need sites, and an upload can say that absent means reference", async () => {
  await openQuestion("Relatives");
  await toggle("Sites that my VCF file lacks");
  await upload(dataset({ kind: "variants", input: "genotypes" }));
  await screen.findByText("Choose the sites in step 3.");
  expect(vi.mocked(api.datasets).uploadDataset.mock.lastCall?.[0].absent).toBe("reference");
  expect(await button("Create the invitation")).toBeDisabled();
});

test("a search looks for a primer inside their sequence, and the network that the node assumes stays out of the terms", async () => {
  const network = { megabits: 940, roundTripMs: 2 };
  vi.spyOn(api.comparisons, "estimate").mockResolvedValue(
    estimate({}, { plan: { ...PLAN, seconds: 240, network, reason: "Sharing is fastest." } }),
  );
  await openQuestion("A search");
  await upload(dataset());

  await select("Method", "Secret sharing");
  await expectText(
    () => term("Network traffic"),
    /2 MB.*roughly 4 minutes on a network of 940 Mbit.*Sharing is fastest/,
  );
  const terms = (await invite())?.terms;
  expect(terms).not.toHaveProperty("network");
  expect(terms).toMatchObject({
    inside: "proposer",
    method: "sharing",
    reveal: { what: "within", threshold: 2 },
  });
});

test("records are added to a dataset, and its ledger names the most exposed", async () => {
  vi.spyOn(api.datasets, "getDataset").mockResolvedValue(dataset());
  vi.spyOn(api.disclosures, "getDisclosures").mockResolvedValue({
    spentBits: 40,
    entries: [],
    mostExposedRecord: "gene",
    mostExposedBits: 12,
  });
  const append = vi
    .spyOn(api.datasets, "appendRecords")
    .mockResolvedValue(dataset({ records: recordsOf(["gene", "later"], 100) }));
  openPage("/datasets/dataset-1");
  expect(await screen.findByText(/^The most exposed record/)).toHaveTextContent("gene, with up to 12 bits");
  await give("Drop a", new File(["ACGT"], "later.fa"));
  await screen.findByRole("link", { name: "later" });
  expect(append.mock.lastCall?.[0].id).toBe("dataset-1");
});

test("a responder sees the panels and its coverage, and can share the linked names alone", async () => {
  const terms = {
    metric: "snp-distance",
    panel: "reference-id",
    mask: "mask-id",
    reveal: { what: "links", threshold: 5 },
  };
  const coverage = { comparable: 1000, records: [{ name: "a", called: 990, differences: 4 }] };
  vi.spyOn(api.invitations, "previewInvitation").mockImplementation(({ previewRequest: { datasetId } }) =>
    Promise.resolve(preview({ terms, ...(datasetId && { plan: PLAN, coverage }) })),
  );
  const accept = vi
    .spyOn(api.invitations, "acceptInvitation")
    .mockResolvedValue(holds(comparison({ state: "running" })));
  openPage("/answer");
  await fill("Invitation", INVITATION);
  await press("Read the terms");
  await screen.findByText("See the public reference: 1,000 bases");
  await screen.findByText("See the public mask: 1,000 positions");
  await upload(UNALIGNED);
  expect(await coverageRows()).toEqual(["a99%4"]);
  await toggle("Share my record names");
  await toggle("Share only the names of linked");
  await press("Accept and compare");
  await waitFor(() =>
    expect(accept.mock.lastCall?.[0].acceptRequest).toMatchObject({
      shareNames: false,
      shareLinkedNames: true,
    }),
  );
});

test.each([
  ["Allow learning parity with noise", []],
  ["Allow ring learning with errors", ["lpn", "ring-lwe"]],
])("under a policy without lpn, a click on “%s” leaves %j ruled out", async (label, excluded) => {
  const save = vi.spyOn(api.policy, "setPolicy").mockImplementation(({ policy }) => Promise.resolve(policy));
  vi.spyOn(api.policy, "getPolicy").mockResolvedValue({
    lowestSecurity: "semi-honest",
    helpsGuests: false,
    excludedAssumptions: ["lpn"],
  });
  openPage("/node");
  await toggle(label);
  await press("Save the policy");
  await waitFor(() => expect(save.mock.lastCall?.[0].policy.excludedAssumptions).toEqual(excluded));
});

test.each(["/propose", "/networks/new"])("%s offers no method that the policy rules out", async (path) => {
  vi.spyOn(api.policy, "getPolicy").mockResolvedValue({
    lowestSecurity: "semi-honest",
    helpsGuests: false,
    excludedAssumptions: ["lpn", "ring-lwe"],
  });
  openPage(path);
  await choose("Linked isolates, from genomes");
  const method = await screen.findByLabelText("Method");
  await waitFor(() => expect(method).toHaveTextContent(/networkGarblingProducts$/));
  expect(screen.queryByLabelText(/Use silent transfers/)).toBeNull();
});

test("long sequences show three costs, which stay while one of them is chosen", async () => {
  const priced = (choice: string, terms: Terms, minBytes: number, maxBytes = minBytes) => ({
    choice,
    terms,
    plan: { ...PLAN, minBytes, maxBytes },
  });
  const bands = [
    priced("threshold", { reveal: { what: "links", threshold: 300 } }, 1e8),
    priced("widening", { band: "auto" }, 2e7, 9e9),
    priced("fixed", {}, 7e9),
  ];
  vi.spyOn(api.comparisons, "estimate").mockImplementation(({ estimateRequest: { terms } }) =>
    Promise.resolve(estimate(terms, terms?.reveal?.what === "value" && !terms.band ? { bands } : {})),
  );
  await openQuestion("Two sequences");
  await upload(dataset());
  expect(await radio("Any value, at a fixed cost 7 GB")).toBeChecked();
  expect(term("Network traffic")).toContain("nothing of the result");
  await choose("Any value, by widening 20 MB to 9 GB");
  expect(await radio("A band that widens")).toBeChecked();
  expect(term("Network traffic")).toContain("roughly how close");
  await choose("The value, if it is at most 300 100 MB");
  const terms = (await invite())?.terms;
  expect(terms?.reveal).toMatchObject({ what: "links", threshold: 300 });
  expect(terms).not.toHaveProperty("band");
});
