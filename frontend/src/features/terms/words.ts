import type { Estimate, Plan, Role, Terms, TermsAmbiguousEnum } from "@client";
import { formatBytes, formatCount, formatDuration, formatNumber } from "@/lib/format";
import { alphabetOf, isNucleic } from "./alphabets";
import { hasOption, isOnVariants, metricOf, skipsUnknownSites, withinMeans } from "./metrics";
import { recordNoun, recordsInWords } from "./records";
import { scoringInWords, whose } from "./scoringWords";
import { levelOf, securityInWords } from "./securityWords";

// Each table is keyed by the API's own values, so a new value does not compile until it has words.
const AMBIGUITY: Record<TermsAmbiguousEnum, string> = {
  literal: "N matches only N.",
  wildcard: "N and every other code match any base.",
};

const LABELS = { boolean: "Boolean labels", arithmetic: "arithmetic labels" };

/** A comparison as one lab sees it. Lengths are absent until that side has chosen its sequences. */
export interface SideView {
  terms: Terms;
  role: Role;
  ownLengths?: number[];
  theirLengths?: number[];
  /** Whether this lab gives the other the names of its records. */
  sharesNames?: boolean;
  hasTheirNames?: boolean;
}

const otherRole = (role: Role): Role => (role === "proposer" ? "responder" : "proposer");

export function unitOf(terms: Terms, value: number): string {
  const { unit } = metricOf(terms);
  return `${unit === "symbol" ? alphabetOf(terms).symbol : unit}${value === 1 ? "" : "s"}`;
}

export const verdictOf = (within: boolean) => (within ? "Within the threshold" : "Not within the threshold");

/** What a yes or a no says about the value: "at most 5", "below 200". */
export function conditionOf(terms: Terms, within: boolean): string {
  const metric = metricOf(terms);
  const { threshold, minSites } = terms.reveal ?? {};
  const relation = within ? withinMeans(metric) : metric.isDistance ? "above" : "below";
  const bound = `${relation} ${threshold === undefined ? "a threshold, yet to be set" : formatNumber(threshold)}`;
  if (!minSites) return bound;
  return `${bound} ${within ? "and rests on at least" : "or rests on fewer than"} ${formatCount(minSites, "site")}`;
}

/** It is always the responder's records that are chosen from. `reader` is absent for someone who is neither side. */
export function nearestInWords(terms: Terms, reader: Role | undefined): string {
  const k = terms.reveal?.k ?? 1;
  const records = (role: Role) => `${reader ? whose(role, reader) : `the ${role}’s`} ${recordNoun(terms)}s`;
  return `which ${k === 1 ? "one" : formatNumber(k)} of ${records("responder")} ${k === 1 ? "is" : "are"} nearest to each of ${records("proposer")}, by ${metricOf(terms).noun}`;
}

function resultFor(terms: Terms, learner: Role, reader: Role): string[] {
  const { to = "both", what = "value", sites } = terms.reveal ?? {};
  if (to !== "both" && to !== learner) return ["No result."];
  const { noun } = metricOf(terms);
  const result = {
    value: `The ${noun}.`,
    within: `Only whether the ${noun} is ${conditionOf(terms, true)}.`,
    nearest: `Only ${nearestInWords(terms, reader)}. No value and no rank.`,
  };
  return [result[what], ...(sites ? ["Also at how many sites both have A, C, G or T."] : [])];
}

function brought(terms: Terms, who: string, lengths: number[] | undefined): string {
  if (lengths?.length) return `That ${who} bring ${recordsInWords(terms, lengths)}.`;
  return isOnVariants(terms)
    ? `How many samples ${who} bring, and each one’s number of variants, rounded up to a power of two.`
    : `How many sequences ${who} bring, and their lengths.`;
}

function limits(terms: Terms, role: Role): string {
  const { maxRecords = 1, maxLength } = terms;
  const unit = isOnVariants(terms) ? "variant" : alphabetOf(terms).symbol;
  const size = maxLength === undefined ? "" : ` of up to ${formatCount(maxLength, unit)}`;
  const count = `${maxRecords === 1 ? "" : "up to "}${formatCount(maxRecords, recordNoun(terms))}`;
  return `${role === "responder" ? "You" : "They"} may bring ${count}${size}.`;
}

function privacy({ terms, sharesNames, hasTheirNames }: SideView): string {
  if (terms.guests)
    return "Neither side sees the other’s sequences, or the names of its files or records. A helper sees only the terms and the lengths.";
  const contents = isOnVariants(terms) ? "variants" : "sequences";
  const ours = sharesNames ? "You share your record names" : "Your record names stay private";
  const theirs = hasTheirNames ? "they have shared theirs" : "you see theirs only if they choose";
  return `Neither lab sees the other’s ${contents} or file names. ${ours}; ${theirs}.`;
}

function referenceGenome({ reference }: Terms): string {
  return reference
    ? `Positions are on the reference genome “${reference}”.`
    : "The terms name no reference genome.";
}

function ambiguity(terms: Terms): string[] {
  const { alphabet = "dna", ambiguous = "literal", scoring } = terms;
  if (alphabet !== "dna" || skipsUnknownSites(terms)) return [];
  return [scoring?.matrix === undefined ? AMBIGUITY[ambiguous] : "The matrix scores them."];
}

function strands({ alphabet, strand }: Terms, role: Role): string[] {
  if (!isNucleic(alphabet)) return [];
  if (strand !== "both") return ["Forward strand only."];
  return [`The better of ${whose("responder", role)} two strands counts, and which one is not revealed.`];
}

/** Bands widen only when two semi-honest labs both learn the value, and only widening makes the traffic depend on it. */
function observerLearns(terms: Terms): string {
  const { to = "both", what = "value" } = terms.reveal ?? {};
  const hasBands = terms.band !== "off" && hasOption(terms, "band");
  const mayWiden =
    hasBands && to === "both" && what === "value" && levelOf(terms) === "semi-honest" && !terms.guests;
  return mayWiden
    ? "Bands are on, so closer sequences may need less traffic. Someone watching the network could then tell roughly how close they are."
    : `${terms.band === "off" ? "Bands are off. " : ""}Someone watching the network can guess the lengths, but learns nothing of the result.`;
}

export function termsInWords(view: SideView) {
  const { terms, role, ownLengths, theirLengths, sharesNames, hasTheirNames } = view;
  const hasPairs =
    (terms.maxRecords ?? 1) > 1 || [ownLengths, theirLengths].some((lengths = []) => lengths.length > 1);
  return {
    metric: metricOf(terms),
    rules: [
      ...(hasOption(terms, "reference") ? [referenceGenome(terms)] : []),
      ...(hasOption(terms, "alphabet") ? [alphabetOf(terms).rule, ...ambiguity(terms)] : []),
      ...(hasOption(terms, "strand") ? strands(terms, role) : []),
      limits(terms, role),
      ...(hasPairs && terms.reveal?.what !== "nearest"
        ? ["Each of yours is compared with each of theirs, and every pair has its own result."]
        : []),
    ],
    scoring: scoringInWords(terms, role),
    youLearn: [
      ...resultFor(terms, role, role),
      brought(terms, "they", theirLengths),
      ...(hasTheirNames ? ["The names of their records."] : []),
    ],
    theyLearn: [
      ...resultFor(terms, otherRole(role), role),
      brought(terms, "you", ownLengths),
      ...(sharesNames ? ["The names of your records."] : []),
    ],
    privacy: privacy(view),
    observer: observerLearns(terms),
    security: securityInWords(terms),
  };
}

export function planInWords({ scheme, minBytes, maxBytes }: Plan): string {
  const bytes =
    minBytes === maxBytes
      ? formatBytes(maxBytes)
      : `${formatBytes(minBytes)} at best and ${formatBytes(maxBytes)} at worst`;
  return `${bytes} between the two nodes, on ${LABELS[scheme]}.`;
}

export function timeInWords({ minBytes, maxBytes }: Plan, megabitsPerSecond: number): string {
  const timeFor = (bytes: number) => formatDuration((8 * bytes) / (1e6 * megabitsPerSecond));
  const [best, worst] = [timeFor(minBytes), timeFor(maxBytes)];
  return best === worst ? best : `${best} at best and ${worst} at worst`;
}

/** The plan for the most that the terms allow. If no run can hold that much, the node says so in a notice. */
export const largestPlan = ({ plan, largestAnswer }: Estimate) => largestAnswer?.plan ?? plan;

export function estimateInWords(estimate: Estimate): string {
  const { terms, responderLengths, largestAnswer } = estimate;
  const lengths = largestAnswer?.plan
    ? Array<number>(largestAnswer.records).fill(largestAnswer.length)
    : responderLengths;
  return `If they bring ${recordsInWords(terms, lengths)}: ${planInWords(largestPlan(estimate))}`;
}
