import { createHash, generateKeyPairSync } from "node:crypto";
import { CompactSign } from "jose";
import { afterEach, expect, test, vi } from "vitest";
import { REFUSED } from "./briefing";
import { findHelpers, meetByLink, meetToPropose } from "./meeting";
import { drawSecret } from "./secrets";

const newKeys = () => generateKeyPairSync("ec", { namedCurve: "P-256" });

async function newNode(envelope = newKeys()) {
  const { publicKey, privateKey } = newKeys();
  const payload = { name: "A node", key: envelope.publicKey.export({ format: "jwk" }) };
  const card = await new CompactSign(Buffer.from(JSON.stringify(payload)))
    .setProtectedHeader({
      alg: "ES256",
      typ: "blindstrand-card-1+json",
      jwk: publicKey.export({ format: "jwk" }),
    })
    .sign(privateKey);
  const spki = publicKey.export({ format: "der", type: "spki" });
  return { card, envelope, fingerprint: createHash("sha256").update(spki).digest("hex") };
}

const [FIRST, SECOND, PAGE] = ["https://first.example", "https://second.example", "https://page.example"];
const [first, second, stranger] = [await newNode(), await newNode(), await newNode()];

/** Where the nodes depart from what honest ones would answer. */
interface Lies {
  first?: object;
  second?: object;
  proposerCard?: string;
  briefing?: object;
}

/** Stands in for both nodes, so no request leaves the test. */
function serve({ briefing, proposerCard = first.card, ...offers }: Lies) {
  vi.stubGlobal("fetch", (url: string, { body }: { body?: string }) => {
    if (url.endsWith("/guest/helper")) {
      const own = url.startsWith(FIRST) ? { ...first, ...offers.first } : { ...second, ...offers.second };
      return Promise.resolve(Response.json({ suite: 2, ...own }));
    }
    const { terms, expiresAt } = JSON.parse(body ?? "") as { terms?: object; expiresAt?: string };
    const text = JSON.stringify({
      role: terms ? "proposer" : "responder",
      terms: JSON.stringify(terms ?? { guests: "responder" }),
      proposerNode: first.fingerprint,
      responderNode: second.fingerprint,
      bits: 4,
      codes: Array.from({ length: 256 }, () => REFUSED),
      point: 1,
      ...(terms ? { expiresAt, suite: 2 } : { proposerLengths: [4] }),
      ...briefing,
    });
    return Promise.resolve(Response.json({ briefing: text, proposerCard }));
  });
}

afterEach(() => vi.unstubAllGlobals());

function answer(lies: Lies, page = PAGE, key = second.fingerprint) {
  serve(lies);
  const bytes = Buffer.concat([Buffer.alloc(104), Buffer.from(FIRST), Buffer.alloc(4)]);
  const invitation = `blindstrand1_${bytes.toString("base64url")}`;
  return meetByLink(
    { invitation, proposer: first.fingerprint, helper: SECOND, key, secret: drawSecret() },
    page,
  );
}

function findBoth(lies: Lies) {
  serve(lies);
  return findHelpers({ proposer: FIRST, responder: SECOND });
}

const propose = async (lies: Lies) => meetToPropose(await findBoth(lies), { guests: "both" });

test("honest nodes are met, by a link and to propose", async () => {
  expect((await answer({})).briefing.role).toBe("responder");
  expect((await propose({})).briefing.role).toBe("proposer");
});

test.each<[string, Lies, string]>([
  ["another key", { second: stranger, briefing: { responderNode: stranger.fingerprint } }, "link names"],
  [
    "another proposer's card",
    { proposerCard: stranger.card, briefing: { proposerNode: stranger.fingerprint } },
    "link names",
  ],
  ["terms for another proposer", { briefing: { proposerNode: stranger.fingerprint } }, "other nodes"],
  ["terms for another responder", { briefing: { responderNode: stranger.fingerprint } }, "other nodes"],
  ["the other side's terms", { briefing: { role: "proposer" } }, "other side"],
])("a helper that shows %s is refused", async (_, lies, refusal) => {
  await expect(answer(lies)).rejects.toThrow(refusal);
});

test("a helper that can open the other node's envelope is refused", async () => {
  const twin = await newNode(first.envelope);
  const lies = { second: twin, briefing: { responderNode: twin.fingerprint } };
  await expect(answer(lies, PAGE, twin.fingerprint)).rejects.toThrow("same key");
  await expect(findBoth(lies)).rejects.toThrow("same key");
});

test("a page that the inviting lab serves is refused", async () => {
  await expect(answer({}, FIRST)).rejects.toThrow("comes from the lab that invites you");
});

test.each(["first", "second"])("two guests do not take a %s helper on release 1", async (which) => {
  await expect(findBoth({ [which]: { suite: undefined } })).rejects.toThrow("must be upgraded");
});

test.each<[string, object]>([
  ["allows more records", { terms: JSON.stringify({ guests: "both", maxRecords: 9 }) }],
  ["expires later", { expiresAt: "2999-01-01T00:00:00Z" }],
  ["never expires", { expiresAt: undefined }],
  ["names no suite", { suite: undefined }],
])("a proposing guest refuses a briefing that %s", async (_, briefing) => {
  await expect(propose({ briefing })).rejects.toThrow("other terms than you set");
});
