import { expect } from "@playwright/test";
import { test } from "./fixtures";
import type { LabTab } from "./LabTab";
import { compareSites, fasta, isolates, type Isolate } from "./outbreak";

const links = (tab: LabTab) => tab.page.getByRole("list", { name: "Links" }).getByRole("listitem");
const member = (tab: LabTab, name: string) =>
  tab.page.getByRole("list", { name: "Members" }).locator("> li", { hasText: name });

async function join(tab: LabTab, records: Isolate[]) {
  await tab.upload("collection.fasta", fasta(records));
  await tab.tick("Share only the names of linked records");
  await tab.select("Your node syncs by itself", "Never");
  await expect(tab.button("Join")).toBeEnabled();
  await tab.checkScreen("join-network");
  await tab.button("Join").click();
  await expect(tab.heading("Your part")).toBeVisible();
}

test("a network is made, joined and synced, and its pages follow a withdrawal and a new roster", async ({
  a,
  b,
  demo,
}) => {
  const [north, south] = [isolates("north", 5, 2000, 5), isolates("south", 4, 2000, 6)];
  const close = (ours: Isolate[]) =>
    ours.flatMap((one) => south.filter((other) => compareSites(one, other).snps <= 5)).length;

  await a.draftNetwork("Listeria", b);
  await a.checkScreen("make-network");
  await a.button("Make the network").click();
  const invitation = await a.field("Invitation").inputValue();
  await a.checkScreen("network-made");
  await a.link("Join with your own dataset").click();
  await join(a, north);

  // The page for one comparison passes it on.
  await b.read(invitation);
  await expect(b.term("The coordinator")).toContainText(a.lab.name);
  await join(b, south);
  await b.button("Sync now").click();
  await expect(b.step("Sync")).toContainText(/Finished.*20 pairs/);
  for (const [tab, other] of [
    [a, b],
    [b, a],
  ] as const) {
    await expect(links(tab)).toHaveCount(close(north));
    await expect(links(tab).first()).toContainText(/(north|south)-\d and (north|south)-\d.*\d SNP/);
    await expect(member(tab, other.lab.name)).toContainText(/Reached.*0 pairs left.*B.*Up to date/);
  }
  await b.checkScreen("network");

  await a.link("collection.fasta").click();
  await a.link("north-1").click();
  await expect(a.step("What was disclosed")).toContainText(b.lab.name);
  await a.confirm("Withdraw");
  await expect(a.heading("This record has been withdrawn")).toBeVisible();
  await a.go("Networks");
  await a.checkScreen("networks");
  await a.link("Listeria").click();
  await a.button("Sync now").click();
  expect(close(north.slice(1))).toBeLessThan(close(north));
  await expect(links(b)).toHaveCount(close(north.slice(1)));
  // A sync that still runs would take the next one's place.
  await expect(a.step("Sync")).toContainText("Finished");

  await b.button("Pause").click();
  await expect(b.button("Resume")).toBeVisible();
  await expect(b.button("Sync now")).toBeDisabled();
  await a.button("Sync now").click();
  await expect(member(a, b.lab.name)).toContainText("Paused by them");
  await expect(a.step("Sync")).toContainText("Partly done");
  await a.checkScreen("member-paused");
  await b.button("Resume").click();
  await expect(b.button("Pause")).toBeVisible();
  await b.page.getByText("Move your limits").click();
  await expect(b.number("First records")).toHaveValue("10000");
  await b.page.getByText("Change the schedule").click();
  await b.select("Your node syncs by itself", "Every 7 days");
  await b.button("Save the schedule").click();
  await expect(b.step("Sync")).toContainText("Next scheduled sync");

  const headers = { Authorization: `Bearer ${demo.helper.token}` };
  const reply = await a.page.request.get(`${demo.helper.url}/api/v1/node`, { headers });
  const third = (await reply.json()) as { fingerprint: string; peerUrl: string };
  await a.page.getByText("Add members").click();
  await a.field("New members").fill(`Lab C, ${third.fingerprint}, ${third.peerUrl}`);
  await a.button("Sign the new roster").click();
  await expect(b.step("The roster has changed")).toContainText("Lab C");
  await b.checkScreen("roster-changed");
  await b.confirm("Consent");
  await expect(b.step("The roster has changed")).toBeHidden();
  await b.button("Sync now").click();
  await expect(member(b, "Lab C")).toContainText("Has not joined");
  await expect(b.step("Sync")).toContainText(/Partly done.*done with 1 of 2 members/);
  await expect(a.step("Sync")).toContainText("Partly done");
  await b.checkScreen("member-not-joined");

  await member(a, "Lab C").locator("summary").click();
  await a.field("New key").fill("c".repeat(64));
  await a.confirm("Sign the change");
  await expect(b.step("The roster has changed")).toContainText(/1 new key.*cccc/);
  await b.checkScreen("new-key");

  await expect(a.field("New key")).toBeHidden();
  await member(a, b.lab.name).locator("summary").click();
  await a.checkScreen("edit-member");
  await a.confirm("Remove");
  await expect(b.page.getByText("Removed", { exact: true })).toBeVisible();
  await expect(links(a)).toHaveCount(0);
  await b.checkScreen("removed");
  await a.confirm("Leave");
  await expect(a.page.getByText("Left", { exact: true })).toBeVisible();
});
