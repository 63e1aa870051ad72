import { formatCount, formatNumber } from "@/lib/format";
import { skipsUnknownSites } from "@/features/terms/metrics";
import { recordNoun } from "@/features/terms/records";
import type { SideView } from "@/features/terms/words";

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
  if (!skipsUnknownSites(terms) || terms.reveal?.what !== "nearest") return undefined;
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
    cause: `You bring ${formatNumber(ownLengths.length)}, and they could not bring a collection.`,
    remedy: "Set “Most sequences from them” to the number of isolates that they have.",
  };
}

/** The cautions that follow from the terms alone. A lab gets them from its node. */
export const termCautions = (view: SideView): Caution[] =>
  [tooFewToChoose, nearestByGaps, onlyOneAllowed].map((check) => check(view)).filter((caution) => !!caution);
