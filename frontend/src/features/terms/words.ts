import type { Estimate, Network, Plan, Role, Terms, TermsAmbiguousEnum } from "@client";
import { formatBytes, formatCount, formatDuration, formatNumber, formatValue, plural } from "@/lib/format";
import { alphabetOf, isNucleic } from "./alphabets";
import { matchMeans } from "./kinship";
import {
  hasOption,
  isOnVariants,
  isSearch,
  methodTitle,
  metricOf,
  skipsUnknownSites,
  withinMeans,
} from "./metrics";
import { hasLetters, lengthUnit, recordNoun, recordsInWords, siteWords } from "./records";
import { resultKindOf } from "./reveal";
import { scoringInWords, whose } from "./scoringWords";
import { levelOf, securityInWords } from "./securityWords";

// Each table is keyed by the API's own values, so a new value does not compile until it has words.
const AMBIGUITY: Record<TermsAmbiguousEnum, string> = {
  literal: "N matches only N.",
  wildcard: "N and every other code match any base.",
};

/** A comparison as one lab sees it. Lengths are absent until that side has chosen its sequences. */
export interface SideView {
  terms: Terms;
  role: Role;
  ownLengths?: number[];
  theirLengths?: number[];
  /** Whether this lab gives the other the names of its records. */
  sharesNames?: boolean;
  sharesLinkedNames?: boolean;
  sharedColumns?: string[];
  reportsClusters?: boolean;
  theirNames?: string[];
  /** Under an agreement, each query brings records of its own. */
  isStanding?: boolean;
  /** In a network, “they” are each other member, and both sides offer and query. */
  isNetwork?: boolean;
}

const ROLES: Role[] = ["proposer", "responder"];

const otherRole = (role: Role): Role => (role === "proposer" ? "responder" : "proposer");

export function unitOf(terms: Terms, value: number): string {
  const { unit } = metricOf(terms);
  return `${unit === "symbol" ? alphabetOf(terms).symbol : unit}${value === 1 ? "" : "s"}`;
}

export function verdictOf(terms: Terms, within: boolean): string {
  if (isSearch(terms)) return within ? "Found" : "Not found";
  return within ? "Within the threshold" : "Not within the threshold";
}

/** What a threshold in percent is a share of. */
export const wholeInWords = (terms: Pick<Terms, "metric">) =>
  skipsUnknownSites(terms) ? `the ${plural(siteWords(terms).site)} compared` : "the longer length";

function thresholdInWords(terms: Terms): string {
  const { threshold, fraction } = terms.reveal ?? {};
  if (fraction === undefined)
    return threshold === undefined ? "a threshold, yet to be set" : formatValue(threshold);
  return `${formatValue(100 * fraction)}% of ${wholeInWords(terms)}`;
}

/** What a yes or a no says about the value: "at most 5", "below 200". */
export function conditionOf(terms: Terms, within: boolean): string {
  const metric = metricOf(terms);
  // With no site compared, a distance of 0 is no share of anything, so the engine asks for one.
  const { fraction, minSites = fraction !== undefined && skipsUnknownSites(terms) ? 1 : 0 } =
    terms.reveal ?? {};
  const relation = within ? withinMeans(metric) : metric.isDistance ? "above" : "below";
  const bound = `${relation} ${thresholdInWords(terms)}`;
  if (!minSites) return bound;
  return `${bound} ${within ? "and rests on at least" : "or rests on fewer than"} ${formatCount(minSites, siteWords(terms).site)}`;
}

/** `reader` is absent for someone who is neither side. */
export function nearestInWords(terms: Terms, reader: Role | undefined): string {
  const k = terms.reveal?.k ?? 1;
  const records = (role: Role) => `${reader ? whose(role, reader) : `the ${role}’s`} ${recordNoun(terms)}s`;
  const minSites = terms.reveal?.minSites;
  const floor = minSites
    ? `, among the pairs that rest on at least ${formatCount(minSites, siteWords(terms).site)}`
    : "";
  const among = terms.reveal?.among === "proposer" ? "proposer" : "responder";
  return `which ${k === 1 ? "one" : formatNumber(k)} of ${records(among)} ${k === 1 ? "is" : "are"} nearest to each of ${records(otherRole(among))}, by ${metricOf(terms).noun}${floor}`;
}

function resultFor(terms: Terms, learner: Role, reader: Role): string[] {
  const { to = "both", sites } = terms.reveal ?? {};
  if (to !== "both" && to !== learner) return ["No result."];
  const { noun } = metricOf(terms);
  const result = {
    value: `The ${noun}.`,
    within: `Only whether the ${noun} is ${conditionOf(terms, true)}.`,
    nearest: `Only ${nearestInWords(terms, reader)}. No value and no rank.`,
    links: `For each pair whose ${noun} is ${conditionOf(terms, true)}, that value. For any other pair, only that it is not.`,
  };
  const what = resultKindOf(terms);
  const { site, known } = siteWords(terms);
  const counts = `Also at how many ${plural(site)} both have ${known}${what === "links" ? ", for the pairs with a value" : ""}.`;
  return [result[what], ...(sites ? [counts] : [])];
}

function brought(terms: Terms, who: string, lengths: number[] | undefined): string {
  if (lengths?.length) return `That ${who} bring ${recordsInWords(terms, lengths)}.`;
  if (terms.panel || !(hasLetters(terms) || isOnVariants(terms)))
    return `How many ${recordNoun(terms)}s ${who} bring.`;
  return isOnVariants(terms)
    ? `How many samples ${who} bring, and each one’s number of variants, rounded up to a power of two.`
    : `How many ${recordNoun(terms)}s ${who} bring, and their lengths.`;
}

function limits(terms: Terms, role: Role): string {
  const { maxRecords = 1, maxLength } = terms;

  const size = maxLength === undefined ? "" : ` of up to ${formatCount(maxLength, lengthUnit(terms))}`;
  const count = `${maxRecords === 1 ? "" : "up to "}${formatCount(maxRecords, recordNoun(terms))}`;
  return `${role === "responder" ? "You" : "They"} may bring ${count}${size}.`;
}

function privacy({ terms, sharesNames, sharesLinkedNames, theirNames }: SideView): string {
  if (terms.guests)
    return "Neither side sees the other’s sequences, or the names of its files or records. A helper sees only the terms and the lengths.";
  const contents = isOnVariants(terms) ? "variants" : hasLetters(terms) ? "sequences" : "calls";
  const ours = sharesNames
    ? "You share your record names"
    : sharesLinkedNames
      ? "You share only the names of your linked records"
      : "Your record names stay private";
  const theirs = theirNames?.length
    ? "you see those that they have shared"
    : "you see only those that they choose to share";
  const files = [sharesNames, sharesLinkedNames].includes(true)
    ? "A record that came in a file of its own may bear that file’s name."
    : "So do the names of your files.";
  return `Neither lab sees the other’s ${contents}. ${ours}. ${files} Of their names, ${theirs}.`;
}

function referenceGenome({ reference }: Terms): string {
  return reference
    ? `Positions are on the reference genome “${reference}”.`
    : "The terms name no reference genome.";
}

function ambiguity(terms: Terms): string[] {
  const { alphabet = "dna", ambiguous = "literal", scoring } = terms;
  if (alphabet !== "dna" || skipsUnknownSites(terms)) return [];
  if (terms.inside)
    return [
      "In the sequence that is looked for, an ambiguity code matches the bases that it stands for. An N in the other matches only N.",
    ];
  return [scoring?.matrix === undefined ? AMBIGUITY[ambiguous] : "The matrix scores them."];
}

function strands({ alphabet, strand, panel }: Terms, role: Role): string[] {
  if (!isNucleic(alphabet)) return [];
  if (panel) return ["A genome, or each of its contigs, may be on either strand."];
  if (strand !== "both") return ["Forward strand only."];
  return [`The better of ${whose("responder", role)} two strands counts, and which one is not revealed.`];
}

function placing({ inside, panel, mask, maxDifferences }: Terms, role: Role): string[] {
  const side = ROLES.find((known) => known === inside);
  const named = (id: string) => `${id.slice(0, 12)}…`;
  return [
    side &&
      `The whole of ${whose(side, role)} sequence is matched with the part of ${whose(otherRole(side), role)}s that suits it best, and the rest of that costs nothing.`,
    panel &&
      `Each node first lays its own records onto the public panel ${named(panel)}, so all have the panel’s length.`,
    mask && `Positions in the public mask ${named(mask)} are not compared.`,
    typeof maxDifferences === "number"
      ? `A genome with more than ${formatNumber(maxDifferences)} differences from the reference matches nothing. A run of unknown sites counts as two. Only its own lab is told.`
      : undefined,
  ].filter((sentence) => sentence !== undefined);
}

/** The defaults are the node's, for a `network` that names only one of its two figures. */
const networkInWords = ({ megabits = 100, roundTripMs = 30 }: Network) =>
  `a network of ${formatNumber(megabits)} Mbit/s with a round trip of ${formatNumber(roundTripMs)} ms`;

function methodInWords(terms: Terms): string[] {
  const { method = "auto", network, silentTransfers } = terms;
  const sentences = [
    ...(method === "auto" ? [] : [`The nodes compute by ${methodTitle(method)}.`]),
    ...(network ? [`The run is planned for ${networkInWords(network)}.`] : []),
    ...(silentTransfers === false ? ["Silent transfers are off, which can take more traffic."] : []),
  ];
  return sentences.length > 0 ? [...sentences, "That changes only the cost, never the result."] : [];
}

/** Bands widen only when two semi-honest labs both learn the value, and only widening makes the traffic depend on it. */
function observerLearns(terms: Terms): string {
  const { to = "both", what = "value" } = terms.reveal ?? {};
  const hasBands = terms.band === "auto" && hasOption(terms, "band");
  const mayWiden =
    hasBands && to === "both" && what === "value" && levelOf(terms) === "semi-honest" && !terms.guests;
  return mayWiden
    ? "The band widens, so closer sequences need less traffic. Someone watching the network can then tell roughly how close they are."
    : `${terms.band === "off" ? "The full matrix is computed. " : ""}Someone watching the network can guess the lengths, but learns nothing of the result.`;
}

export function termsInWords(view: SideView) {
  const { terms, role, ownLengths, theirLengths, sharesNames, sharesLinkedNames, theirNames, isStanding } =
    view;
  const offers = (side: Role) => isStanding && (view.isNetwork === true || side === "proposer");
  const queries = (side: Role) => isStanding && (view.isNetwork === true || side === "responder");
  const hasPairs =
    isStanding === true ||
    (terms.maxRecords ?? 1) > 1 ||
    [ownLengths, theirLengths].some((lengths = []) => lengths.length > 1);
  return {
    metric: metricOf(terms),
    rules: [
      ...(hasOption(terms, "reference") ? [referenceGenome(terms)] : []),
      ...(hasOption(terms, "alphabet") ? [alphabetOf(terms).rule, ...ambiguity(terms)] : []),
      ...(hasOption(terms, "strand") ? strands(terms, role) : []),
      ...placing(terms, role),
      ...matchMeans(terms),
      ...(isStanding ? [] : [limits(terms, role)]),
      ...(hasPairs && terms.reveal?.what !== "nearest"
        ? ["Each of yours is compared with each of theirs, and every pair has its own result."]
        : []),
    ],
    scoring: scoringInWords(terms, role),
    youLearn: [
      ...resultFor(terms, role, role),
      brought(terms, "they", theirLengths),
      ...(theirNames?.length
        ? [`The names of their ${theirNames.includes("") ? "linked " : ""}records.`]
        : []),
      ...(queries(otherRole(role)) ? ["When they query."] : []),
      ...(offers(otherRole(role)) ? ["How their collection grows."] : []),
    ],
    theyLearn: [
      ...resultFor(terms, otherRole(role), role),
      brought(terms, "you", ownLengths),
      ...(queries(role) ? ["When you query."] : []),
      ...(offers(role) ? ["How your collection grows."] : []),
      ...(sharesNames ? ["The names of your records."] : []),
      ...(sharesLinkedNames && !sharesNames ? ["The names of your linked records."] : []),
      ...(view.sharedColumns?.length
        ? [`These columns of your linked records: ${view.sharedColumns.join(", ")}.`]
        : []),
    ],
    privacy: privacy(view),
    method: methodInWords(terms),
    observer: observerLearns(terms),
    security: securityInWords(terms),
  };
}

export function planInWords({ minBytes, maxBytes }: Plan): string {
  const bytes =
    minBytes === maxBytes
      ? formatBytes(maxBytes)
      : `${formatBytes(minBytes)} at best and ${formatBytes(maxBytes)} at worst`;
  return `${bytes} between the two nodes.`;
}

export const timeInWords = (seconds: number, network?: Network) =>
  `It takes ${seconds < 1 ? "" : "roughly "}${formatDuration(seconds)}${network ? ` on ${networkInWords(network)}` : ""}.`;

/** The plan for the most that the terms allow. If no run can hold that much, the node says so in a notice. */
export const largestPlan = ({ plan, largestAnswer }: Estimate) => largestAnswer?.plan ?? plan;

export function estimateInWords(estimate: Estimate): string {
  const { terms, responderLengths, largestAnswer } = estimate;
  const lengths = largestAnswer?.plan
    ? Array<number>(largestAnswer.records).fill(largestAnswer.length)
    : responderLengths;
  return `If they bring ${recordsInWords(terms, lengths)}: ${planInWords(largestPlan(estimate))}`;
}

/** For a list: the metric, and the kind of result unless it is the value. */
export function termsInBrief(terms: Terms): string {
  const kinds = { value: "", within: ", yes or no", nearest: ", the nearest", links: ", close pairs" };
  return metricOf(terms).title + kinds[resultKindOf(terms)];
}
