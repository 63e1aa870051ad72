import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { fasta, isolates } from "./outbreak";

test("a record is renamed, replaced and withdrawn, and what was disclosed about it stays listed", async ({
  a,
  b,
}) => {
  const ward = isolates("ward", 4, 300, 7);
  const names = () => a.step("Records").first().getByRole("link");
  const disclosures = a.page.getByRole("list", { name: "Disclosures" }).getByRole("listitem");
  await a.propose("Linked isolates, from genomes");
  await a.upload("ward.fasta", fasta(ward));
  await a.tick("Share only the names of linked records");
  await b.read(await a.invite());
  await b.upload("twin.fasta", fasta(ward.slice(0, 1).map(({ bases }) => ({ name: "twin", bases }))));
  await b.button("Accept and compare").click();
  await expect(a.page.getByText(/^For \d of 4 pairs/)).toBeVisible();

  await a.go("Datasets");
  await a.link("ward.fasta").click();
  await a.link("ward-4").click();
  await expect(disclosures).toHaveText([/^Lab B.*close pairs.*They did not get its name\.$/]);
  await a.link("ward.fasta").click();
  await a.link("ward-1").click();
  await disclosures.getByText("1 pair").click();
  await expect(disclosures).toHaveText([/^Lab B.*They got its name.*their record 1 \(0\)/]);
  expect(await a.download("Disclosures (TSV)")).toContain(await b.key());
  await a.checkScreen("record");
  const withdrawn = a.page.url();

  await a.link("ward.fasta").click();
  await a.link("ward-2").click();
  await a.field("Name").fill("<b>bed 7</b>");
  await a.button("Rename").click();
  await expect(a.heading("<b>bed 7</b>")).toBeVisible();
  await a.giveFile("corrected.fasta", fasta(isolates("rerun", 1, 290, 8)));
  await a.confirm("Replace");
  await expect(a.page.getByText("290 bases")).toBeVisible();
  await expect(a.heading("<b>bed 7</b>")).toBeVisible();

  await a.link("ward.fasta").click();
  await a.tick("Tick ward-1");
  await a.button("Withdraw").click();
  await a.checkScreen("withdraw");
  await a.button("Go back").click();
  await a.confirm("Withdraw");
  await expect(names()).toHaveText(["ward-3", "ward-4", "<b>bed 7</b>"]);

  await a.giveFile("again.fasta", fasta([...ward.slice(2, 3), ...isolates("ward", 5, 280, 9).slice(3)]));
  await expect(a.step("Add records").getByRole("alert")).toContainText("ward-4");
  await a.checkScreen("known-names");
  await a.confirm("Replace the stored records");
  await expect(a.step("Add records")).toContainText("Added 1 record. Replaced 1 record. Skipped 1");
  await expect(names()).toHaveText(["ward-3", "<b>bed 7</b>", "ward-4", "ward-5"]);

  await a.number("Days to keep a record").fill("30");
  await a.confirm("Save the period");
  await expect(a.step("Retention")).toContainText("30 days after it was added");
  await a.checkScreen("retention");

  await a.page.goto(withdrawn);
  await expect(a.heading("This record has been withdrawn")).toBeVisible();
  await expect(disclosures).toHaveText([/^Lab B.*They got its name/]);
  await expect(a.page.getByText("ward-1")).toBeHidden();
  await a.checkScreen("withdrawn");
});
