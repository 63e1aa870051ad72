import type { Role, Terms } from "@client";
import type { FieldLabels } from "@/ui/fieldLabels";
import { isOnVariants } from "./metrics";
import { panelKindOf } from "./panelKinds";
import { recordNoun } from "./records";

/** How the label of each term's field begins, by its path in a request. */
export function termLabels(terms: Pick<Terms, "metric">, role: Role = "proposer"): FieldLabels {
  const [them, theirs] = role === "proposer" ? ["them", "theirs"] : ["you", "yours"];
  const labels = {
    metric: "Metric",
    reference: "Reference genome",
    alphabet: "Alphabet",
    ambiguous: "Ambiguity codes are wildcards",
    strand: "Try both strands",
    costs: "Symbols in the tables",
    "costs.insert": "Cost to insert",
    "costs.delete": "Cost to delete",
    "costs.substitute": "Cost to substitute",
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
    maxRecords: `Most ${recordNoun(terms)}s from ${them}`,
    maxLength: isOnVariants(terms)
      ? `Most variants in a sample of ${theirs}`
      : `Longest sequence from ${them}`,
    maxDifferences: "Most differences from the reference",
    scheme: "Garbling scheme",
    band: "How much of the alignment is computed",
    security: "Security level",
    deterrence: "Cheats caught, in percent",
    inside: "What is matched",
    panel: panelKindOf(terms).replace(/^./, (first) => first.toUpperCase()),
    mask: "Mask",
    method: "Method",
    "network.megabits": "Speed of the network",
    "network.roundTripMs": "Round trip",
    silentTransfers: "Use silent transfers",
  };
  return Object.fromEntries(Object.entries(labels).map(([path, label]) => [`terms.${path}`, label]));
}
