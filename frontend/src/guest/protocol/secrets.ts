import type { Role } from "@client";
import { base64url } from "jose";
import { randomBytes, utf8, type Bytes } from "@/lib/bytes";

const SECRET_BYTES = 32;
const SEED_BYTES = 16;

/** All that one attempt needs to come back for its result. None of it says anything of the records. */
export interface Secrets {
  tagKey: bigint;
  padSeeds: Record<Role, Bytes>;
  /** Names the run at the node, which sees no other secret. */
  guestKey: string;
  /** For a guest that proposes: the secret of the link that it sends. */
  linkSecret: string;
}

export const drawSecret = () => base64url.encode(randomBytes(SECRET_BYTES));

export const isSecret = (text: string) => /^[\w-]{43}$/.test(text);

const bytesOf = (secret: string) => Uint8Array.from(base64url.decode(secret));

export async function deriveSecrets(secret: string): Promise<Secrets> {
  const key = await crypto.subtle.importKey("raw", bytesOf(secret), "HKDF", false, ["deriveBits"]);
  async function derive(purpose: string, count: number) {
    const hkdf = {
      name: "HKDF",
      hash: "SHA-256",
      salt: new Uint8Array(),
      info: utf8(`blindstrand guest ${purpose}`),
    };
    return new Uint8Array(await crypto.subtle.deriveBits(hkdf, key, 8 * count));
  }
  return {
    tagKey: new DataView((await derive("tag key", 8)).buffer).getBigUint64(0, true),
    padSeeds: {
      proposer: await derive("proposer pad", SEED_BYTES),
      responder: await derive("responder pad", SEED_BYTES),
    },
    guestKey: base64url.encode(await derive("key", SECRET_BYTES)),
    linkSecret: base64url.encode(await derive("link", SECRET_BYTES)),
  };
}

/** Shows one node that the guest holds the link, and is of no use at the other. */
export async function ticketFor(linkSecret: string, fingerprint: string): Promise<Bytes> {
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", bytesOf(linkSecret), hmac, false, ["sign"]);
  return new Uint8Array(await crypto.subtle.sign("HMAC", key, utf8(`blindstrand ticket ${fingerprint}`)));
}
