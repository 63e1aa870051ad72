import type { Terms } from "@client";
import { applicable, methodOf } from "./applicable";
import { cellOf, FIRST_DRAFT, pairScoresOf, symbolsOf, type Draft, type PointsDraft } from "./draft";
import { isOnVariants } from "./metrics";
import { panelKindsOf } from "./panelKinds";
import { hasLetters } from "./records";

const numberIn = (text: string) => (text.trim() === "" ? undefined : Number(text));

/** Thousands may be grouped, as the summary shows them. What is no number goes as it is, and the node refuses all but "off". */
function boundIn(typed: string) {
  const text = typed.trim().toLowerCase();
  return /^(\d{1,15}|\d{1,3}([,.'’\s]\d{3}){1,4})$/.test(text)
    ? Number(text.replace(/\D/g, ""))
    : text || undefined;
}

function tableRow(points: PointsDraft, symbols: string[], row?: string): Record<string, number> {
  const filled = symbols.filter((column) => cellOf(points, column, row) !== "");
  return Object.fromEntries(filled.map((column) => [column, Number(cellOf(points, column, row))]));
}

function pairScoring(draft: Draft) {
  const kind = pairScoresOf(draft);
  if (kind !== "match") return { matrix: kind === "pasted" ? draft.pastedMatrix : kind };
  // With both left out, the node would fall back to a matrix.
  return {
    match: Number(draft.match || FIRST_DRAFT.match),
    mismatch: Number(draft.mismatch || FIRST_DRAFT.mismatch),
  };
}

function thresholdOf(draft: Draft) {
  const typed = numberIn(draft.threshold);
  if (typed === undefined || !draft.inPercent || !applicable(draft).fraction) return { threshold: typed };
  // Dividing 0.07 by 100 leaves a tail of binary digits, which the node would refuse.
  return { fraction: Number((typed / 100).toPrecision(12)) };
}

/** Each is left out at its default, so that the summary and the node's policy speak only of what was chosen. */
function methodTerms(draft: Draft): Terms {
  const megabits = numberIn(draft.megabits);
  const roundTripMs = numberIn(draft.roundTripMs);
  return {
    ...(methodOf(draft) !== "auto" && { method: draft.method }),
    ...((megabits ?? roundTripMs) !== undefined && { network: { megabits, roundTripMs } }),
    ...(!draft.silentTransfers && { silentTransfers: false }),
  };
}

const panelTerms = (draft: Draft): Terms =>
  Object.fromEntries(
    panelKindsOf(draft)
      .filter((kind) => draft.panels[kind])
      .map((kind) => [kind === "mask" ? "mask" : "panel", draft.panels[kind]]),
  );

/** The terms with what only the node can fill in, as its estimate echoes it. */
export const withNodeDefaults = (terms: Terms, echoed: Terms = {}): Terms => ({
  ...terms,
  reference: terms.reference ?? echoed.reference,
  panel: terms.panel ?? echoed.panel,
  maxDifferences: terms.maxDifferences ?? echoed.maxDifferences,
  silentTransfers: terms.silentTransfers ?? echoed.silentTransfers,
  reveal: { ...terms.reveal, minSites: terms.reveal?.minSites ?? echoed.reveal?.minSites },
});

/** The node validates the values. A blank field is left out, so the node gives it a default or refuses it. */
export function toTerms(draft: Draft): Terms {
  const has = applicable(draft);
  const symbols = symbolsOf(draft);
  const percent = numberIn(draft.percentCaught);
  const bySymbol = (points: PointsDraft) =>
    points.bySymbol ? tableRow(points, symbols) : numberIn(points.flat);
  const byPair = (points: PointsDraft) =>
    points.bySymbol
      ? Object.fromEntries(symbols.map((row) => [row, tableRow(points, symbols, row)]))
      : numberIn(points.flat);
  return {
    metric: draft.metric,
    ...panelTerms(draft),
    ...(has.inside && draft.inside && { inside: draft.inside }),
    ...(has.reference && { reference: draft.reference.trim() || undefined }),
    ...(has.alphabet && { alphabet: draft.alphabet }),
    ...(has.wildcards && draft.wildcards && { ambiguous: "wildcard" }),
    ...(has.strand && draft.bothStrands && { strand: "both" }),
    ...(has.costs && {
      costs: {
        insert: bySymbol(draft.insert),
        _delete: bySymbol(draft.delete),
        substitute: byPair(draft.substitute),
      },
    }),
    ...(has.weights && { weights: bySymbol(draft.weights) }),
    ...(has.scoring && {
      scoring: {
        ...pairScoring(draft),
        gapOpen: numberIn(draft.gapOpen),
        gapExtend: numberIn(draft.gapExtend),
        ...(has.freeEndGaps && { freeEndGaps: draft.freeEndGaps }),
      },
    }),
    reveal: {
      to: draft.to,
      what: draft.what,
      ...((draft.what === "within" || draft.what === "links") && thresholdOf(draft)),
      ...(draft.what === "nearest" && {
        k: numberIn(draft.k),
        ...(draft.isStanding && { among: "proposer" }),
      }),
      ...(has.sites && draft.sites && { sites: true }),
      ...(has.minSites && { minSites: numberIn(draft.minSites) }),
    },
    ...(!draft.isStanding && { maxRecords: numberIn(draft.maxRecords) }),
    ...((hasLetters(draft) || isOnVariants(draft)) && { maxLength: numberIn(draft.maxLength) }),
    ...(has.maxDifferences && { maxDifferences: boundIn(draft.maxDifferences) }),
    ...(has.scheme && { scheme: draft.scheme }),
    ...(has.band && draft.band !== "fixed" && { band: draft.band }),
    ...(has.method && methodTerms(draft)),
    ...(draft.security !== "semi-honest" && { security: draft.security }),
    ...(draft.security === "covert" && { deterrence: percent === undefined ? undefined : percent / 100 }),
    ...(draft.guests && { guests: draft.guests }),
  };
}
