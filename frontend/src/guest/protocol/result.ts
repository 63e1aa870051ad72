import type { PairResult } from "@client";
import { base64url } from "jose";
import { resultKindOf } from "@/features/terms/reveal";
import { sha256, utf8, type Bytes } from "@/lib/bytes";
import type { Briefing } from "./briefing";
import type { Secrets } from "./secrets";
import { tagOf, toWords, WORD_BYTES } from "./tag";

export class ChangedResult extends Error {
  constructor() {
    super("The result does not carry your seal, so it was changed on its way to you. It is not shown.");
  }
}

async function withoutPad(masked: Bytes, seed: Bytes): Promise<Bytes> {
  const key = await crypto.subtle.importKey("raw", seed, "AES-CTR", false, ["decrypt"]);
  const fromZero = { name: "AES-CTR", counter: new Uint8Array(16), length: 128 };
  return new Uint8Array(await crypto.subtle.decrypt(fromZero, key, masked));
}

async function unmask(
  maskedResult: string,
  { padSeeds, tagKey }: Secrets,
  heading: bigint[],
): Promise<number[]> {
  if (!/^([\w-]{4})*([\w-]{2,3})?$/.test(maskedResult)) throw new ChangedResult();
  const masked = Uint8Array.from(base64url.decode(maskedResult));
  if (masked.length % WORD_BYTES !== 0) throw new ChangedResult();
  const [tag, ...words] = toWords(
    await withoutPad(await withoutPad(masked, padSeeds.proposer), padSeeds.responder),
  );
  if (tag !== tagOf(tagKey, [...heading, ...words])) throw new ChangedResult();
  return words.map((word) => Number(BigInt.asIntN(64, word)));
}

/** The pairs, or undefined for a guest that is due no result. Throws {@link ChangedResult} unless the tag holds. */
export async function openResult(
  maskedResult: string,
  secrets: Secrets,
  { terms, role, point, suite }: Pick<Briefing, "terms" | "role" | "point" | "suite">,
  [proposerLengths, responderLengths]: [number[], number[]],
): Promise<PairResult[] | undefined> {
  // A proposing guest has only its helper's word for the other's lengths, so the tag vouches for them.
  const heading = suite === undefined ? [] : toWords(await sha256(utf8(responderLengths.join(","))));
  const numbers = await unmask(maskedResult, secrets, heading);
  const [proposers, responders] = [proposerLengths.length, responderLengths.length];
  const { to = "both", sites } = terms.reveal ?? {};
  const what = resultKindOf(terms);
  const isDue = to === "both" || to === role;
  // A pair's numbers are the verdict, the score and the sites, each only if the terms give it.
  const width = (what === "links" ? 2 : 1) + (sites ? 1 : 0);
  if (numbers.length !== (isDue ? width * proposers * responders : 0)) throw new ChangedResult();
  if (!isDue) return undefined;
  return Array.from({ length: proposers * responders }, (_, index): PairResult[] => {
    const own = numbers.slice(width * index, width * (index + 1));
    const [first = 0, second = 0] = own;
    const pair = {
      proposer: Math.floor(index / responders),
      responder: index % responders,
      sites: sites ? own.at(-1) : undefined,
    };
    // Adding 0 turns −0 into 0.
    const valued = (score: number) => ({ ...pair, value: score * point + 0 });
    switch (what) {
      case "value":
        return [valued(first)];
      case "within":
        return [{ ...pair, within: first === 1 }];
      case "nearest":
        return first === 1 ? [pair] : [];
      case "links":
        return first === 1 ? [valued(second)] : [];
    }
  }).flat();
}
