import { formatCount, formatNumber } from "@/lib/format";
import { isOnVariants, skipsUnknownSites } from "./metrics";
import { hasLetters, recordNoun } from "./records";
import type { SideView } from "./words";

export interface Caution {
  title: string;
  cause: string;
  remedy: string;
}

function tooFewToChoose({ terms, role, ownLengths }: SideView): Caution | undefined {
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

function nearestByGaps({ terms }: SideView): Caution | undefined {
  if (!hasLetters(terms) || !skipsUnknownSites(terms) || terms.reveal?.what !== "nearest") return undefined;
  return {
    title: "A genome full of N comes out nearest",
    cause: "Sites with N or a gap are skipped, and the result does not show how many.",
    remedy: "Agree that both labs leave out poor genomes.",
  };
}

function onlyOneAllowed({ terms, role, ownLengths = [] }: SideView): Caution | undefined {
  const isOutbreak = skipsUnknownSites(terms) && terms.reveal?.what === "within";
  if (!isOutbreak || role !== "proposer" || ownLengths.length < 2 || (terms.maxRecords ?? 1) > 1)
    return undefined;
  return {
    title: "They may bring only one sequence",
    cause: `You bring ${formatNumber(ownLengths.length)}, and their node would refuse a collection.`,
    remedy: "Set “Most sequences from them” to the number of isolates that they have.",
  };
}

function singleVariantQuestion({ terms, role }: SideView): Caution | undefined {
  if (!isOnVariants(terms) || terms.reveal?.to === role) return undefined;
  return {
    title: "A count can tell whether you carry one variant",
    cause:
      "If their file holds a single variant, the result says whether you have it. Rounded sizes hide that from you.",
    remedy: "Compare only with a lab that you would tell, and set a limit on the dataset’s ledger.",
  };
}

/** The cautions that follow from the terms alone. Those about a lab's records come from its node, as notices. */
export const cautionsFor = (view: SideView): Caution[] =>
  [tooFewToChoose, nearestByGaps, onlyOneAllowed, singleVariantQuestion].map((check) => check(view)).filter((caution) => !!caution);
