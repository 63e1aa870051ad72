import { writeFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { JAR, jdkTool } from "./demo";
import { run, withDishonestLab } from "./dishonestLab";
import { test } from "./fixtures";

test("a lab that garbles another function is caught and marked, and anyone can check the evidence @slow", async ({
  a,
}, info) => {
  await withDishonestLab(async (invitation) => {
    await a.read(invitation);
    await expect(a.term("Security level")).toContainText("Covert");
    await a.paste("Against a cheat", "ACGTACGA");
    await a.button("Accept and compare").click();
    await expect(a.heading("The other node was caught cheating")).toBeVisible();
  });
  await expect(a.figure()).toBeHidden();
  await a.checkScreen("cheating");

  const evidence = info.outputPath("evidence.json");
  await writeFile(evidence, await a.download("Download the evidence"));
  const { stdout } = await run(jdkTool("java"), ["-jar", JAR, "verify", evidence]);
  expect(stdout).toMatch(/^Proved/);

  await a.go("This node");
  const partner = a.step("Partners").getByRole("listitem").filter({ hasText: "Dishonest lab" });
  await expect(partner).toContainText("This lab was caught cheating");
  await a.go("Audit log");
  await a.select("Kind", "Partners’ keys");
  await expect(a.page.getByRole("listitem").first()).toContainText(/caught cheating.*Dishonest lab/);
});
