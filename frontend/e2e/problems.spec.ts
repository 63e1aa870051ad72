import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { fasta, isolates } from "./outbreak";

test("a bad file, paste, letter or invitation is explained where it was given @slow", async ({ a, b }) => {
  const problem = a.step("Choose your sequence").getByRole("alert");
  const damaged = ">first\nACGT\n>empty\n>third\nACGT\n";
  await a.propose("Two sequences");
  await a.upload("damaged.fasta", damaged);
  await expect(problem).toContainText(/line 3/i);
  await expect(a.button("Create the invitation")).toBeDisabled();

  await a.paste("My sample", damaged);
  await expect(problem).toContainText(/line 3/i);
  await expect(a.field("Sequence")).toHaveValue(damaged);
  await expect(a.field("Name")).toHaveValue("My sample");
  await a.checkScreen("bad-paste");

  await a.paste("With an N", "ACGTACNT");
  await a.openMoreOptions();
  await a.select("Alphabet", "Only A, C, G and T");
  await expect(a.page.getByRole("alert")).toContainText("position 7");
  await a.button("Change").click();
  await a.paste("Kept for later", "ACGT");
  await a.button("Change").click();
  await a.choose("Library");
  await a.page.getByRole("button", { name: "Kept for later" }).click();
  const invitation = await a.invite();

  const refusal = b.step("Paste the invitation").getByRole("alert");
  await b.tryToRead("not an invitation");
  await expect(refusal).toContainText(/invitation/i);
  await expect(b.field("Invitation")).toHaveValue("not an invitation");

  await b.read(invitation.replace(/.{40}/g, "$&\n"));
  await b.paste("Also with an N", "ACNT");
  await expect(b.step("Choose your sequence").getByRole("alert")).toContainText("position 3");
  await expect(b.button("Accept and compare")).toBeDisabled();
  await b.checkScreen("wrong-letter");
  await b.field("Invitation").fill(invitation);
  await expect(b.button("Decline")).toBeHidden();

  await a.confirm("Withdraw the invitation");
  await expect(a.heading("The comparison was cancelled")).toBeVisible();
  await b.button("Read the terms").click();
  await expect(refusal).toContainText(/withdr|cancel/i);
});

test("terms that read single sites run only once each lab has ticked what is at stake @slow", async ({
  a,
  b,
}) => {
  await a.propose("Linked isolates, from genomes");
  await a.upload("north.fasta", fasta(isolates("north", 3, 400, 1)));
  await a.openMoreOptions();
  await a.number("Fewest sites").fill("1");
  await expect(a.step("Check and invite").getByRole("alert")).toContainText("Fewest sites called in both");
  await expect(a.button("Create the invitation")).toBeDisabled();
  await a.tick("I understand");

  await a.page.reload();
  await expect(a.page.getByRole("checkbox", { name: "I understand" })).not.toBeChecked();
  await expect(a.page.getByRole("group", { name: "Your records" })).toContainText("north.fasta");
  await a.checkScreen("blocking-finding");
  await a.tick("I understand");

  await b.read(await a.invite());
  await b.upload("south.fasta", fasta(isolates("south", 3, 400, 2)));
  await expect(b.term("What it gives away")).toBeVisible();
  await expect(b.button("Accept and compare")).toBeDisabled();
  await b.checkScreen("answer-blocking-finding");
  await b.tick("I understand");
  await b.button("Accept and compare").click();
  await expect(a.heading("SNP distance: the close pairs")).toBeVisible();
});
