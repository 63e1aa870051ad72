import { expect } from "@playwright/test";
import { test } from "./fixtures";
import type { LabTab } from "./LabTab";
import { fasta, NEXT_BASE } from "./outbreak";
import { randomDna } from "./sequences";

const north = (number: number) => `2026-LI${1040 + number}-0_S${number}_L001`;
const south = (number: number) => `hLM/Generated/SOUTH-${2200 + number}/2026`;

/** An isolate that differs from the outbreak's first at these sites. */
const isolate = (name: string, ...sites: number[]) => ({
  name,
  bases: randomDna(2000, 11).replace(/./g, (base, site: number) =>
    sites.includes(site) ? (NEXT_BASE[base] ?? base) : base,
  ),
});
const stretch = (first: number, count: number) =>
  Array.from({ length: count }, (_, site) => first + 9 * site);

/** Of ours, the second is 4 SNPs from the first and 6 from theirs, so only our own link brings it in. */
const NORTH = [
  isolate(north(1)),
  isolate(north(2), ...stretch(100, 4)),
  isolate(north(3), ...stretch(900, 20)),
  isolate(north(4), ...stretch(900, 21)),
];
const SOUTH = [
  isolate(south(1), 300, 400),
  isolate(south(2), 300, 400),
  isolate(south(3), ...stretch(1400, 20)),
];

const tableOf = (records: { name: string }[], month: string) =>
  "Isolate;Sampled;Source;Patient\n" +
  records
    .map(
      ({ name }, row) =>
        `${name};0${row + 1}/${month}/2026;${row % 2 ? "food" : "clinical"};case-${month}-${row}\n`,
    )
    .join("");

/** Uploads a dataset as a script does, and its metadata as a person does. */
async function bring(tab: LabTab, records: typeof NORTH, month: string) {
  const reply = await tab.page.request.post(`${tab.lab.url}/api/v1/datasets?name=Surveillance`, {
    data: fasta(records),
    ...tab.asScript(),
  });
  const { id } = (await reply.json()) as { id: string };
  await tab.page.goto(`${tab.lab.url}/#/datasets/${id}`);
  await tab.uploadPanel("Add a table of metadata", "isolates.csv", tableOf(records, month));
  await expect(tab.page.getByText("Which comes first, the day or the month?")).toBeVisible();
  await tab.checkScreen("date-question");
  await tab.button("Day first: 03/04 is 3 April").click();
  await expect(tab.page.getByRole("table", { name: "Metadata" })).toContainText(`2026-${month}-02`);
  return id;
}

async function join(tab: LabTab) {
  await tab.choose("Library");
  await tab.page.getByRole("button", { name: /^Surveillance/ }).click();
  await tab.select("Your node syncs by itself", "Never");
  for (const box of ["Share only the names", "Sampled", "Report clusters"]) await tab.tick(box);
  await tab.checkScreen("join-with-columns");
  await tab.button("Join").click();
  await expect(tab.heading("Your part")).toBeVisible();
}

test("a sync leads to a named cluster with its tree and dates, and on to the report of what changed", async ({
  a,
  b,
}) => {
  await bring(a, NORTH, "03");
  await bring(b, SOUTH, "04");
  await a.draftNetwork("Foodborne", b);
  await a.button("Make the network").click();
  await b.read(await a.field("Invitation").inputValue());
  await a.link("Join with your own dataset").click();
  await join(a);
  await join(b);
  await a.button("Sync now").click();
  await expect(a.step("Clusters")).toContainText("1 cluster spans labs");

  await b.tick("Source");
  const outgoing = b.page.getByRole("table", { name: `To ${a.lab.name}`, exact: true });
  await expect(outgoing.locator("tbody tr")).toHaveText([
    `${south(1)}2026-04-01clinical`,
    `${south(2)}2026-04-02food`,
  ]);
  await b.checkScreen("what-you-share");

  await a.link("All clusters").click();
  const listed = a.page.getByRole("list", { name: "Clusters" }).getByRole("link");
  await expect(listed).toHaveCount(2);
  await a.checkScreen("cluster-list");
  await listed.filter({ hasText: b.lab.name }).click();
  const tree = a.page.getByRole("img", { name: /^A tree of 4 records/ });
  for (const name of [north(1), north(2), south(1), south(2)])
    await expect(tree.locator("text", { hasText: name })).toBeVisible();
  // Their two are identical, which this lab cannot know.
  await expect(tree.locator(".distance")).toHaveText(["2", "2", "4"]);
  await expect(a.page.getByRole("img", { name: /^Records by/ })).toHaveAccessibleName(/Mar 2026.*2026/);
  await expect(a.step("Members")).toContainText("2026-04-02");
  await expect(a.step("Members")).not.toContainText("case-04");
  await a.field("Label").fill("Soft cheese <spring>");
  await a.select("Status", "Watching");
  await a.button("Save").click();
  await expect(a.heading("Soft cheese <spring>")).toBeVisible();
  await a.checkScreen("cluster");
  expect((await a.download("Nodes (TSV)")).trimEnd().split("\n")).toHaveLength(1 + 4);

  await a.link("Clusters of Foodborne").click();
  await a.link("What changed").click();
  await expect(a.page.getByText("2 clusters changed: 2 new")).toBeVisible();
  await a.checkScreen("what-changed");
  const report = await a.download("Report (HTML)");
  expect(report).toContain("Soft cheese &lt;spring&gt;");
  expect(report).toContain(north(2));
  expect(report).not.toContain("case-03");

  await a.link("All clusters").click();
  await a.choose("The network’s");
  await expect(listed).toHaveText([/4 records/]);
  await a.checkScreen("coordinators-clusters");

  // Later tests find no network's links on these nodes.
  await a.link("Foodborne").click();
  await a.confirm("Leave");
  await expect(a.page.getByText("Left", { exact: true })).toBeVisible();
});
