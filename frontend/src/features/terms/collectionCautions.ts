import { formatCount, formatNumber } from "@/lib/format";
import type { Caution, CautionInput } from "./cautions";
import { hasOption, isOnVariants, skipsUnknownSites } from "./metrics";
import { recordNoun } from "./records";

function noMinimum({ terms, role }: CautionInput): Caution | undefined {
  const { what, minSites } = terms.reveal ?? {};
  if (!hasOption(terms, "reveal.minSites") || what !== "within" || minSites) return undefined;
  return {
    title: "A genome full of N would pass as close",
    cause: "Sites with N or a gap are skipped, so a failed genome is within any threshold of every other.",
    remedy:
      role === "proposer"
        ? "Set “Fewest sites with a base in both”, and compare the forward strand only."
        : "Leave out poor genomes, or ask the other lab for terms with a minimum of sites.",
  };
}

function belowMinimum({ terms, role, records = [], ownLengths = [] }: CautionInput): Caution | undefined {
  const minimum = terms.reveal?.minSites ?? 0;
  const short = records.filter(
    ({ length, ambiguous = 0 }, index) => Math.min(length - ambiguous, ownLengths[index] ?? length) < minimum,
  );
  if (!short[0]) return undefined;
  return {
    title: "Too few known bases to be within",
    cause: `Fewer than ${formatNumber(minimum)} bases are known in ${formatCount(short.length, "record")} of yours, such as “${short[0].name}”. The answer for those is no, however close they are.`,
    remedy:
      role === "proposer"
        ? "Leave them out, or lower the minimum."
        : "Leave them out, or ask for a lower minimum.",
  };
}

function nearestByGaps({ terms }: CautionInput): Caution | undefined {
  if (!skipsUnknownSites(terms) || terms.reveal?.what !== "nearest") return undefined;
  return {
    title: "A genome full of N comes out nearest",
    cause: "Sites with N or a gap are skipped, and the result does not show how many.",
    remedy: "Agree that both labs leave out poor genomes.",
  };
}

function tooFewToChoose({ terms, role, ownLengths }: CautionInput): Caution | undefined {
  const { what, k = 1 } = terms.reveal ?? {};
  const offered = role === "proposer" ? (terms.maxRecords ?? 1) : ownLengths?.length;
  if (what !== "nearest" || offered === undefined || offered > k) return undefined;
  const noun = recordNoun(terms);
  return {
    title: "There is nothing to choose from",
    cause: `The terms ask for the nearest ${formatNumber(k)} of ${formatCount(offered, noun)}, so the result would tell nothing.`,
    remedy: role === "proposer" ? `Raise “Most ${noun}s from them”.` : `Bring more than ${formatNumber(k)}.`,
  };
}

function onlyOneAllowed({ terms, role, ownLengths = [] }: CautionInput): Caution | undefined {
  const isOutbreak = skipsUnknownSites(terms) && terms.reveal?.what === "within";
  if (!isOutbreak || role !== "proposer" || ownLengths.length < 2 || (terms.maxRecords ?? 1) > 1)
    return undefined;
  return {
    title: "They may bring only one sequence",
    cause: `You bring ${formatNumber(ownLengths.length)}, and their node would refuse a collection.`,
    remedy: "Set “Most sequences from them” to the number of isolates that they have.",
  };
}

function singleVariantQuestion({ terms, role }: CautionInput): Caution | undefined {
  if (!isOnVariants(terms) || terms.reveal?.to === role) return undefined;
  return {
    title: "A count can tell whether you carry one variant",
    cause:
      "If their file holds a single variant, the result says whether you have it. Rounded sizes hide that from you.",
    remedy: "Compare only with a lab that you would tell, and set a limit on the dataset’s ledger.",
  };
}

/** These concern thresholds, nearest records and variants. */
export const COLLECTION_CHECKS = [
  noMinimum,
  belowMinimum,
  tooFewToChoose,
  nearestByGaps,
  onlyOneAllowed,
  singleVariantQuestion,
];
