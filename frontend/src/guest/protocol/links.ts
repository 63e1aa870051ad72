import { base64url } from "jose";
import { toHex } from "@/lib/bytes";
import { isFingerprint } from "@/lib/fingerprint";
import { tryCatch } from "@/lib/tryCatch";
import { isSecret } from "./secrets";

const VERSION = "1";
const INVITATION_PREFIX = "blindstrand1_";
/** Where an invitation's bytes hold the proposer's fingerprint and address. A checksum ends them. */
const LAYOUT = { fingerprint: [16, 48], address: [104, -4] } as const;

/** What a proposer sends to a guest. */
export interface InvitationLink {
  invitation: string;
  proposer: string;
  helper: string;
  key?: string;
  secret: string;
}

/** What a guest keeps for itself. */
export interface ReturnLink {
  /** The attempt's secret. */
  resume: string;
  node: string;
  /** The hash of the briefing and the lengths, in hex. */
  binding: string;
  lengths: number[];
  /** For a guest that proposed: the address of the other guest's node. */
  helper?: string;
}

/** A node's address, without closing slashes or the path of its guests' page. Undefined if it cannot be one. */
export function nodeAddress(text: string): string | undefined {
  // Safari 16 has no URL.canParse.
  const { value: url } = tryCatch(() => new URL(text));
  if (!url) return undefined;
  const { protocol, username, password, search, hash, origin, pathname } = url;
  const isPlain = /^https?:$/.test(protocol) && !(username || password || search || hash);
  return isPlain ? origin + pathname.replace(/(\/guest(\/index\.html)?)?\/*$/, "") : undefined;
}

export const hostOf = (address: string) => new URL(address).host;

const damaged = (field: string) =>
  new Error(
    `This link is damaged or cut short: its “${field}” is missing or malformed. Copy the whole link again.`,
  );

function fieldsOf(fragment: string) {
  const fields = new URLSearchParams(fragment);
  if (fields.get("v") !== VERSION)
    throw fields.has("v") ? new Error("This link is for another version of this page.") : damaged("v");
  function need(name: string, isValid: (text: string) => unknown): string {
    const text = fields.get(name);
    if (text === null || !isValid(text)) throw damaged(name);
    return text;
  }
  const allow = (name: string, isValid: (text: string) => unknown) =>
    fields.has(name) ? need(name, isValid) : undefined;
  return { need, allow };
}

/** Reads only the proposer's key and address. The node validates the rest. */
export function proposerOf(invitation: string): { fingerprint: string; address: string } | undefined {
  if (!invitation.startsWith(INVITATION_PREFIX)) return undefined;
  try {
    const bytes = base64url.decode(invitation.slice(INVITATION_PREFIX.length));
    const address = nodeAddress(new TextDecoder().decode(bytes.subarray(...LAYOUT.address)));
    return address ? { fingerprint: toHex(bytes.subarray(...LAYOUT.fingerprint)), address } : undefined;
  } catch {
    return undefined;
  }
}

export function readInvitationLink(fragment: string): InvitationLink {
  const { need, allow } = fieldsOf(fragment);
  const invitation = need("invitation", proposerOf);
  return {
    invitation,
    proposer: need("proposer", (text) => text === proposerOf(invitation)?.fingerprint),
    helper: nodeAddress(need("helper", nodeAddress)) ?? "",
    key: allow("key", isFingerprint),
    secret: need("secret", isSecret),
  };
}

export function readReturnLink(fragment: string): ReturnLink {
  const { need, allow } = fieldsOf(fragment);
  return {
    resume: need("resume", isSecret),
    node: need("node", nodeAddress),
    binding: need("binding", isFingerprint),
    lengths: need("lengths", (text) => /^\d+(-\d+)*$/.test(text))
      .split("-")
      .map(Number),
    helper: allow("helper", nodeAddress),
  };
}

function toFragment(fields: Record<string, string | undefined>): string {
  const given = Object.entries(fields).filter((field): field is [string, string] => field[1] !== undefined);
  return `#${new URLSearchParams([["v", VERSION], ...given]).toString()}`;
}

export const invitationFragment = ({ invitation, proposer, helper, key, secret }: InvitationLink) =>
  toFragment({ invitation, proposer, helper, key, secret });

export const returnFragment = ({ resume, node, binding, lengths, helper }: ReturnLink) =>
  toFragment({ resume, node, helper, lengths: lengths.join("-"), binding });
