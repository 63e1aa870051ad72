import type { Terms } from "@client";
import { ApiProblem } from "@/api/problem";
import { formatCount, formatNumber } from "@/lib/format";
import { isOnVariants } from "./metrics";
import { panelKindOf } from "./panelKinds";
import { recordNoun } from "./records";

type WithMetric = Pick<Terms, "metric">;

/** How the label of each term's field begins, by the term's path. */
export const termLabels = (terms: WithMetric) => ({
  metric: "Metric",
  reference: "Reference genome",
  alphabet: "Alphabet",
  ambiguous: "Ambiguity codes are wildcards",
  strand: "Try both strands",
  "costs.insert": "Cost to insert",
  "costs.delete": "Cost to delete",
  "costs.substitute": "Cost to substitute",
  costs: "Symbols in the tables",
  weights: "Weight",
  "scoring.matrix": "Scores",
  "scoring.match": "Score of a match",
  "scoring.mismatch": "Score of a mismatch",
  "scoring.gapOpen": "Cost to open a gap",
  "scoring.gapExtend": "Cost to extend it",
  "scoring.freeEndGaps": "Gaps at the ends",
  "reveal.threshold": "Threshold",
  "reveal.fraction": "Threshold",
  "reveal.k": "How many nearest",
  "reveal.sites": "Also reveal the number of sites compared",
  "reveal.minSites": "Fewest sites called in both",
  maxRecords: `Most ${recordNoun(terms)}s from them`,
  maxLength: isOnVariants(terms) ? "Most variants in a sample of theirs" : "Longest sequence from them",
  scheme: "Garbling scheme",
  band: "Save traffic with a band",
  deterrence: "Cheats caught, in percent",
  inside: "What is matched",
  panel: panelKindOf(terms).replace(/^./, (first) => first.toUpperCase()),
  mask: "Mask",
  method: "Method",
  "network.megabits": "Speed of the link",
  "network.roundTripMs": "Round trip",
  silentTransfers: "Use silent transfers",
});

/** Only a responder meets these limits, and its screen has no field for them. */
function aboutLimits(text: string, terms: WithMetric): string {
  const noun = recordNoun(terms);
  return text
    .replace(
      /^the responder has (\d+) records, but terms\.maxRecords allows (\d+)$/,
      (_, picked: string, most: string) =>
        `The terms allow ${formatCount(Number(most), noun)}, and ${formatNumber(Number(picked))} are picked. Pick fewer, or ask the other lab for terms that allow more.`,
    )
    .replace(
      /^the responder's record (\d+) has length (\d+), but terms\.maxLength allows 0 to (\d+)$/,
      (_, place: string, length: string, most: string) =>
        `Number ${place} of the ${noun}s that you picked has a length of ${formatNumber(Number(length))}, and the terms allow ${formatNumber(Number(most))}. Leave it out${isOnVariants(terms) ? "" : ", pick a region"}, or ask the other lab for terms that allow more.`,
    );
}

const SENTENCES: [RegExp, string][] = [
  [/\(minSites\)/g, "(terms.reveal.minSites)"],
  [/\(maxRecords\)/g, "(terms.maxRecords)"],
  [/terms\.deterrence must be .*/, "terms.deterrence must be a whole number from 50 to 95"],
  [
    /terms\.reveal\.fraction must be from .*/,
    "terms.reveal.fraction must be from 0 to 100, in steps of 0.01",
  ],
  [/(terms\.\S+) is missing$/, "$1 is empty. Enter a number"],
  [
    /terms\.alphabet must be dna or acgt .*/,
    "This metric compares DNA. Change terms.alphabet or terms.metric",
  ],
  [/; set alphabet to .*/, ". Change terms.alphabet"],
  [/; choose auto or boolean$/, ". Choose another"],
  [/(terms\.scoring\.gapOpen .*?)\bgapExtend\b/, "$1terms.scoring.gapExtend"],
  [/must not be above match\b/, "must not be above terms.scoring.match"],
  [
    /^this metric needs aligned records of equal length, .*/,
    "$&. Align all records to one reference, or pick regions of equal length",
  ],
];

/** Names each term of a node's message as the form does. */
export function inFormWords(message: string, terms: WithMetric): string {
  const labels = Object.entries(termLabels(terms));
  return SENTENCES.reduce(
    (text, [said, shown]) => text.replace(said, shown),
    aboutLimits(message, terms),
  ).replace(/“?\bterms\.(\w+(?:\.\w+)*)”?/g, (whole, path: string) => {
    const [field, label] = labels.find(([field]) => `${path}.`.startsWith(`${field}.`)) ?? [];
    // What follows a table's name is the symbol of one of its cells.
    const cell = path.slice(field?.length).split(".").slice(1).join(" with ");
    return label ? `“${label}”${cell && ` for ${cell}`}` : whole;
  });
}

/** A node's refusal of these terms, as a sentence about the form. */
export function refusalOf(error: Error | null, terms: WithMetric): Error | null {
  if (!(error instanceof ApiProblem)) return error;
  const text = inFormWords(error.message, terms).replace(/^./, (first) => first.toUpperCase());
  return new ApiProblem(error.status, text.endsWith(".") ? text : `${text}.`, error.code);
}
