import type { Terms } from "@client";
import { applicable } from "./applicable";
import {
  cellOf,
  FIRST_DRAFT,
  minSitesOf,
  pairScoresOf,
  symbolsOf,
  type Draft,
  type PointsDraft,
} from "./draft";

const numberIn = (text: string) => (text.trim() === "" ? undefined : Number(text));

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

/** The node validates the values. A blank field is left out, so the node gives it a default or refuses it. */
export function toTerms(draft: Draft, ownLengths?: number[]): Terms {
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
      ...(draft.what === "within" && { threshold: numberIn(draft.threshold) }),
      ...(draft.what === "nearest" && { k: numberIn(draft.k) }),
      ...(has.sites && draft.sites && { sites: true }),
      ...(has.minSites && { minSites: numberIn(minSitesOf(draft, ownLengths)) }),
    },
    maxRecords: numberIn(draft.maxRecords),
    maxLength: numberIn(draft.maxLength),
    ...(has.scheme && { scheme: draft.scheme }),
    ...(has.band && !draft.banded && { band: "off" }),
    ...(draft.security !== "semi-honest" && { security: draft.security }),
    ...(draft.security === "covert" && { deterrence: percent === undefined ? undefined : percent / 100 }),
    ...(draft.guests && { guests: draft.guests }),
  };
}
