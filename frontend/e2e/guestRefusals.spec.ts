import { expect } from "@playwright/test";
import type { DemoLab } from "./demo";
import { nodeAdministrator } from "./envelopes";
import { test } from "./fixtures";
import { expectSplit, type Entry } from "./guestTraffic";
import { randomDna } from "./sequences";
import { INSECURE_HOST } from "./RecordingProxy";

const SEQUENCE = randomDna(1000, 83);

async function post<Reply>({ url, token }: DemoLab, path: string, body: string): Promise<Reply> {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const response = await fetch(`${url}/api/v1${path}`, { method: "POST", headers, body });
  expect(response.status, await response.clone().text()).toBe(201);
  return (await response.json()) as Reply;
}

/** For the Hamming distance, which takes no time. */
async function inviteGuest(lab: DemoLab, helperUrl: string): Promise<string> {
  const { id } = await post<{ id: string }>(lab, "/datasets?name=For+guests", randomDna(1000, 84));
  const proposal = { datasetId: id, terms: { metric: "hamming" }, helper: { url: helperUrl } };
  return (await post<{ guestLink: string }>(lab, "/comparisons", JSON.stringify(proposal))).guestLink;
}

const withLastBitFlipped = (bytes: Buffer) =>
  Buffer.from(bytes.map((byte, at) => (at === bytes.length - 8 ? byte ^ 1 : byte)));

test("a changed share and a changed result are detected, and no share comes twice", async ({
  demo,
  newGuest,
}) => {
  const nodes = await Promise.all([
    nodeAdministrator(demo, demo.labs[0]),
    nodeAdministrator(demo, demo.helper),
  ]);
  const [, helper] = nodes;
  const guest = await newGuest();
  const { proxy } = guest;

  proxy.changeEntry = async (body) => {
    const entry = JSON.parse(body) as Entry;
    const changed = withLastBitFlipped(await helper.open(entry.forResponderNode));
    return JSON.stringify({ ...entry, forResponderNode: await helper.seal(changed) });
  };
  await guest.accept(await inviteGuest(demo.labs[0], demo.helper.url), SEQUENCE);
  await expect(guest.heading("A share was changed")).toBeVisible();
  const earlier = await expectSplit(proxy, SEQUENCE, nodes);

  proxy.changeEntry = (body) => body;
  proxy.changeReply = (body) =>
    body.replace(/(?<="maskedResult":")[\w-]+/, (masked) =>
      withLastBitFlipped(Buffer.from(masked, "base64url")).toString("base64url"),
    );
  await guest.accept(await inviteGuest(demo.labs[0], demo.helper.url), SEQUENCE);
  await expect(guest.problem()).toContainText("The result was changed");
  await expect(guest.figure()).toBeHidden();
  await guest.checkScreen("guest-changed-result");

  const later = await expectSplit(proxy, SEQUENCE, nodes);
  for (const [node, share] of later.entries()) {
    const same = share.filter((byte, at) => byte === earlier[node]?.[at]);
    expect(same.length).toBeLessThan(share.length / 16);
  }

  proxy.changeReply = (body) => body;
  await guest.button("Check now").click();
  const theirs = randomDna(1000, 84);
  await expect(guest.figure()).toHaveText(
    `${Array.from(SEQUENCE).filter((base, at) => base !== theirs[at]).length} sites`,
  );
});

test("the page refuses what would expose a guest, before it sends anything @slow", async ({
  demo,
  newGuest,
}) => {
  const [labA, labB] = demo.labs;
  const guest = await newGuest();
  const link = await inviteGuest(labB, demo.helper.url);
  const { hash } = new URL(link);

  await guest.page.goto(INSECURE_HOST + hash);
  await expect(guest.heading("This page cannot encrypt here")).toBeVisible();
  await guest.page.goto(`${labB.url}/guest/${hash}`);
  await expect(guest.problem()).toContainText("comes from the lab that invites you");
  await guest.page.goto(`${link}&key=${"0".repeat(64)}`);
  await expect(guest.problem()).toContainText("not the one that the link names");
  await guest.page.goto(link.replace(/helper=[^&]+/, `helper=${encodeURIComponent(labB.url)}`));
  await expect(guest.problem()).toContainText("same key");

  await guest.page.goto(`${demo.helper.url}/guest/`);
  await guest.nameHelpers(labB.url, `${labB.url}/guest/`);
  await expect(guest.problem()).toContainText("same key");
  await guest.nameHelpers(labB.url, labA.url);
  await expect(guest.problem()).toContainText(`${new URL(labA.url).host} says:`);
  guest.proxy.changeReply = (body) => body.replace(/,"suite":\d+/, "");
  await guest.nameHelpers(demo.helper.url, labB.url);
  await expect(guest.problem()).toContainText("must be upgraded");
  await guest.checkScreen("guest-old-helper");
  guest.proxy.changeReply = (body) => body;

  await guest.page.goto(link);
  await guest.giveFile("reads.fastq", "@read\nACGT\n+\nIIII\n");
  await expect(guest.problem()).toContainText("FASTQ");
  await guest.giveFile("isolate.fasta", `>isolate\nACGTE${SEQUENCE.slice(5)}`);
  await expect(guest.problem()).toContainText("Record 1 (isolate): 'E' at position 5");
  await expect(guest.button("Accept and compare")).toBeDisabled();
  await guest.confirm("Decline");
  await expect(guest.heading("You declined")).toBeVisible();
  expect(guest.proxy.calls.filter(({ method }) => method === "PUT")).toEqual([]);
});
