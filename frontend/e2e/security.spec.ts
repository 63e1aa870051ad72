import { expect } from "@playwright/test";
import { distance } from "fastest-levenshtein";
import { test } from "./fixtures";
import type { LabTab } from "./LabTab";
import { randomDna } from "./sequences";

async function setLowest(lab: LabTab, level: string) {
  await lab.go("This node");
  await lab.choose(level);
  await lab.button("Save the policy").click();
  await expect(lab.page.getByText("Saved.")).toBeVisible();
}

test("a node's lowest level binds both kinds of invitation, and a covert run gives the answer @slow", async ({
  a,
  b,
}) => {
  const [ours, theirs] = [randomDna(60, 71), randomDna(64, 72)];
  const level = (name: string) => b.page.getByRole("radio", { name: new RegExp(`^${name}`) });
  await a.propose("Two sequences");
  await a.paste("Trusting", ours);
  const tooLow = await a.invite();

  await setLowest(b, "Covert");
  try {
    await b.checkScreen("policy");
    await b.tryToRead(tooLow);
    await expect(b.step("Paste the invitation").getByRole("alert")).toContainText(/level|security/i);

    await b.propose("Two sequences");
    await b.paste("Wary", theirs);
    await b.openMoreOptions();
    await expect(level("Semi-honest")).toBeDisabled();
    await expect(level("Covert")).toBeChecked();
    await b.number("Cheats caught").fill("80");
    await expect(level("Covert")).toHaveAccessibleName(/^Covert [\d.]+ [kM]B/);
    await expect(level("Malicious")).toHaveAccessibleName(/^Malicious [\d.]+ MB/);
    await b.checkScreen("levels");

    await a.read(await b.invite());
    await expect(a.term("Security level")).toContainText(/Covert.*80 times in 100/);
    await a.paste("Answering", ours);
    await a.button("Accept and compare").click();
    for (const lab of [a, b]) await expect(lab.figure()).toHaveText(`${distance(ours, theirs)} edits`);
  } finally {
    await setLowest(b, "Semi-honest");
  }
});
