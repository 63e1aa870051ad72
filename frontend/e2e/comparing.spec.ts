import type { ExampleList, Preview } from "@client";
import { expect } from "@playwright/test";
import { distance } from "fastest-levenshtein";
import { test } from "./fixtures";
import type { LabTab } from "./LabTab";
import { exampleBases, randomDna } from "./sequences";

const inEdits = (first: string, second: string) => `${distance(first, second).toLocaleString("en")} edits`;

async function loadExample(tab: LabTab, index: number): Promise<string> {
  const reply = await tab.page.request.get(`${tab.lab.url}/api/v1/examples`);
  const example = ((await reply.json()) as ExampleList).items[index];
  if (!example) throw new Error(`The node has no example ${index}`);
  await tab.example(example.name);
  return exampleBases(example.key);
}

test("two labs learn the edit distance of the example genes, and keep a receipt", async ({ a, b }) => {
  for (const { page, lab } of [a, b]) await expect(page).toHaveTitle(`${lab.name} · Blindstrand`);
  // Polling would hide a dead events socket, so the test listens to it too.
  const events: string[] = [];
  a.page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => events.push(String(payload))),
  );
  await a.page.reload();
  await a.go("This node");
  const fingerprint = await a.step("How other labs see you").locator("code").innerText();
  await a.propose("Two sequences");
  await a.choose("Examples");
  await a.checkScreen("propose");
  const ours = await loadExample(a, 0);
  const invitation = await a.invite();
  await a.checkScreen("invitation");

  await b.read(invitation);
  await expect(b.term("The other lab")).toContainText(a.lab.name);
  await expect(b.term("The other lab")).toContainText(fingerprint);
  await expect(b.term("You learn")).toContainText(`${ours.length.toLocaleString("en")} bases`);
  await expect(b.button("Accept and compare")).toBeDisabled();
  const theirs = await loadExample(b, 1);
  await expect(b.term("Network traffic")).toContainText(/\d [MG]B/);
  await expect(b.term("Network traffic")).toContainText(/on a network of [\d,]+ Mbit\/s/);
  await b.checkScreen("answer");
  await b.button("Accept and compare").click();

  await expect(b.figure()).toHaveText(inEdits(ours, theirs));
  await expect(a.figure()).toHaveText(inEdits(ours, theirs));
  await expect.poll(() => events.join()).toContain('"state":"succeeded"');
  await a.checkScreen("result");
  expect(await a.download("Table (TSV)")).toContain(`\t${distance(ours, theirs)}\n`);
  expect(JSON.parse(await a.download("JSON"))).toMatchObject({
    result: { pairs: [{ value: distance(ours, theirs) }] },
  });
  const receipt = await a.download("Signed receipt");
  await a.go("Comparisons");
  await expect(a.page.getByRole("listitem").first()).toContainText(inEdits(ours, theirs));

  await b.go("This node");
  await expect(b.step("Partners")).toContainText(fingerprint);
  await b.checkScreen("node");
  await b.go("Check a receipt");
  await b.giveFile("forged.json", receipt.replace(/\.eyJ/, ".eyK"));
  await expect(b.page.getByRole("alert")).toContainText("changed after signing");
  await b.giveFile("receipt.json", receipt);
  await expect(b.step("Both signatures hold")).toContainText(fingerprint);
  await expect(b.figure()).toHaveText(inEdits(ours, theirs));
  await b.checkScreen("receipt");
});

test("picked records make a table for the one lab that is due it, and markup stays text @slow", async ({
  a,
  b,
}) => {
  const markup = "<img/src=x/onerror=alert(1)>";
  // No file system has a slash in a name, and the page takes one for a folder.
  const file = "<b>&<img src=x onerror=alert(1)>.fasta";
  const [first, second, theirs] = [randomDna(60, 1), randomDna(90, 2), randomDna(70, 3)];
  await a.propose("Two sequences");
  await a.upload(file, `>${markup}\n${first}\n>left-out\nACGT\n>second\n${second}\n`);
  await a.page.getByText("Pick records or a region").click();
  await a.page.getByRole("checkbox", { name: "left-out" }).uncheck();
  await a.openMoreOptions();
  await a.select("Alphabet", "Only A, C, G and T");
  await a.choose("Only you");
  await b.read(await a.invite());
  await b.paste("Isolate 7", `TT${theirs}GGG`);
  await b.page.getByText("Pick a region").click();
  await b.number("From position").fill("3");
  await b.number("To position").fill("72");
  await expect(b.term("You learn")).toContainText("No result");
  await b.button("Accept and compare").click();

  await expect(a.page.getByRole("table", { name: "Pairs" }).getByRole("cell")).toHaveText([
    `${markup} 60 bases`,
    "Record 1 70 bases",
    String(distance(first, theirs)),
    "second 90 bases",
    "Record 1 70 bases",
    String(distance(second, theirs)),
  ]);
  await expect(a.heading(file)).toBeVisible();
  await expect(a.page.locator("main img, main b")).toHaveCount(0);
  await expect(b.heading("Finished, with no result for you")).toBeVisible();
  await expect(b.page.locator("body")).not.toContainText("onerror");
  await a.checkScreen("table");
  await b.checkScreen("no-result");

  await b.go("Datasets");
  await b.link("Isolate 7").click();
  // Distances from 10 to 70 and from 20 to 90 take 13 bits or more between them.
  await expect(b.step("Disclosure ledger").getByRole("row").last()).toContainText(a.lab.name);
  expect(parseInt(await b.figure().innerText())).toBeGreaterThanOrEqual(13);
});

test("a long run shows its progress, outlasts a reload and can be cancelled @slow", async ({ a, b }) => {
  await a.propose("Two sequences");
  await a.drop("plasmid-a.fasta", `>a\n${randomDna(30_000, 4)}\n`);
  await a.openMoreOptions();
  await expect(a.page.getByRole("radio", { name: /^Any value, at a fixed cost [\d.]+ [MG]B/ })).toBeChecked();
  await a.checkScreen("long-sequences");
  // A scheme means garbling, whose many bytes outlast this test on any machine.
  await a.select("Garbling scheme", "Boolean labels");
  await b.read(await a.invite());
  await b.upload("plasmid-b.fasta", `>b\n${randomDna(30_000, 5)}\n`);
  await b.button("Accept and compare").click();

  for (const tab of [a, b]) {
    await expect(tab.page.getByText(/at [\d.]+ [kMG]B\/s/)).toBeVisible();
    await expect(tab.page.getByText(/Time left: \d/)).toBeVisible();
  }
  await a.page.reload();
  await expect(a.page.getByText(/^[\d.]+ [kMG]B of [\d.]+ GB/)).toBeVisible();
  await expect(a.page.getByText(/Time left: \d/)).toBeVisible();
  await expect(a.page.locator("[aria-current=step]")).toHaveText("Compare");
  await a.checkScreen("running");

  await a.confirm("Cancel the comparison");
  await expect(a.heading("The comparison was cancelled")).toBeVisible();
  await expect(b.heading("The comparison was cancelled")).toBeVisible();
  await b.checkScreen("cancelled");
});

test("a decline reaches the proposer, even with no events socket @slow", async ({ a, b }) => {
  await a.page.routeWebSocket(/\/events$/, (socket) => socket.close());
  await a.page.reload();
  await a.propose("Two sequences");
  await a.paste("Sample 12", ">sample\nACGTNACGT\n");
  await a.select("Who may accept", "A lab whose key I will paste");
  await b.go("This node");
  await a.field("Their key").fill(await b.step("How other labs see you").locator("code").innerText());
  // A changed key takes a third node, so here the node's reply is altered on its way to the page.
  await b.page.route("**/invitations/preview", async (route) => {
    const preview = (await (await route.fetch()).json()) as Preview;
    const partnerStanding = { status: "key-changed", earlierFingerprint: "ab".repeat(32) };
    await route.fulfill({ json: { ...preview, partnerStanding } });
  });
  const proposed = a.page.waitForRequest((request) => request.url().endsWith("/comparisons"));
  await b.read(await a.invite());
  expect((await proposed).postData()).toMatch(/"responderFingerprint":"[0-9a-f]{64}"/);
  await expect(b.page.getByRole("alert")).toContainText(/key has changed.*abab abab/);
  await b.checkScreen("key-changed");
  await b.confirm("Decline");

  await expect(b.heading("You declined")).toBeVisible();
  await expect(a.heading("The other lab declined")).toBeVisible();
  await a.go("Comparisons");
  await expect(a.page.getByRole("listitem").first()).toContainText("Declined");
  await a.checkScreen("home");

  await a.page.getByRole("searchbox").fill("sample 12");
  await expect(a.page.getByRole("listitem")).toHaveText([/Sample 12/]);
  await a.select("State", "Finished");
  await expect(a.page.getByText("No comparison matches.")).toBeVisible();
  await a.select("State", "Declined");
  await a.link("Sample 12").click();
  await a.confirm("Delete");
  await a.page.getByRole("searchbox").fill("sample 12");
  await expect(a.page.getByText("No comparison matches.")).toBeVisible();
});
