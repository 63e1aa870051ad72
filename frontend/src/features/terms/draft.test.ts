import { TermsToJSON } from "@client";
import { expect, test } from "vitest";
import { dataset } from "@/testing/samples";
import { edited, FIRST_DRAFT, withLowestSecurity, type Draft } from "./draft";
import { changeTo, presetOf, PRESETS } from "./presets";
import { withQuestion, withQuestionFor } from "./questions";
import { toTerms } from "./toTerms";

/** As it goes over the wire. */
const sent = (change: Partial<Draft>) =>
  JSON.parse(JSON.stringify(TermsToJSON(toTerms({ ...FIRST_DRAFT, ...change })))) as Record<string, unknown>;

test("what does not apply is not sent", () => {
  const leftovers = { wildcards: true, bothStrands: true, freeEndGaps: "both", threshold: "3" } as const;
  expect(
    sent({ ...leftovers, metric: "smith-waterman", alphabet: "protein", pairScores: "NUC.4.4" }),
  ).toEqual({
    metric: "smith-waterman",
    alphabet: "protein",
    scoring: { matrix: "BLOSUM62", gapOpen: 10, gapExtend: 0.5 },
    reveal: { to: "both", what: "value" },
    maxRecords: 1,
    scheme: "auto",
  });
  expect(sent({ ...leftovers, metric: "needleman-wunsch" })).not.toHaveProperty("ambiguous");
  expect(sent({ ...leftovers, metric: "needleman-wunsch", pairScores: "match" })).toMatchObject({
    ambiguous: "wildcard",
    strand: "both",
    scoring: { match: 1, mismatch: -1, freeEndGaps: "both" },
  });
});

test("costs are numbers or tables, and a blank cell is not guessed", () => {
  const { costs } = sent({
    metric: "weighted-edit-distance",
    tableSymbols: "a, c, A",
    insert: { flat: "0", bySymbol: false, cells: { A: "9" } },
    delete: { flat: "5", bySymbol: true, cells: { C: "" } },
    substitute: { flat: "1", bySymbol: true, cells: { AC: "2.5" } },
  });
  expect(costs).toEqual({
    insert: 0,
    delete: { A: 5 },
    substitute: { A: { A: 0, C: 2.5 }, C: { A: 1, C: 0 } },
  });
});

test("another metric asks for its threshold again", () => {
  const draft: Draft = { ...FIRST_DRAFT, what: "within", threshold: "5" };
  expect(sent(edited(draft, { metric: "lcs" })).reveal).toEqual({ to: "both", what: "within" });
  expect(edited(draft, { metric: draft.metric }).threshold).toBe("5");
});

test("variants take a reference, and nothing that is about sequences", () => {
  const leftovers = {
    wildcards: true,
    bothStrands: true,
    band: "off",
    scheme: "arithmetic",
    sites: true,
  } as const;
  expect(
    sent({ ...leftovers, metric: "shared-variants", reference: " hg38 ", what: "nearest", k: "2" }),
  ).toEqual({
    metric: "shared-variants",
    reference: "hg38",
    reveal: { to: "both", what: "nearest", k: 2 },
    maxRecords: 1,
  });
});

test("the minimum of sites goes only if it was typed, and only where it applies", () => {
  const reveal = (change: Partial<Draft>) =>
    toTerms({ ...FIRST_DRAFT, metric: "snp-distance", what: "within", sites: true, ...change }).reveal;
  expect(reveal({ minSites: "100" })?.minSites).toBe(100);
  expect(reveal({})?.minSites).toBeUndefined();
  expect(reveal({ what: "value", minSites: "100" })).toEqual({ to: "both", what: "value", sites: true });
  expect(reveal({ what: "nearest" })).toEqual({ to: "both", what: "nearest", k: 1 });
  expect(reveal({ bothStrands: true })).toEqual({ to: "both", what: "within" });
});

test.each(PRESETS)("$label reveals no more than was chosen, and is recognised", (preset) => {
  const guarded = { to: "proposer", band: "off", maxLength: "99", maxRecords: "1", sites: false } as const;
  const draft = edited({ ...FIRST_DRAFT, ...guarded, what: "within" }, preset.sets);
  expect(draft).toMatchObject(guarded);
  expect(draft.what).not.toBe("value");
  expect(presetOf(draft)).toBe(preset);
  expect(presetOf({ ...draft, metric: "lcs" })).toBeUndefined();
});

test("a level sends only the fields that apply to it", () => {
  const draft: Draft = { ...FIRST_DRAFT, scheme: "arithmetic", percentCaught: "57" };
  expect(toTerms(draft)).not.toHaveProperty("deterrence");
  expect(toTerms({ ...draft, security: "covert" })).toMatchObject({ security: "covert", deterrence: 0.57 });
  const malicious = toTerms({ ...draft, security: "malicious" });
  expect(malicious.security).toBe("malicious");
  expect(malicious).not.toHaveProperty("deterrence");
  expect(malicious).not.toHaveProperty("scheme");
});

test("a node's minimum raises the level, and never lowers it", () => {
  expect(withLowestSecurity(FIRST_DRAFT, "covert").security).toBe("covert");
  expect(withLowestSecurity({ ...FIRST_DRAFT, security: "malicious" }, "covert").security).toBe("malicious");
});

test("a file that changes the question reveals no more than was chosen", () => {
  const draft: Draft = { ...withQuestion(FIRST_DRAFT, "search"), to: "proposer" };
  const { metric, reveal } = toTerms(withQuestionFor(draft, dataset({ kind: "variants" })));
  expect([metric, reveal]).toEqual(["shared-variants", { to: "proposer", what: "within" }]);
});

test("a search sends no wildcards, and the default band is left to the node", () => {
  expect(sent({ wildcards: true })).toHaveProperty("ambiguous");
  expect(sent({ wildcards: true, inside: "proposer" })).not.toHaveProperty("ambiguous");
  expect((["fixed", "auto", "off"] as const).map((band) => sent({ band }).band)).toEqual([
    undefined,
    "auto",
    "off",
  ]);
});

test("a local search bounds the other's length, unless a length was typed", () => {
  const choose = (draft: Draft, preset: string) => edited(draft, changeTo(preset, draft));
  const blastn = choose(withQuestion(FIRST_DRAFT, "search"), "Like blastn");
  expect(blastn.maxLength).toBe("30000");
  expect(choose(blastn, "Like blastp").maxLength).toBe("2000");
  expect(choose(blastn, "A primer or probe").maxLength).toBe("");
  expect(choose({ ...blastn, maxLength: "500" }, "Like blastp").maxLength).toBe("500");
});

test.each([
  ["", undefined],
  ["20000", 20000],
  ["9,347", 9347],
  ["20.000", 20000],
  ["1,5", "1,5"],
  [" Off", "off"],
])("a bound of '%s' on differences is sent as %s, and only with a reference", (maxDifferences, value) => {
  const draft = { metric: "snp-distance", maxDifferences };
  expect(sent({ ...draft, panels: { reference: "a".repeat(64) } }).maxDifferences).toBe(value);
  expect(sent(draft).maxDifferences).toBeUndefined();
});
