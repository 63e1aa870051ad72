import type { Terms } from "@client";
import { expect, test } from "vitest";
import { conditionOf, planInWords, termsInWords, timeInWords } from "./words";

const RESULT = "The edit distance.";
const NONE = "No result.";

test.each([
  ["both", "proposer", RESULT, RESULT],
  ["both", "responder", RESULT, RESULT],
  ["proposer", "proposer", RESULT, NONE],
  ["proposer", "responder", NONE, RESULT],
  ["responder", "proposer", NONE, RESULT],
  ["responder", "responder", RESULT, NONE],
] as const)("a result for %s, read by the %s", (to, role, you, they) => {
  const words = termsInWords({ terms: { reveal: { to } }, role });
  expect([words.youLearn[0], words.theyLearn[0]]).toEqual([you, they]);
});

test("each side learns the other's lengths", () => {
  const words = termsInWords({ terms: {}, role: "responder", ownLengths: [10], theirLengths: [20, 30] });
  expect(words.youLearn).toContain("That they bring 2 sequences of 20 and 30 bases.");
  expect(words.theyLearn).toContain("That you bring 1 sequence of 10 bases.");
});

test("of a sample, only a rounded size is told", () => {
  const terms = { metric: "shared-variants", reference: "GRCh38" } as const;
  const words = termsInWords({ terms, role: "proposer", ownLengths: [0, 256, 257], theirLengths: [65_536] });
  expect(words.theyLearn).toContain("That you bring 3 samples of up to 256 or 512 variants.");
  expect(words.youLearn).toContain("That they bring 1 sample of up to 65,536 variants.");
  expect(words.rules).toEqual([
    "Positions are on the reference genome “GRCh38”.",
    "They may bring 1 sample.",
    expect.stringMatching(/^Each of/),
  ]);
});

test("the nearest are always the responder's", () => {
  const terms = { reveal: { what: "nearest", k: 2 } } as const;
  expect(termsInWords({ terms, role: "proposer" }).theyLearn[0]).toMatch(
    /2 of their sequences .* each of your/,
  );
  expect(termsInWords({ terms, role: "responder" }).youLearn[0]).toMatch(
    /2 of your sequences .* each of their/,
  );
});

test("a no may mean too few sites, and revealed sites are listed", () => {
  const reveal = { what: "within", threshold: 5, minSites: 900, sites: true, to: "proposer" } as const;
  const words = termsInWords({ terms: { metric: "snp-distance", reveal }, role: "proposer" });
  expect(conditionOf({ reveal }, false)).toBe("above 5 or rests on fewer than 900 sites");
  expect(words.youLearn.join(" ")).toMatch(/at least 900 sites.*how many sites/);
  expect(words.theyLearn.join(" ")).not.toContain("sites");
});

test("what stays private follows the choice to share names", () => {
  const [kept, shared] = [false, true].map((sharesNames) =>
    termsInWords({ terms: {}, role: "proposer", sharesNames }),
  );
  expect(kept?.privacy).toContain("Your record names stay private");
  expect(shared?.privacy).not.toContain("stay private");
  expect([kept, shared].map((words) => words?.theyLearn.includes("The names of your records."))).toEqual([
    false,
    true,
  ]);
});

test("the limits bind the responder", () => {
  const terms = { maxRecords: 3, maxLength: 5000 };
  const limit = "may bring up to 3 sequences of up to 5,000 bases.";
  expect(termsInWords({ terms, role: "responder" }).rules).toContain(`You ${limit}`);
  expect(termsInWords({ terms, role: "proposer" }).rules).toContain(`They ${limit}`);
});

test("a plan is one figure or a range", () => {
  expect(planInWords({ scheme: "boolean", minBytes: 2e6, maxBytes: 2e6 })).toMatch(/^2 MB between/);
  expect(planInWords({ scheme: "boolean", minBytes: 2e6, maxBytes: 3e9 })).toMatch(
    /^2 MB at best and 3 GB at worst/,
  );
});

test("a network's speed is in bits, and a plan in bytes", () => {
  expect(timeInWords(240, { megabits: 940, roundTripMs: 2 })).toBe(
    "It takes roughly 4 minutes on a network of 940 Mbit/s with a round trip of 2 ms.",
  );
  expect(timeInWords(240)).toBe("It takes roughly 4 minutes.");
});

test("a threshold caps a distance and is a floor for a score", () => {
  const reveal = { what: "within", threshold: 2.5 } as const;
  expect(termsInWords({ terms: { reveal }, role: "proposer" }).theyLearn[0]).toBe(
    "Only whether the edit distance is at most 2.5.",
  );
  expect(conditionOf({ reveal }, false)).toBe("above 2.5");
  expect(conditionOf({ metric: "lcs", reveal }, true)).toBe("at least 2.5");
  expect(conditionOf({ metric: "lcs", reveal }, false)).toBe("below 2.5");
});

test.each<[Terms, boolean]>([
  [{}, false],
  [{ band: "fixed" }, false],
  [{ band: "auto" }, true],
  [{ band: "off" }, false],
  [{ band: "auto", metric: "hamming" }, false],
  [{ metric: "shared-variants" }, false],
  [{ band: "auto", reveal: { to: "proposer" } }, false],
  [{ band: "auto", reveal: { what: "within" } }, false],
])("under %j, an observer may learn how close they are: %s", (terms, warned) => {
  expect(termsInWords({ terms, role: "responder" }).observer.includes("how close")).toBe(warned);
});

test("a responder reads scoring, strands and wildcards from its own side", () => {
  const scoring = { match: 2, mismatch: -3, gapOpen: 7, gapExtend: 2, freeEndGaps: "proposer" } as const;
  const words = termsInWords({
    terms: { metric: "needleman-wunsch", scoring, strand: "both", ambiguous: "wildcard" },
    role: "responder",
  });
  expect(words.scoring?.sentences.join(" ")).toMatch(
    /scores 2 .* −3\..* 7 .* 2 .*their sequence lies inside/,
  );
  expect(words.rules.join(" ")).toMatch(/match any base.*your two strands/);
});

test("a pasted matrix and a table of costs are shown in full", () => {
  const read = (terms: Terms) => termsInWords({ terms, role: "responder" }).scoring;
  const matrix = "# BLOSUM62\n A\nA 9";
  expect(read({ metric: "smith-waterman", scoring: { matrix } })?.pastedMatrix).toBe(matrix);
  const costs = read({
    metric: "weighted-edit-distance",
    costs: { _delete: 4, substitute: { A: { C: 2 }, C: { A: 3 } } },
  });
  expect(costs?.sentences).toContain("The edits turn their sequence into yours.");
  expect(costs?.sentences).toContain("Cost to delete: 4.");
  expect([costs?.tables[0]?.entry("C", "A"), costs?.tables[0]?.entry("A", "A")]).toEqual([2, 0]);
});

test("each level says what it assumes, and only the lowest lets the traffic follow the result", () => {
  const at = (terms: Terms) => termsInWords({ terms, role: "responder" });
  expect(at({}).security.assumption).toContain("unmodified");
  expect(at({ security: "covert", deterrence: 0.57 }).security.assumption).toContain("57 times in 100");
  expect(at({ security: "malicious" }).security.limits).toContain("does not resume");
  expect(at({ band: "auto" }).observer).toContain("roughly how close");
  expect(at({ band: "auto", security: "covert" }).observer).toContain("nothing of the result");
});

const PANEL = "0123456789ab".padEnd(64, "c");

test.each<[Terms, RegExp]>([
  [
    { reveal: { what: "links", threshold: 5 } },
    /For each pair whose edit distance is at most 5, that value\. For any other pair, only that it is not/,
  ],
  [
    { metric: "snp-distance", reveal: { what: "links", threshold: 5, sites: true } },
    /A, C, G or T, for the pairs with a value/,
  ],
  [{ reveal: { what: "within", fraction: 0.0007 } }, /at most 0\.07% of the longer length\./],
  [
    { metric: "allele-distance", reveal: { what: "within", fraction: 0.01, sites: true } },
    /1% of the loci compared and rests on at least 1 locus.*how many loci both have a call.*1 sample of 3,000 loci/,
  ],
  [
    { metric: "kinship", reveal: { what: "within", threshold: 0.0884 } },
    /at least 0\.0884\..*1 sample of 3,000 sites/,
  ],
  [{ inside: "proposer" }, /code matches the bases that it stands for/],
  [{ metric: "snp-distance", reveal: { what: "nearest", minSites: 50 } }, /nearest.*at least 50 sites/],
  [
    { metric: "snp-distance", panel: PANEL, maxDifferences: 9347 },
    /more than 9,347 differences.*matches nothing/,
  ],
  [{ inside: "responder" }, /whole of your sequence is matched with the part of theirs/],
  [
    { metric: "snp-distance", panel: PANEL, mask: PANEL },
    /panel 0123456789ab….*mask 0123456789ab….*How many sequences you bring\./,
  ],
  [
    { method: "sharing", network: { megabits: 10 } },
    /by secret sharing.*10 Mbit\/s with a round trip of 30 ms/,
  ],
  [{ silentTransfers: false }, /Silent transfers are off/],
])("a script's terms %j are put into words", (terms, said) => {
  const { rules, youLearn, theyLearn, method } = termsInWords({
    terms,
    role: "responder",
    theirLengths: [3000],
  });
  expect([rules, youLearn, theyLearn, method].flat().join(" ")).toMatch(said);
});

test("a genome that is aligned to a reference may be on either strand", () => {
  const rules = (panel?: string) =>
    termsInWords({ terms: { metric: "snp-distance", panel }, role: "proposer" }).rules;
  expect(rules()).toContain("Forward strand only.");
  expect(rules(PANEL).join()).not.toContain("Forward");
});
