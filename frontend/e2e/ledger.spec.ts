import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { LabTab } from "./LabTab";
import { randomDna } from "./sequences";

const fasta = (count: number, length: number, seed: number) =>
  Array.from({ length: count }, (_, i) => `>isolate-${i + 1}\n${randomDna(length, seed + i)}\n`).join("");

async function savePolicy(tab: LabTab) {
  await tab.button("Save the policy").click();
  await expect(tab.page.getByText("Saved.")).toBeVisible();
}

test("a stale policy form lowers nothing, and keeps what was typed @slow", async ({ a, context }) => {
  const other = await LabTab.open(context, a.lab);
  const malicious = (tab: LabTab) => tab.page.getByRole("radio", { name: /^Malicious/ });
  const page = other.field("Address of the guests’ page");
  await other.go("This node");
  await page.fill("https://guests.example.org/");
  await a.go("This node");
  await a.choose("Malicious");
  await savePolicy(a);
  try {
    await other.button("Save the policy").click();
    await expect(other.step("What this node takes part in").getByRole("alert")).toContainText("not saved");
    await expect(malicious(other)).toBeChecked();
    await expect(page).toHaveValue("https://guests.example.org/");
    await other.checkScreen("stale-policy");

    await savePolicy(other);
    await a.page.reload();
    await expect(malicious(a)).toBeChecked();
    await expect(a.field("Address of the guests’ page")).toHaveValue("https://guests.example.org/");
  } finally {
    await a.choose("Semi-honest");
    await a.field("Address of the guests’ page").fill("");
    await savePolicy(a);
  }
});

test("a copy shares its original's limit, and Propose prices the largest answer @slow", async ({
  a,
  context,
}) => {
  const other = await LabTab.open(context, a.lab);
  for (const tab of [a, other]) {
    await tab.go("Datasets");
    await tab.upload("five.fasta", fasta(5, 100, 900));
    await tab.number("Limit in bits").fill(tab === a ? "20" : "5000");
  }
  await a.button("Save the limit").click();
  await expect(a.figure()).toHaveText("0 of 20 bits");
  await other.button("Save the limit").click();
  await expect(other.page.getByRole("alert")).toContainText("not saved");
  await expect(other.figure()).toHaveText("0 of 20 bits");
  await expect(other.number("Limit in bits")).toHaveValue("5000");

  await a.link("Propose a comparison").click();
  await a.askWithinFiveSnps();
  await a.number("Most sequences from them").fill("6");
  await expect(a.term("What it gives away")).toContainText("Up to 30 bits");
  await expect(a.term("Network traffic")).toContainText("6 sequences of 100 bases");
  await expect(a.page.getByRole("note").filter({ hasText: "disclosure limit" })).toBeVisible();
  await expect(a.button("Create the invitation")).toBeEnabled();
  await a.checkScreen("largest-answer");
});

test("the preview cautions, and a key is confirmed, distrusted and trusted again @slow", async ({ a, b }) => {
  await a.propose("Two sequences");
  await a.upload("probes.fasta", fasta(20, 60, 950));
  await a.openMoreOptions();
  await a.select("Alphabet", "Only A, C, G and T");
  const invitation = await a.invite();
  await b.read(invitation);
  await b.paste("Gene", randomDna(60, 990));
  await expect(b.step("Read and decide")).toContainText("could read out much");
  await expect(b.step("Read and decide")).toContainText("none of B, D, H, K, M, N, R, S, V, W, Y");
  await b.confirm("Confirm this key");
  await expect(b.term("The other lab")).toContainText("Confirmed");
  await b.checkScreen("read-out");

  await b.go("This node");
  const partner = b.step("Partners").getByRole("listitem").filter({ hasText: a.lab.name });
  await partner.getByRole("button", { name: "Distrust this key" }).click();
  await b.page.getByRole("dialog").getByRole("button", { name: "Distrust this key" }).click();
  try {
    await expect(partner).toContainText("This key is distrusted");
    await b.checkScreen("distrusted");
    await b.read(invitation);
    await b.paste("Gene", randomDna(60, 990));
    await expect(b.term("What it gives away")).toBeVisible();
    await expect(b.page.getByRole("alert")).toContainText("This key is distrusted");
    await expect(b.button("Accept and compare")).toBeDisabled();
  } finally {
    await b.go("This node");
    await b.confirm("Trust this key again");
    await expect(partner).not.toContainText("This key is distrusted");
  }
});
