import { expect } from "@playwright/test";
import { test } from "./fixtures";
import type { LabTab } from "./LabTab";
import { asAssembled, compareSites, fasta, isolates, referenceGenome } from "./outbreak";
import { randomDna } from "./sequences";

const pictures = (tab: LabTab) => tab.page.getByRole("img", { name: /^Cluster / });
const coverage = (tab: LabTab) => tab.page.getByRole("table", { name: "Coverage" }).locator("tbody tr");
const rowsOf = (tsv: string) => tsv.trimEnd().split("\n").slice(1);

test("two labs go from unaligned files and a reference to the picture of their clusters", async ({
  a,
  b,
}) => {
  const [ours, theirs] = [isolates("north", 9, 3000, 1), isolates("south", 12, 3000, 2)];
  const links = ours.flatMap((own) =>
    theirs.map((their) => ({ own, their, ...compareSites(own, their) })).filter(({ snps }) => snps <= 5),
  );
  const files = (genomes: typeof ours) =>
    genomes.map((genome, index) => ({
      name: `${genome.name}.fasta`,
      content: fasta([asAssembled(genome, index)]),
    }));

  await a.propose("Linked isolates, from genomes");
  await a.uploadAll(files(ours));
  await a.uploadPanel("Upload a reference", "reference.fasta", `>reference\n${referenceGenome(3000)}\n`);
  await a.number("Most sequences from them").fill("13");
  await expect(a.page.getByText(/^See the public reference: [\d,]+ bases/)).toBeVisible();
  await expect(coverage(a).first()).toContainText(/^north-\d9\d(\.\d)?%/);
  await a.tick("Share only the names of linked records");
  await a.checkScreen("propose-outbreak");

  await b.read(await a.invite());
  await expect(b.page.getByText(/^See the public reference/)).toBeVisible();
  await b.uploadAll([...files(theirs), { name: "stray.fasta", content: `>stray\n${randomDna(3000, 77)}\n` }]);
  await expect(coverage(b).first()).toHaveText("straydid not align");
  await b.tick("Share only the names of linked records");
  await b.checkScreen("answer-outbreak");
  await b.button("Accept and compare").click();

  for (const tab of [a, b]) {
    await expect(tab.page.getByText(`For ${links.length} of 117 pairs`)).toBeVisible();
    await expect(pictures(tab)).toHaveCount(3);
    await expect(pictures(tab).first()).toHaveAccessibleName(/north-\d/);
    await expect(pictures(tab).first()).toHaveAccessibleName(/south-\d/);
  }
  await expect(a.page.locator("main")).not.toContainText("stray");
  await a.checkScreen("clusters");

  const table = rowsOf(await a.download("Table (TSV)")).map((row) => row.split("\t"));
  for (const { own, their, snps } of links)
    expect(table.find((row) => row.includes(own.name) && row.includes(their.name))?.at(-1)).toBe(
      String(snps),
    );
  const linked = new Set(links.flatMap(({ own, their }) => [own, their]));
  expect(rowsOf(await a.download("Clusters (TSV)"))).toHaveLength(linked.size);
});

for (const [question, key, panel, column] of [
  ["Linked isolates, from cgMLST", "typing", "loci", "Distance"],
  ["Relatives", "relatives", "sites", "Kinship"],
] as const) {
  test(`the generated examples of ${key} give both labs as many clusters @slow`, async ({ a, b }) => {
    await a.propose(question);
    await a.exampleByKey(`${key}-a`);
    await expect(a.page.getByText(`See the public ${panel}`)).toBeVisible();
    await expect(coverage(a).first()).toContainText("%");
    await a.checkScreen(`propose-${key}`);

    await b.read(await a.invite());
    await expect(b.page.getByText(`See the public ${panel}`)).toBeVisible();
    await b.exampleByKey(`${key}-b`);
    await expect(coverage(b).first()).toContainText("%");
    await b.button("Accept and compare").click();

    for (const tab of [a, b]) await expect(pictures(tab).first()).toBeVisible();
    await expect(a.button(column)).toBeVisible();
    const summary = (tab: LabTab) => tab.page.getByText(/^\d+ clusters? spans? labs/);
    await expect(summary(a)).toHaveText(await summary(b).innerText());
    await a.checkScreen(key);
  });
}
