import type { Reveal } from "@client";
import { expect, test } from "vitest";
import { recordCautions, type CautionInput } from "./recordCautions";

const gappy = [{ name: "isolate", length: 900, ambiguous: 250, longestAmbiguousRun: 200 }];
const snps = (reveal: Reveal) => ({ metric: "snp-distance", reveal }) as const;
const said = (change: Partial<CautionInput>) =>
  recordCautions({ terms: {}, role: "proposer", kind: "nucleotide", ownLengths: [900], ...change })
    .flatMap(({ title, cause, remedy }) => [title, cause, remedy])
    .join(" ");

test.each<[Partial<CautionInput>, RegExp]>([
  [{ records: gappy }, /250 N .* 200 in a row\. .*Tick/],
  [{ records: gappy, role: "responder", selection: { to: 100 } }, /your region.*Ask the other side/],
  [{ ownLengths: [29_903] }, /^Ragged ends/],
  [{ ownLengths: [29_903], theirLengths: [29_782] }, /differ by 121 bases/],
  [{ ownLengths: [100, 130], theirLengths: [125, 140] }, /by up to 40 bases/],
  [{ kind: "protein" }, /looks like protein/],
  [{ terms: { alphabet: "protein" } }, /looks like DNA/],
  [{ terms: snps({ what: "within" }) }, /full of N would pass/],
  [{ terms: snps({ what: "within", minSites: 651 }), records: gappy }, /651 .* 1 record .*“isolate”/],
  [{ terms: snps({ what: "links" }) }, /full of N would pass/],
])("%j draws a caution", (input, words) => expect(said(input)).toMatch(words));

test.each<Partial<CautionInput>>([
  {},
  { records: gappy, terms: { ambiguous: "wildcard" } },
  { records: gappy, terms: { metric: "snp-distance" } },
  { ownLengths: [29_903], theirLengths: [29_903] },
  { theirLengths: [500], terms: { metric: "needleman-wunsch" } },
  { kind: "protein", terms: { alphabet: "protein" } },
  { terms: snps({ what: "within", minSites: 650 }), records: gappy },
  { terms: { inside: "proposer" }, theirLengths: [29_903] },
])("%j draws none", (input) => expect(said(input)).toBe(""));
