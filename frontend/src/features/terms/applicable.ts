import { pairScoresOf, type Draft } from "./draft";
import { hasOption, RULES } from "./metrics";

/** The terms that a rule can depend on, each as the node would read it. One that is left out is "". */
export const NEEDED_TERMS: Record<string, (draft: Draft) => string> = {
  alphabet: ({ alphabet }) => alphabet,
  guests: ({ guests = "" }) => guests,
  security: ({ security }) => security,
  scheme: ({ scheme }) => scheme,
  // The form has no field for these two.
  inside: () => "",
  silentTransfers: () => "",
  strand: (draft) => (draft.bothStrands && allows(draft, "strand", "both") ? "both" : "forward"),
  "reveal.what": ({ what }) => what,
  "scoring.matrix": (draft) =>
    allows(draft, "scoring") && pairScoresOf(draft) !== "match" ? pairScoresOf(draft) : "",
};

/** Whether the metric has the option, and the rules let it take this value beside the rest of the draft. */
function allows(draft: Draft, option: string, value = ""): boolean {
  const rules = RULES.filter((rule) => rule.term === option && ["", value].includes(rule.value));
  return (
    hasOption(draft, option) &&
    rules.every(({ needs, among }) => among.includes(NEEDED_TERMS[needs]?.(draft) ?? ""))
  );
}

/** Which of the form's fields are shown and sent. */
export const applicable = (draft: Draft) => ({
  alphabet: allows(draft, "alphabet"),
  reference: allows(draft, "reference"),
  costs: allows(draft, "costs"),
  weights: allows(draft, "weights"),
  scoring: allows(draft, "scoring"),
  freeEndGaps: allows(draft, "scoring.freeEndGaps"),
  wildcards: allows(draft, "ambiguous", "wildcard"),
  strand: allows(draft, "strand", "both"),
  band: allows(draft, "band"),
  // With guests the field stays, and the node refuses arithmetic labels by name.
  scheme: allows({ ...draft, guests: undefined }, "scheme", "arithmetic"),
  sites: allows(draft, "reveal.sites"),
  minSites: allows(draft, "reveal.minSites"),
});
