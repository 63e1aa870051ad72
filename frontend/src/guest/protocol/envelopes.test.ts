import type { Role } from "@client";
import { compactDecrypt, generateKeyPair } from "jose";
import { expect, test } from "vitest";
import { toHex } from "@/lib/bytes";
import { bindingOf } from "./briefing";
import { deriveSecrets, drawSecret, ticketFor } from "./secrets";
import { sealShares } from "./shares";

async function newNode(fingerprint: string) {
  const { publicKey, privateKey } = await generateKeyPair("ECDH-ES");
  return { name: "A node", fingerprint, envelopeKey: publicKey, envelopeKeyId: fingerprint, privateKey };
}

test("two attempts share no key and no pad", async () => {
  const attempts = [await deriveSecrets(drawSecret()), await deriveSecrets(drawSecret())];
  const secrets = attempts.flatMap(({ tagKey, padSeeds, guestKey, linkSecret }) => [
    tagKey,
    guestKey,
    linkSecret,
    ...Object.values(padSeeds).map(toHex),
  ]);
  expect(new Set(secrets).size).toBe(10);
});

test("a ticket serves for one link at one node", async () => {
  const link = drawSecret();
  const tickets = [
    await ticketFor(link, "a"),
    await ticketFor(link, "b"),
    await ticketFor(drawSecret(), "a"),
  ];
  expect(new Set(tickets.map(toHex)).size).toBe(3);
});

test("the binding covers the briefing and the lengths", async () => {
  const bindings = [await bindingOf("a", [1, 2]), await bindingOf("b", [1, 2]), await bindingOf("a", [12])];
  expect(new Set(bindings.map(toHex)).size).toBe(3);
});

test("a node can open only its own envelope, which holds only its own ticket and pad", async () => {
  const cards = { proposer: await newNode("a"), responder: await newNode("b") };
  const secrets = await deriveSecrets(drawSecret());
  const { linkSecret, padSeeds } = secrets;
  const binding = await bindingOf("a", [16]);
  const sealed = await sealShares({ packed: new Uint8Array(8), binding, cards, secrets, linkSecret });

  const envelopes: [Role, Role, string][] = [
    ["proposer", "responder", sealed.forProposerNode],
    ["responder", "proposer", sealed.forResponderNode],
  ];
  for (const [own, other, envelope] of envelopes) {
    await expect(compactDecrypt(envelope, cards[other].privateKey)).rejects.toThrow();
    const { plaintext } = await compactDecrypt(envelope, cards[own].privateKey);
    const ticket = await ticketFor(linkSecret, cards[own].fingerprint);
    expect(toHex(plaintext.subarray(0, -24))).toBe([binding, ticket, padSeeds[own]].map(toHex).join(""));
  }
});
