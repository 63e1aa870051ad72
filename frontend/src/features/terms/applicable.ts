import { pairScoresOf, type Draft } from "./draft";
import { hasOption, METHODS, metricOf, RULES } from "./metrics";
import { hasThreshold } from "./reveal";

/** The terms that a rule can depend on, each as the node would read it. One that is left out is "". */
export const NEEDED_TERMS: Record<string, (draft: Draft) => string> = {
  alphabet: ({ alphabet }) => alphabet,
  guests: ({ guests = "" }) => guests,
  security: ({ security }) => security,
  scheme: (draft) => (hasScheme(draft) ? draft.scheme : "auto"),
  inside: (draft) => (allows(draft, "inside") ? draft.inside : ""),
  silentTransfers: ({ silentTransfers }) => (silentTransfers ? "" : "false"),
  strand: (draft) => (draft.bothStrands && allows(draft, "strand", "both") ? "both" : "forward"),
  "reveal.what": ({ what }) => what,
  "scoring.matrix": (draft) =>
    allows(draft, "scoring") && pairScoresOf(draft) !== "match" ? pairScoresOf(draft) : "",
};

function keepsRules(draft: Draft, term: string, value: string): boolean {
  return RULES.filter((rule) => rule.term === term && ["", value].includes(rule.value)).every(
    ({ needs, among }) => among.includes(NEEDED_TERMS[needs]?.(draft) ?? ""),
  );
}

/** Whether the metric has the option, and the rules let it take this value beside the rest of the draft. */
const allows = (draft: Draft, option: string, value = "") =>
  hasOption(draft, option) && keepsRules(draft, option, value);

/** With guests the field stays, and the node refuses arithmetic labels by name. */
const hasScheme = (draft: Draft) => allows({ ...draft, guests: undefined }, "scheme", "arithmetic");

/** Lattice products count alleles exactly only up to a threshold. No rule can say so, as a rule holds for every metric. */
const lacksThreshold = (draft: Draft, method: string) =>
  method === "lattice" &&
  metricOf(draft).input === "alleles" &&
  !hasThreshold({ reveal: { what: draft.what } });

export const mayAssume = ({ excludedAssumptions = [] }: Draft, assumption: string) =>
  !excludedAssumptions.includes(assumption);

export const methodsOf = (draft: Draft) => [
  "auto",
  ...METHODS.filter(
    ({ name, metrics, assumptions }) =>
      metrics.includes(draft.metric) &&
      keepsRules(draft, "method", name) &&
      !lacksThreshold(draft, name) &&
      assumptions.every((assumption) => mayAssume(draft, assumption)),
  ).map(({ name }) => name),
];

export const methodOf = (draft: Draft) => (methodsOf(draft).includes(draft.method) ? draft.method : "auto");

/** Which of the form's fields are shown and sent. */
export const applicable = (draft: Draft) => ({
  alphabet: allows(draft, "alphabet"),
  reference: allows(draft, "reference"),
  costs: allows(draft, "costs"),
  weights: allows(draft, "weights"),
  scoring: allows(draft, "scoring"),
  freeEndGaps: allows(draft, "scoring.freeEndGaps"),
  // In a search, codes always match the bases that they stand for.
  wildcards: allows(draft, "ambiguous", "wildcard") && !(draft.inside && allows(draft, "inside")),
  strand: allows(draft, "strand", "both"),
  band: allows(draft, "band"),
  scheme: hasScheme(draft),
  sites: allows(draft, "reveal.sites"),
  minSites: allows(draft, "reveal.minSites"),
  maxDifferences: allows(draft, "maxDifferences") && allows(draft, "panel") && !!draft.panels.reference,
  inside: allows(draft, "inside"),
  fraction: allows(draft, "reveal.fraction"),
  // With guests, and beyond semi-honest, there is only garbling.
  method: !draft.guests && draft.security === "semi-honest",
});
