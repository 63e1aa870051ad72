// @vitest-environment happy-dom
import type { LabNetwork, NetworkMember, NetworkPreview } from "@client";
import { act, screen, waitFor, within } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { api } from "@/api/client";
import { mockNode, openPage, readInvitation, refusal, refusalWith, upload } from "@/testing/labPage";
import { AT, dataset, finding, INVITATION, member, network, OTHER_LAB, OWN_LAB } from "@/testing/samples";
import {
  button,
  choose,
  click,
  confirm,
  expectText,
  field,
  fill,
  heading,
  link,
  press,
  select,
  step,
  term,
  texts,
  toggle,
} from "@/testing/user";

const WEAK = finding("blocking", "The mask leaves one site.", "terms.mask", "weak-terms");
const DAILY = finding("note", "It will sync every 24 hours.", "syncEveryHours", "syncs-by-itself");
const SELF = member("a", { state: "self" });

const entry = ({ name, fingerprint, url }: NetworkMember) => ({ name, fingerprint, url });
const line = (lab: NetworkMember) => Object.values(entry(lab)).join("\t");
const rows = () =>
  within(screen.getByRole("list", { name: "Members" }))
    .getAllByRole("listitem")
    .map(({ textContent }) => textContent);
const unfold = (name: string) => click(screen.findByText(name, { selector: "summary bdi" }));

function holds(change: Partial<LabNetwork> = {}) {
  const held = network(change);
  vi.spyOn(api.networks, "getNetwork").mockResolvedValue(held);
  vi.spyOn(api.networks, "listNetworks").mockResolvedValue({ items: [held] });
  return held;
}

const open = (change: Partial<LabNetwork>) => openPage(`/networks/${holds(change).id}`);

function preview(change: Partial<NetworkPreview> = {}): NetworkPreview {
  const { id, name, terms, coordinator, version, members } = network();
  return { id, name, terms, coordinator, version, members, findings: [], notices: [], ...change };
}

beforeEach(mockNode);
beforeEach(() => {
  vi.spyOn(api.node, "getNode").mockResolvedValue({ ...OWN_LAB, peerUrl: SELF.url });
  vi.spyOn(api.datasets, "getDataset").mockResolvedValue(dataset());
  vi.spyOn(api.queries, "listLinks").mockResolvedValue({ items: [] });
});

test("a network is made of links for both, from pasted members, and weak terms need a tick", async () => {
  const made = holds({
    coordinator: OWN_LAB,
    isCoordinator: true,
    state: "not-joined",
    invitation: INVITATION,
  });
  const create = vi
    .spyOn(api.networks, "createNetwork")
    .mockRejectedValueOnce(refusalWith(WEAK))
    .mockResolvedValue(made);
  openPage("/networks/new");
  await choose("Linked isolates, from cgMLST");
  await screen.findByText("Choose the loci in step 2.");
  await choose("Linked isolates, from genomes");
  expect(screen.queryByRole("radio", { name: /^(Two sequences|The exact value|Only you)/ })).toBeNull();
  await fill("Name of the network", "Listeria");
  await fill("Members", `${line(member("b"))}\nLab C`);
  await screen.findByText(/^Line 2: It has no key/);
  expect(await button("Make the network")).toBeDisabled();
  await fill("Members", line(member("b")));
  await press("Add your own lab");
  await press("Make the network");
  await toggle("I understand");
  await press("Make the network");
  await heading("Send this invitation to the members");
  expect(create.mock.lastCall?.[0].networkRequest).toMatchObject({
    name: "Listeria",
    terms: { metric: "snp-distance", reveal: { what: "links", to: "both", threshold: 5 } },
    members: [entry(SELF), entry(member("b"))],
    acknowledge: ["weak-terms"],
  });
  vi.spyOn(api.networks, "previewNetwork").mockResolvedValue(preview());
  await click(link("Join with your own dataset"));
  await heading("See who is in it");
});

test("a lab joins the roster that it has read, and reads again one that has changed meanwhile", async () => {
  const read = vi
    .spyOn(api.networks, "previewNetwork")
    .mockImplementation(({ networkJoinRequest }) =>
      Promise.resolve(preview({ findings: networkJoinRequest.datasetId ? [DAILY, WEAK] : [] })),
    );
  vi.spyOn(api.invitations, "previewInvitation").mockRejectedValue(
    refusal("Not here.", 422, "invitation-for-network"),
  );
  const join = vi
    .spyOn(api.networks, "joinNetwork")
    .mockRejectedValueOnce(refusal("The roster has changed.", 409, "changed-meanwhile"))
    .mockResolvedValue(holds());
  await readInvitation("/answer");
  await heading("See who is in it");
  expect(term("The coordinator")).toContain("bbbb bbbb");
  expect(term("Each other member learns")).toMatch(/When you query.*How your collection grows/);
  expect(await button("Join")).toBeDisabled();
  await upload(dataset());
  await toggle("I understand");
  await toggle("Share only the names");
  await fill("New records from them", "250");
  await select("Your node syncs by itself", "Never");
  expect(screen.queryByText(DAILY.text)).toBeNull();

  read.mockResolvedValue(
    preview({ version: 8, members: [SELF, member("b"), member("c")], findings: [WEAK] }),
  );
  await press("Join");
  await screen.findByText("Lab C");
  expect(await button("Join")).toBeDisabled();
  await toggle("I understand");
  await press("Join");
  await heading("Your part");
  expect(join.mock.calls.map(([{ networkJoinRequest }]) => networkJoinRequest.version)).toEqual([7, 8]);
  expect(join.mock.lastCall?.[0].networkJoinRequest).toMatchObject({
    invitation: INVITATION,
    datasetId: "dataset-1",
    shareLinkedNames: true,
    partnerRecordsPerWeek: 250,
    partnerFirstRecords: undefined,
    syncEveryHours: 0,
    acknowledge: ["weak-terms"],
  });
});

test("the members that need a look come first, each with its last contact, pairs left, traffic and refusal", async () => {
  const met = { lastReachedAt: AT, bytes: 2e6, agreementId: "agreement-1" };
  const resume = vi.spyOn(api.networks, "resumeNetworkMember").mockResolvedValue(network());
  open({
    members: [
      SELF,
      member("b", { ...met, pairsLeft: 0 }),
      member("c", {
        ...met,
        pairsLeft: 0,
        refusal: { code: "peer-unreachable", detail: "It does not answer." },
      }),
      member("d", {
        state: "not-joined",
        refusal: { code: "member-not-joined", detail: "It has not joined." },
      }),
      member("e", { ...met, state: "paused", pairsLeft: 1200 }),
    ],
  });
  expect(await step("Members")).toHaveTextContent(
    "Up to date with 1 of 4 other members · 1,200 pairs known to be left · 6 MB",
  );
  expect(rows()).toEqual([
    expect.stringMatching(/^Lab EReached \d Jan 2026.*1,200 pairs left 2 MB of trafficNeeds your decision$/),
    expect.stringMatching(/^Lab C.*Last try failedIt does not answer.$/),
    expect.stringMatching(/^Lab DNever reached.*Has not joined$/),
    "Lab AYour lab",
    expect.stringMatching(/^Lab B.*Up to date$/),
  ]);
  await screen.findByText("No link has been found.");
  expect(vi.spyOn(api.queries, "listLinks").mock.lastCall?.[0]?.networkId).toBe("network-1");
  await unfold("Lab E");
  await confirm("Resume");
  await waitFor(() => expect(resume).toHaveBeenCalledWith({ id: "network-1", fingerprint: "e".repeat(64) }));
  expect(screen.queryByRole("button", { name: "Remove" })).toBeNull();
});

test("links come a page at a time, from the newest", async () => {
  const found = {
    agreementId: "agreement-1",
    comparisonId: "comparison-1",
    datasetId: "dataset-1",
    partner: OTHER_LAB,
    record: 0,
    partnerRecord: 0,
    isNew: false,
    foundAt: AT,
  };
  const list = vi
    .spyOn(api.queries, "listLinks")
    .mockImplementation((request) =>
      Promise.resolve(
        request?.cursor
          ? { items: [{ ...found, recordName: "older" }] }
          : { items: [{ ...found, recordName: "newer" }], next: "99980" },
      ),
    );
  open({ members: [SELF, member("b", { agreementId: "agreement-1" })] });
  await link("newer");
  await press("Next");
  await link("older");
  expect(list.mock.lastCall?.[0]).toMatchObject({ newestFirst: true, limit: 20, cursor: "99980" });
});

test("consent shows the newcomers and the new keys, and a later roster closes the question", async () => {
  const consent = vi.spyOn(api.networks, "consentToRoster").mockResolvedValue(network());
  const rekeyed = member("c", { state: "needs-consent", earlierFingerprint: "f".repeat(64) });
  open({ needsConsent: true, members: [SELF, member("b"), rekeyed] });
  const card = await step("The roster has changed");
  expect(card).toHaveTextContent(/has 1 new key.*Lab C.*cccc.*The earlier one: ffff/);
  expect(within(card).getAllByRole("listitem")).toHaveLength(1);
  await press("Consent");
  holds({
    needsConsent: true,
    version: 8,
    members: [SELF, rekeyed, member("d", { state: "needs-consent" })],
  });
  act(() => void window.dispatchEvent(new Event("visibilitychange")));
  await expectText(() => card.textContent, "1 new member and 1 new key");
  expect(texts("dialog")).toEqual([]);
  await confirm("Consent");
  await waitFor(() =>
    expect(consent.mock.calls).toEqual([[{ id: "network-1", rosterConsent: { version: 8 } }]]),
  );
});

test("the coordinator adds, re-keys and removes members, and each time signs the whole roster", async () => {
  const [b, c] = [member("b"), member("c")];
  const sign = vi.spyOn(api.networks, "setNetworkMembers").mockResolvedValue(network());
  open({ coordinator: OWN_LAB, isCoordinator: true });
  await fill("New members", line(c));
  await press("Sign the new roster");
  await screen.findByText(/^Signed\. Send/);
  await unfold("Lab B");
  await fill("New key", "dddd ".repeat(15));
  expect(await button("Sign the change")).toBeDisabled();
  await fill("New key", "DDDD ".repeat(16));
  await confirm("Sign the change");
  await confirm("Remove");
  await waitFor(() => expect(sign).toHaveBeenCalledTimes(3));
  expect(sign.mock.calls.map(([{ rosterRequest }]) => rosterRequest)).toEqual(
    [[SELF, b, c], [SELF, { ...b, fingerprint: "d".repeat(64) }], [SELF]].map((labs) => ({
      version: 7,
      members: labs.map(entry),
    })),
  );
});

test("a member syncs, changes only what it edits, pauses, and is told before leaving that the links go", async () => {
  const part = { partner: OTHER_LAB, state: "succeeded", comparisonIds: [], pairs: 12, notices: [] };
  const query = {
    id: "query-1",
    datasetId: "dataset-1",
    state: "succeeded",
    onlyNew: true,
    parts: [part],
    createdAt: AT,
  };
  // Another member's sync has asked for a later query.
  vi.spyOn(api.queries, "listQueries").mockResolvedValue({
    items: [{ ...query, id: "query-2", parts: [] }, query],
  });
  const getQuery = vi.spyOn(api.queries, "getQuery").mockResolvedValue(query);
  vi.spyOn(api.networks, "syncNetwork").mockImplementation(() => {
    const { membership } = network();
    holds({ membership: membership && { ...membership, lastQueryId: query.id } });
    return Promise.resolve(query);
  });
  const change = vi
    .spyOn(api.networks, "changeNetwork")
    .mockImplementation(({ networkChange: { paused } }) =>
      Promise.resolve(holds(paused ? { state: "paused" } : {})),
    );
  const leave = vi
    .spyOn(api.networks, "leaveNetwork")
    .mockImplementation(() => Promise.resolve(holds({ state: "left" })));
  open({});
  await press("Sync now");
  await screen.findByText(/12 pairs · done with 1 of 1 member/);
  expect(getQuery).toHaveBeenCalledWith({ id: query.id });
  await select("Your node syncs by itself", "Every 6 hours");
  await press("Save the schedule");
  expect(await field("Most links")).toHaveValue(100);
  await fill("Most links", "20");
  await fill("First records", "50000");
  await press("Save");
  await press("Pause");
  await button("Resume");
  expect(await button("Sync now")).toBeDisabled();
  expect(change.mock.calls.map(([{ networkChange }]) => networkChange)).toEqual([
    { syncEveryHours: 6 },
    { pauseAtLinks: 20, partnerFirstRecords: 50000 },
    { paused: true },
  ]);
  await press("Leave");
  expect(screen.getByRole("dialog")).toHaveTextContent("All your links in it go");
  await press("Go back");
  expect(leave).not.toHaveBeenCalled();
  await confirm("Leave");
  await screen.findByText("Left");
  await screen.findByText(/links in it are gone. To join again/);
  expect(screen.queryByRole("button", { name: "Sync now" })).toBeNull();
});
