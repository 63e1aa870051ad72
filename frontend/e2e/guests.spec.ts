import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { distance } from "fastest-levenshtein";

import { nodeAdministrator } from "./envelopes";
import { test } from "./fixtures";
import { expectLittleTraffic, expectSplit, expectUnsent } from "./guestTraffic";
import { randomDna } from "./sequences";
import { OTHER_HOST } from "./RecordingProxy";

const FIRST = randomDna(1000, 81);
const SECOND = FIRST.slice(20, 600) + randomDna(70, 82) + FIRST.slice(650);
const ANSWER = `${distance(FIRST, SECOND)} edits`;

test("a lab invites a guest, who closes the tab and comes back for the result", async ({
  a,
  demo,
  newGuest,
}) => {
  await a.propose("Two sequences");
  await a.paste("Reference strain", FIRST);
  await a.choose("A guest");
  await expect(a.field("The helper’s address")).toHaveValue(demo.helper.url);
  await expect(a.page.getByText("Share my record names")).toBeHidden();
  await a.checkScreen("invite-guest");
  await a.button("Create the invitation").click();
  const link = await a.field("Invitation link").inputValue();

  let guest = await newGuest();
  await guest.page.goto(link);
  await expect(guest.term("The lab that invites you")).toContainText(a.lab.name);
  await expect(guest.term("Your helper")).toContainText(new URL(demo.helper.url).host);
  await expect(guest.term("Whom you trust")).toContainText(/not to collude.*serves this page.*as written/);
  await guest.giveFile("isolates.fasta.gz", gzipSync(`>patient-1\nACGT\n>patient-2\n${SECOND}\n`));
  await expect(guest.problem()).toContainText("allow 1 sequence, and 2 are picked");
  await guest.page.getByRole("checkbox", { name: "patient-1" }).uncheck();
  await guest.checkScreen("guest-invited");
  await guest.button("Accept and compare").click();
  await guest.page.getByText("Come back from another browser").click();
  const returnLink = await guest.field("Return link").inputValue();

  guest = await guest.reopened();
  await expect(a.figure()).toHaveText(ANSWER);
  await expect(a.term("The guest’s helper")).toContainText(demo.helper.name);
  await guest.page.goto(link);
  await expect(guest.figure()).toHaveText(ANSWER);
  await guest.checkScreen("guest-result");

  await expectSplit(guest.proxy, SECOND, [
    await nodeAdministrator(demo, a.lab),
    await nodeAdministrator(demo, demo.helper),
  ]);
  expectUnsent(guest.proxy, link, "secret");
  expectUnsent(guest.proxy, returnLink, "resume");
  expect(guest.proxy.exchanges.filter(({ sent }) => /patient-|isolates/.test(sent))).toEqual([]);
  expect(guest.proxy.exchanges.filter(({ url }) => !url.startsWith(demo.helper.url))).toEqual([]);
  expect(await guest.page.context().cookies()).toEqual([]);
  expectLittleTraffic("A lab's guest", guest.proxy, SECOND.length);

  const elsewhere = await newGuest();
  await elsewhere.page.goto(returnLink);
  await expect(elsewhere.figure()).toHaveText(ANSWER);
  await elsewhere.confirm("Forget this comparison");
  await expect(elsewhere.heading("Name two helpers")).toBeVisible();
  await elsewhere.page.goto(returnLink);
  await expect(elsewhere.problem()).toContainText("says:");
  await expect(elsewhere.figure()).toBeHidden();
});

test("two guests compare through two helpers, with the page on a host of its own", async ({
  demo,
  newGuest,
}) => {
  const [first, second] = [await newGuest(), await newGuest()];
  await first.page.goto(OTHER_HOST);
  await first.nameHelpers(demo.helper.url, demo.labs[1].url);
  await first.paste(FIRST.toLowerCase());
  await first.button("Review the terms").click();
  await expect(first.term("The other guest’s helper")).toContainText(demo.labs[1].name);
  await first.checkScreen("guest-start");
  await first.button("Agree and create the link").click();
  const link = await first.field("Invitation link").inputValue();
  expect(link.startsWith(`${OTHER_HOST}#`)).toBe(true);
  await first.checkScreen("guest-link");

  await second.accept(link, SECOND);
  await expect(second.figure()).toHaveText(ANSWER);
  await expect(first.figure()).toHaveText(ANSWER);

  const nodes = await Promise.all([
    nodeAdministrator(demo, demo.helper),
    nodeAdministrator(demo, demo.labs[1]),
  ]);
  for (const [who, { proxy }, sequence] of [
    ["The proposing guest", first, FIRST],
    ["The responding guest", second, SECOND],
  ] as const) {
    await expectSplit(proxy, sequence, nodes);
    expectUnsent(proxy, link, "secret");
    expectLittleTraffic(who, proxy, sequence.length);
  }
});

test("weak terms stop both guests until each has ticked what is at stake", async ({ demo, newGuest }) => {
  const [first, second] = [await newGuest(), await newGuest()];
  await first.page.goto(OTHER_HOST);
  await first.nameHelpers(demo.helper.url, demo.labs[1].url);
  await first.paste(FIRST);
  await first.choose("Linked isolates, from genomes");
  await first.openMoreOptions();
  await expect(first.number("Fewest sites called in both")).toHaveAttribute("placeholder", "500");
  await first.number("Fewest sites called in both").fill("10");
  await first.button("Review the terms").click();
  await expect(first.button("Agree and create the link")).toBeDisabled();
  await first.tick("I understand this");
  await first.button("Agree and create the link").click();

  await second.page.goto(await first.field("Invitation link").inputValue());
  await second.giveFile("isolate.fasta", `>isolate\n${FIRST}\n`);
  await expect(second.button("Change")).toBeVisible();
  await expect(second.button("Accept and compare")).toBeDisabled();
  await second.checkScreen("guest-weak-terms");
  await second.tick("I understand this");
  await second.button("Accept and compare").click();
  await expect(second.page.getByText("checked its seal")).toBeVisible();

  await second.link("Take part as a guest").click();
  await expect(second.link("isolate.fasta")).toContainText(/SNP distance, with another guest.*Finished/);
  await second.checkScreen("guest-list");
});

// This guest has the most traffic for each symbol: it talks to both nodes, with preflights, about a short sequence.
test("a guest that waits for days stays within its traffic @slow", async ({ demo, newGuest }) => {
  const [first, second] = [await newGuest(), await newGuest()];
  const [ours, theirs] = [FIRST.slice(0, 10), SECOND.slice(0, 10)];
  first.proxy.answersAtOnce = true;
  await first.page.clock.install();
  const link = await first.propose(demo, ours);
  await expect(async () => {
    await first.page.clock.fastForward("24:00:00");
    await expect(first.page.getByText("no longer checks by itself")).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0] });

  await second.accept(link, theirs);
  await expect(second.figure()).toHaveText(`${distance(ours, theirs)} edits`);
  await first.button("Check now").click();
  await expect(first.figure()).toHaveText(`${distance(ours, theirs)} edits`);
  expectLittleTraffic("A proposing guest after all its polls", first.proxy, ours.length);
});

test("a guest cancels, which ends its link and empties its browser @slow", async ({ demo, newGuest }) => {
  const guest = await newGuest();
  const link = await guest.propose(demo, "ACGT");
  await guest.confirm("Cancel and forget");
  await expect(guest.heading("Name two helpers")).toBeVisible();
  expect(await guest.page.evaluate(() => localStorage.length)).toBe(0);
  await guest.page.goto(link);
  await expect(guest.problem()).toContainText(/withdr|cancel/i);
});
