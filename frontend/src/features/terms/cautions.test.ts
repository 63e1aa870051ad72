import type { Reveal } from "@client";
import { expect, test } from "vitest";
import { cautionsFor, type CautionInput } from "./cautions";

const gappy = [{ name: "isolate", length: 900, ambiguous: 250, longestAmbiguousRun: 200 }];
const snps = (reveal: Reveal, maxRecords = 1) => ({ metric: "snp-distance", reveal, maxRecords }) as const;
const said = (change: Partial<CautionInput>) =>
  cautionsFor({ terms: {}, role: "proposer", kind: "nucleotide", ownLengths: [900], ...change })
    .flatMap(({ title, cause, remedy }) => [title, cause, remedy])
    .join(" ");

test.each<[Partial<CautionInput>, RegExp]>([
  [{ records: gappy }, /250 N .* 200 in a row\. .*Tick/],
  [{ records: gappy, role: "responder", selection: { to: 100 } }, /your region.*Ask the other lab/],
  [{ ownLengths: [29_903] }, /^Ragged ends/],
  [{ ownLengths: [29_903], theirLengths: [29_782] }, /differ by 121 bases/],
  [{ ownLengths: [100, 130], theirLengths: [125, 140] }, /by up to 40 bases/],
  [{ kind: "protein" }, /looks like protein/],
  [{ terms: { alphabet: "protein" } }, /looks like DNA/],
  [{ terms: snps({ what: "within" }) }, /full of N would pass/],
  [{ terms: snps({ what: "within", minSites: 651 }), records: gappy }, /651 .* 1 record .*“isolate”/],
  [{ terms: snps({ what: "within", minSites: 1 }), ownLengths: [9, 9] }, /only one sequence/],
  [{ terms: snps({ what: "nearest", k: 3 }, 3) }, /nearest 3 of 3 sequences.*full of N comes out nearest/],
  [{ terms: { reveal: { what: "nearest" }, maxRecords: 9 }, role: "responder" }, /Bring more than 1/],
  [{ terms: { metric: "shared-variants" }, kind: "variants" }, /single variant/],
])("%j draws a caution", (input, words) => expect(said(input)).toMatch(words));

test.each<Partial<CautionInput>>([
  {},
  { records: gappy, terms: { ambiguous: "wildcard" } },
  { records: gappy, terms: { metric: "snp-distance" } },
  { ownLengths: [29_903], theirLengths: [29_903] },
  { theirLengths: [500], terms: { metric: "needleman-wunsch" } },
  { kind: "protein", terms: { alphabet: "protein" } },
  { terms: snps({ what: "within", minSites: 650 }), records: gappy },
  { terms: { reveal: { what: "nearest", k: 3 }, maxRecords: 4 } },
  { terms: { metric: "shared-variants", reveal: { to: "proposer" } }, kind: "variants" },
  { kind: "variants", ownLengths: [50_000] },
])("%j draws none", (input) => expect(said(input)).toBe(""));
