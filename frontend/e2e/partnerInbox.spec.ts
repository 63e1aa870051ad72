import { expect } from "@playwright/test";
import { test } from "./fixtures";

// Keys stay confirmed, so this file runs after the one that tests confirming.
test("an invitation goes to a confirmed partner's inbox, with no pasting", async ({ a, b }) => {
  // An administrator can confirm a key that the node has not met.
  for (const [tab, other] of [
    [a, b],
    [b, a],
  ] as const) {
    const name = encodeURIComponent(other.lab.name);
    await tab.page.request.post(
      `${tab.lab.url}/api/v1/partners/${await other.key()}/confirm?name=${name}`,
      tab.asScript(),
    );
  }
  await a.propose("Two sequences");
  await a.paste("ours", "GATTACAGATTACA");
  await a.page.getByRole("combobox", { name: "Who may accept" }).selectOption(await b.key());
  await a.button("Create the invitation").click();
  await a.field("Address of their node").fill(b.lab.url);
  await a.button("Deliver").click();
  await expect(a.page.getByText("It is in their inbox.")).toBeVisible();

  await b.page.reload();
  await expect(b.page.getByRole("list", { name: "Inbox" })).toContainText(
    `${a.lab.name} proposes a comparison`,
  );
  await b.checkScreen("inbox");
  await b.link("Read the terms").click();
  await b.paste("theirs", "GATTACAGATTCA");
  await b.button("Accept and compare").click();
  for (const tab of [a, b]) await expect(tab.figure()).toHaveText("1 edit");
  await b.go("Comparisons");
  await expect(b.heading("Your comparisons")).toBeVisible();
  await expect(b.page.getByRole("list", { name: "Inbox" })).toHaveCount(0);
});
