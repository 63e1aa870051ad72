import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { fasta, NEXT_BASE, otherStrand } from "./outbreak";
import { randomDna } from "./sequences";

const CHROMOSOME = 200_000;
const PLASMID = 20_000;
const REFERENCE = randomDna(CHROMOSOME + PLASMID, 21);
const CONTIGS = 6;

/** Each isolate's SNPs, by number. The two labs share two lineages, and one isolate of each is a stranger. */
const range = (from: number, count: number) => Array.from({ length: count }, (_, index) => from + index);
const NORTH = { "north-1": [1, 2], "north-2": [...range(20, 30), 3], "north-3": range(60, 25) };
const SOUTH = {
  "south-1": [1, 4, 210],
  "south-2": [1, 2],
  "south-3": [...range(20, 30), 5, 6, 7],
  "south-4": range(100, 25),
};

/** SNPs lie in the middle of each thousand bases, and contigs end between them, so no SNP is lost in a gap. */
function draft(snps: number[], seed: number): string {
  const genome = Array.from(REFERENCE);
  for (const site of snps.map((snp) => 1000 * snp + 500))
    genome[site] = NEXT_BASE[REFERENCE.charAt(site)] ?? "";
  const bases = genome.join("");
  const cuts = range(0, CONTIGS).map((index) => 1000 * (seed + 31 * index));
  // The chromosome is a circle, so its last contig runs on through the reference's start.
  const circle = bases.slice(0, CHROMOSOME).repeat(2);
  const contigs = cuts.map((cut, index) =>
    circle.slice(cut + 40, cuts[index + 1] ?? CHROMOSOME + 1000 * seed),
  );
  return fasta(
    [bases.slice(CHROMOSOME), ...contigs].reverse().map((contig, index) => ({
      name: `NODE_${index + 1}_length_${contig.length}`,
      bases: (index + seed) % 2 === 0 ? contig : otherStrand(contig),
    })),
  );
}

async function folderOf(name: string, isolates: Record<string, number[]>, firstSeed: number) {
  const folder = test.info().outputPath(name);
  await mkdir(folder, { recursive: true });
  for (const [index, [isolate, snps]] of Object.entries(isolates).entries())
    await writeFile(join(folder, `${isolate}.fasta`), draft(snps, firstSeed + 3 * index));
  return folder;
}

test("two labs go from folders of draft assemblies to their clusters", async ({ a, b }) => {
  const reference = fasta([
    { name: "chromosome", bases: REFERENCE.slice(0, CHROMOSOME) },
    { name: "plasmid", bases: REFERENCE.slice(CHROMOSOME) },
  ]);
  await a.propose("Linked isolates, from genomes");
  await a.checkScreen("upload-drafts");
  await a.uploadFolder(await folderOf("north", NORTH, 9));
  await expect(a.page.getByRole("group", { name: "Your records" })).toContainText("north3 samples");
  await a.uploadPanel("Upload a reference", "reference.fasta", reference);
  await a.number("Most sequences from them").fill("4");
  await expect(a.page.getByRole("table", { name: "Coverage" })).toContainText(/north-\d99/);
  await a.tick("Share only the names of linked records");
  await a.checkScreen("propose-drafts");

  await b.read(await a.invite());
  await expect(b.page.getByText("See the public reference: 220,000 bases")).toBeVisible();
  await b.dropFolder(await folderOf("south", SOUTH, 14));
  await expect(b.page.getByRole("table", { name: "Coverage" })).toContainText(/south-\d99/);
  await b.tick("Share only the names of linked records");
  await b.button("Accept and compare").click();

  for (const tab of [a, b]) {
    await expect(tab.page.getByText("For 3 of 12 pairs")).toBeVisible();
    const pictures = tab.page.getByRole("img", { name: /^Cluster / });
    await expect(pictures).toHaveCount(2);
    const members = await pictures.evaluateAll((all) =>
      all.map(({ ariaLabel }) => ariaLabel?.match(/(north|south)-\d/g)?.sort()),
    );
    expect(members.sort()).toEqual([
      ["north-1", "south-1", "south-2"],
      ["north-2", "south-3"],
    ]);
  }
  await a.checkScreen("clusters-of-drafts");
  const links = (await a.download("Table (TSV)")).trimEnd().split("\n").slice(1);
  expect(links.map((row) => row.match(/(north|south)-\d|\d+$/g)?.join(" ")).sort()).toEqual([
    "north-1 south-1 3",
    "north-1 south-2 0",
    "north-2 south-3 4",
  ]);
});
