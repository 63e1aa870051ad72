import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { test } from "./fixtures";
import type { LabTab } from "./LabTab";
import { compareSites, fasta, isolates, type Isolate } from "./outbreak";

const everyPair = (ours: Isolate[], theirs: Isolate[]) =>
  ours.flatMap((own) => theirs.map((their) => ({ own, their, ...compareSites(own, their) })));
const rows = (tab: LabTab) => tab.page.getByRole("table", { name: "Pairs" }).locator("tbody tr");
const cursor = (tab: LabTab) => tab.page.getByRole("gridcell");

/** The cells that the heat map paints in its strongest shade, as "row column". */
async function strongestCells(tab: LabTab) {
  const path = await tab.page.locator("path[data-strength='4']").getAttribute("d");
  return [...(path ?? "").matchAll(/M(\d+) (\d+)/g)].map(([, column, row]) => `${row} ${column}`).sort();
}

test("an outbreak grid passes no failed genome, and shows only the names that were shared @slow", async ({
  a,
  b,
}) => {
  const ours = isolates("north", 12, 400, 1);
  const theirs = [...isolates("south", 17, 400, 2), { name: "<i>failed</i>", bases: "N".repeat(400) }];
  const close = everyPair(ours, theirs).filter(({ snps, sites }) => snps <= 5 && sites >= 200);
  await a.go("Propose");
  await a.askWithinFiveSnps();
  await a.upload("north.fasta", fasta(ours));
  await expect(a.number("Fewest sites")).toHaveAttribute("placeholder", "200");
  await a.number("Most sequences from them").fill("1");
  await expect(a.page.getByRole("note").filter({ hasText: "only one record" })).toBeVisible();
  await a.number("Most sequences from them").fill("18");
  await a.tick("number of sites compared");
  await expect(a.term("What stays private")).toContainText("Your record names stay private");

  await b.read(await a.invite());
  await b.upload("south.fasta", fasta(theirs));
  await expect(b.page.getByRole("note").filter({ hasText: "<i>failed</i>" })).toBeVisible();
  await b.tick("Share my record names");
  await expect(b.term("They learn")).toContainText("The names of your records");
  await b.button("Accept and compare").click();

  await expect(a.page.getByText(`For ${close.length} of 216 pairs`)).toBeVisible();
  expect(await strongestCells(a)).toEqual(
    close.map(({ own, their }) => `${ours.indexOf(own)} ${theirs.indexOf(their)}`).sort(),
  );
  await expect(rows(a).first()).toContainText(
    new RegExp(`^${close[0]?.own.name} .*${close[0]?.their.name} .*400Yes$`),
  );
  await a.checkScreen("outbreak");
  await a.page.getByRole("grid").press("End");
  await expect(cursor(a)).toHaveAccessibleName(
    "north-1 and <i>failed</i>: not within the threshold, 0 sites compared",
  );
  await a.button("Sites").click();
  await expect(rows(a).first()).toContainText(/<i>failed<\/i>.*0No$/);
  expect(await a.download("Matrix (TSV)")).toMatch(/\tsouth-1\tsouth-2\t.*\nnorth-1\t/);

  await expect(cursor(b)).toHaveAccessibleName(/^south-1 and Record 1: /);
  await expect(b.page.locator("main")).not.toContainText("north-");
});

test("each lab sees which records are nearest, and no distance @slow", async ({ a, b }) => {
  const [ours, theirs] = [isolates("ward", 3, 200, 5), isolates("farm", 9, 200, 6)];
  const nearest = ours.flatMap((own, row) =>
    everyPair([own], theirs)
      .sort((first, second) => first.snps - second.snps)
      .slice(0, 2)
      .map(({ their }) => [row, theirs.indexOf(their)]),
  );
  await a.propose("Linked isolates, from genomes");
  await a.upload("ward.fasta", fasta(ours));
  await a.openMoreOptions();
  await a.choose("The nearest");
  await a.number("How many nearest").fill("2");
  await a.number("Most sequences from them").fill("9");
  await a.tick("Share my record names");
  await b.read(await a.invite());
  await expect(b.term("They learn")).toContainText("which 2 of your sequences are nearest to each of their");
  await b.upload("farm.fasta", fasta(theirs));
  await b.button("Accept and compare").click();

  await expect(rows(a)).toHaveCount(6);
  await expect(a.page.getByRole("columnheader")).toHaveText(["Yours", "Theirs"]);
  expect(await strongestCells(a)).toEqual(nearest.map((cell) => cell.join(" ")).sort());
  await expect(rows(b).first()).toContainText(/^farm-.*ward-/);
  expect(await strongestCells(b)).toEqual(nearest.map((cell) => cell.reverse().join(" ")).sort());
  await b.checkScreen("nearest");
});

/** A sample carries a variant at each multiple of its step, up to 600. */
function vcf(reference: string, contig: string, steps: Record<string, number>) {
  const header = `#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT ${Object.keys(steps).join(" ")}`;
  const sites = Array.from({ length: 600 }, (_, index) => {
    const calls = Object.values(steps).map((step) => ((index + 1) % step === 0 ? "0/1" : "0/0"));
    return `${contig} ${index + 1} . A C . PASS . GT ${calls.join(" ")}`;
  });
  return ["##fileformat=VCFv4.2", `##reference=${reference}`, header, ...sites, ""]
    .join("\n")
    .replaceAll(" ", "\t");
}

test("two VCF samples count their shared variants, once another reference is acknowledged @slow", async ({
  a,
  b,
}) => {
  await a.go("Datasets");
  await a.upload("family.vcf.gz", gzipSync(vcf("/refs/hs37d5.fa", "7", { mother: 2, child: 5 })));
  await expect(a.page.getByText("VCF · 2 samples of 300 and 120 variants · reference GRCh37")).toBeVisible();
  await a.link("Propose a comparison").click();
  await expect(a.page.getByRole("radio", { name: "Shared variants" })).toBeChecked();
  await a.page.getByText("Pick samples").click();
  await a.page.getByRole("checkbox", { name: /^child/ }).uncheck();
  await expect(a.number("From position")).toHaveCount(0);
  await expect(a.term("What is measured")).toContainText("“GRCh37”");

  await b.read(await a.invite());
  await expect(b.term("You learn")).toContainText("1 sample of up to 512 variants");
  await b.paste("Not variants", "ACGT");
  await expect(b.page.getByRole("alert")).toContainText("compares VCF files");
  await b.button("Change").click();
  await b.upload("patient.vcf", vcf("hg38", "chr7", { patient: 3 }));
  await expect(b.page.getByRole("alert")).toContainText(/GRCh38.*GRCh37|GRCh37.*GRCh38/);
  await expect(b.button("Accept and compare")).toBeDisabled();
  await b.tick("I understand");
  await b.checkScreen("variants");
  await b.button("Accept and compare").click();
  for (const tab of [a, b]) await expect(tab.figure()).toHaveText("100 variants");
});
