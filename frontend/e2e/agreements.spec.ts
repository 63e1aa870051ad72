import { expect } from "@playwright/test";
import { test } from "./fixtures";
import type { LabTab } from "./LabTab";
import { compareSites, fasta, isolates } from "./outbreak";

const links = (tab: LabTab) => tab.page.getByRole("list", { name: "Links" }).getByRole("listitem");
const queries = (tab: LabTab) => tab.page.getByRole("list", { name: "Queries" }).getByRole("listitem");

test("a lab offers its collection, and its partner's queries show their use and their new links", async ({
  a,
  b,
}) => {
  const [held, queried] = [isolates("held", 6, 2000, 3), isolates("new", 3, 2000, 4)];
  const close = (some: typeof held) =>
    some.flatMap((one) => queried.filter((other) => compareSites(one, other).snps <= 5)).length;
  const [first, later] = [held.slice(0, 4), held.slice(4)];

  await a.go("Agreements");
  await a.link("Offer your collection").click();
  await a.choose("Linked isolates, from genomes");
  await a.upload("collection.fasta", fasta(first));
  await a.tick("Share only the names of linked records");
  await a.field("Their key").fill(await b.key());
  await a.number("New records from them").fill("3");
  await a.field("Label").fill("Regional surveillance");
  await expect(a.step("Set your limits and offer")).toContainText(/invent/);
  await a.checkScreen("offer-agreement");
  await a.button("Offer the agreement").click();

  // The page for one comparison passes it on.
  await b.read(await a.field("Invitation").inputValue());
  await expect(b.term("Their offer")).toContainText(/4 records today.*3 new records of yours a week/);
  await expect(b.step("Read and decide")).toContainText(/invent/);
  await b.number("New records from them").fill("1");
  await b.checkScreen("join-agreement");
  await b.button("Join").click();
  await b.upload("tonight.fasta", fasta(queried));
  await b.button("Compare the new pairs").click();
  await expect(queries(b).first()).toContainText(/12 pairs.*Finished/);
  await expect(links(b)).toHaveCount(close(first));
  await b.button("Mark all as seen").click();
  await expect(links(b).filter({ hasText: /New$/ })).toHaveCount(0);

  await expect(a.page.getByText("in the last 7 days: 3 of 3")).toBeVisible();
  const dataset = (await a.link("4 records").getAttribute("href"))?.replace("#", "");
  await a.page.request.post(`${a.lab.url}/api/v1${dataset}/records`, { data: fasta(later), ...a.asScript() });
  await b.button("Compare the new pairs").click();
  await expect(queries(b).first()).toContainText(/ 3 pairs.*Partly done/);
  await expect(b.step("Use")).toContainText("Your weekly limit holds back 1 record");
  await b.page.getByText("Move your limits").click();
  await b.checkScreen("records-waiting");
  await b.number("New records from them").fill("2");
  await b.button("Save").click();
  await expect(b.page.getByText("Saved.")).toBeVisible();
  await b.button("Compare the new pairs").click();
  await expect(queries(b).first()).toContainText(/ 3 pairs.*Finished/);
  await expect(links(a)).toHaveCount(close(held));
  await a.checkScreen("agreement");

  await b.go("Agreements");
  await expect(b.link("Agreement with")).toContainText(
    `2 of 2 new records this week${close(later)} new link`,
  );
  await b.checkScreen("agreements");
  await b.tick("Only the new links");
  await expect(links(b)).toHaveCount(close(later));
  expect((await b.download("Links (TSV)")).trimEnd().split("\n")).toHaveLength(1 + close(later));

  await b.link("Agreement with").click();
  await expect(b.page.getByRole("img", { name: /^Cluster .*new-\d/ }).first()).toHaveAccessibleName(
    /held-\d/,
  );
  await b.confirm("Revoke");
  await expect(a.page.getByText("Revoked by them")).toBeVisible();
});
