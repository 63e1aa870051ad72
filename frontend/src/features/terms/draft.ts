import type {
  Policy,
  RevealToEnum,
  ScoringFreeEndGapsEnum,
  Security,
  TermsAlphabetEnum,
  TermsBandEnum,
  TermsGuestsEnum,
  TermsSchemeEnum,
} from "@client";
import { higherOf } from "@/lib/security";
import { ALPHABETS } from "./alphabets";
import { DEFAULT_METRIC, hasOption, metricOf } from "./metrics";
import type { ResultKind } from "./reveal";

/** A cost or a weight. Cells are keyed by a symbol or a pair of them, and follow `flat` until edited. */
export interface PointsDraft {
  flat: string;
  bySymbol: boolean;
  cells: Record<string, string>;
}

export type QuestionKey = "outbreak" | "typing" | "relatives" | "pair" | "search" | "variants";

/** All that was typed into the form. What does not apply at present is kept here, but not sent. */
export interface Draft {
  /** Absent until the user has said what they want to know. */
  question?: QuestionKey;
  metric: string;
  /** The ids of the chosen panels, by kind. */
  panels: Partial<Record<string, string>>;
  inside: "" | "proposer" | "responder";
  alphabet: TermsAlphabetEnum;
  wildcards: boolean;
  bothStrands: boolean;
  /** If empty, the tables have the alphabet's common symbols. */
  tableSymbols: string;
  insert: PointsDraft;
  delete: PointsDraft;
  substitute: PointsDraft;
  weights: PointsDraft;
  /** A matrix's name, "pasted", "match", or "default" for the alphabet's own. */
  pairScores: string;
  pastedMatrix: string;
  match: string;
  mismatch: string;
  gapOpen: string;
  gapExtend: string;
  freeEndGaps: ScoringFreeEndGapsEnum;
  to: RevealToEnum;
  what: ResultKind;
  threshold: string;
  /** Whether the threshold is a percentage. */
  inPercent: boolean;
  k: string;
  sites: boolean;
  /** If empty, the node fills it in. */
  minSites: string;
  reference: string;
  /** A number or "off". If empty, the node decides. */
  maxDifferences: string;
  maxRecords: string;
  maxLength: string;
  scheme: TermsSchemeEnum;
  band: TermsBandEnum;
  /** `auto`, or a name from the node's list of methods. */
  method: string;
  megabits: string;
  roundTripMs: string;
  silentTransfers: boolean;
  security: Security;
  /** The deterrence of `covert`. */
  percentCaught: string;
  guests?: TermsGuestsEnum;
  /** In an agreement, the node sizes each comparison, and it is the querier's records that get their nearest. */
  isStanding?: boolean;
  /** In a network, the result is always the links, for both labs. */
  isNetwork?: boolean;
  /** Those that this node's policy rules out. */
  excludedAssumptions?: string[];
}

export interface DraftProps {
  draft: Draft;
  edit: (change: Partial<Draft>) => void;
}

const ONE: PointsDraft = { flat: "1", bySymbol: false, cells: {} };

export const FIRST_DRAFT: Draft = {
  metric: DEFAULT_METRIC,
  panels: {},
  inside: "",
  alphabet: "dna",
  wildcards: false,
  bothStrands: false,
  tableSymbols: "",
  insert: ONE,
  delete: ONE,
  substitute: ONE,
  weights: { ...ONE, bySymbol: true },
  pairScores: "default",
  pastedMatrix: "",
  match: "1",
  mismatch: "-1",
  gapOpen: "10",
  gapExtend: "0.5",
  freeEndGaps: "none",
  to: "both",
  what: "value",
  threshold: "",
  inPercent: false,
  k: "1",
  sites: false,
  minSites: "",
  reference: "",
  maxDifferences: "",
  maxRecords: "1",
  maxLength: "",
  scheme: "auto",
  band: "fixed",
  method: "auto",
  megabits: "",
  roundTripMs: "",
  silentTransfers: true,
  security: "semi-honest",
  percentCaught: "75",
};

/** A threshold means something else under another metric or as a percentage, so it is asked for again. `within` stays on. */
export function edited(draft: Draft, change: Partial<Draft>): Draft {
  const next = { ...draft, ...change };
  const meansTheSame = next.metric === draft.metric && next.inPercent === draft.inPercent;
  return meansTheSame ? next : { ...next, threshold: change.threshold ?? "" };
}

export const withPanel = (draft: Draft, kind: string, id: string | undefined): Draft => ({
  ...draft,
  panels: { ...draft.panels, [kind]: id },
});

export const withLowestSecurity = (draft: Draft, lowest: Security): Draft => ({
  ...draft,
  security: higherOf(draft.security, lowest),
});

export const underPolicy = (draft: Draft, policy: Policy | undefined): Draft => ({
  ...withLowestSecurity(draft, policy?.lowestSecurity ?? "semi-honest"),
  excludedAssumptions: policy?.excludedAssumptions,
});

/** The kinds of record that the form has fields for. */
const OFFERED_INPUTS = ["sequences", "aligned", "variants", "alleles", "genotypes"];

export const allowsMetric = ({ guests }: Draft, metric: string | undefined) =>
  OFFERED_INPUTS.includes(metricOf({ metric }).input) && (!guests || hasOption({ metric }, "guests"));

export function pairScoresOf({ pairScores, alphabet }: Draft): string {
  const { matrices } = ALPHABETS[alphabet];
  return ["pasted", "match", ...matrices].includes(pairScores) ? pairScores : (matrices[0] ?? "match");
}

export function symbolsOf({ tableSymbols, alphabet }: Draft): string[] {
  const typed = alphabet === "text" ? tableSymbols : tableSymbols.toUpperCase().replace(/[\s,]/g, "");
  return [...new Set(typed || ALPHABETS[alphabet].common)];
}

export const cellOf = ({ cells, flat }: PointsDraft, column: string, row = "") =>
  cells[row + column] ?? (row === column ? "0" : flat);
