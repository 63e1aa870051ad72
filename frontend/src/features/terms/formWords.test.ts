import { expect, test } from "vitest";
import { ApiProblem } from "@/api/problem";
import { FIELD_LABELS } from "@/api/screenWords";
import { refusalOf, termLabels } from "./formWords";

const shown = (detail: string, metric?: string) =>
  refusalOf(new ApiProblem(422, detail), { metric })?.message;

test.each([
  ["terms.reveal.threshold is missing", "“Threshold” is empty. Enter a number."],
  [
    "terms.deterrence must be from 0.5 to 0.95, in steps of 0.01",
    "“Cheats caught, in percent” must be a whole number from 50 to 95.",
  ],
  [
    "terms.scoring.gapOpen (10) must be at least gapExtend (11)",
    "“Cost to open a gap” (10) must be at least “Cost to extend it” (11).",
  ],
  [
    "terms.costs.substitute.A.C must be from 0 to 255",
    "“Cost to substitute” for A with C must be from 0 to 255.",
  ],
  [
    "terms.alphabet must be dna or acgt for snp-distance",
    "This metric compares DNA. Change “Alphabet” or “Metric”.",
  ],
  [
    "The node at h says: terms.reveal.threshold is missing",
    "The node at h says: “Threshold” is empty. Enter a number.",
  ],
  [
    "the responder has 5 records, but terms.maxRecords allows 1",
    "The terms allow 1 sequence, and 5 are picked. Pick fewer, or ask the other lab for terms that allow more.",
  ],
])("“%s” is said as the form would", (detail, words) => expect(shown(detail)).toBe(words));

test("a limit on length comes with its remedies, and a label follows the metric", () => {
  expect(shown("the responder's record 2 has length 5000, but terms.maxLength allows 0 to 100")).toMatch(
    /^Number 2 .* 5,000, and the terms allow 100\. Leave it out, pick a region/,
  );
  expect(shown("terms.maxRecords must be a number", "shared-variants")).toMatch(/^“Most samples from them”/);
});

test("every label that a message can name is on some screen", () => {
  const files = import.meta.glob<string>(["/src/**/*.tsx", "!**/*.test.tsx"], {
    query: "?raw",
    import: "default",
    eager: true,
  });
  const screens = Object.values(files).join().replaceAll("${noun}", "sequence");
  const labels = [...FIELD_LABELS.values(), ...Object.values(termLabels({}))];
  expect(labels.filter((label) => !screens.includes(label))).toEqual([]);
});
