import type { PointsByPair, PointsBySymbol, Role, Scoring, Terms } from "@client";
import { formatNumber } from "@/lib/format";
import { alphabetOf } from "./alphabets";
import { hasOption } from "./metrics";

/** A table from the terms. Rows are absent if it has one entry for each symbol. */
export interface PointsTable {
  caption: string;
  columns: string[];
  rows?: string[];
  entry: (column: string, row?: string) => number | undefined;
}

export interface ScoringWords {
  sentences: string[];
  tables: PointsTable[];
  pastedMatrix?: string;
}

/** "your" or "their", for a side as the reader sees it. */
export const whose = (side: Role, reader: Role) => (side === reader ? "your" : "their");

function bySymbol(caption: string, points: PointsBySymbol = 1): string | PointsTable {
  if (typeof points === "number") return `${caption}: ${formatNumber(points)}.`;
  return { caption, columns: Object.keys(points), entry: (column) => points[column] };
}

function byPair(caption: string, points: PointsByPair = 1): string | PointsTable {
  if (typeof points === "number") return bySymbol(caption, points);
  const symbols = [...new Set([points, ...Object.values(points)].flatMap((table) => Object.keys(table)))];
  return {
    caption,
    columns: symbols,
    rows: symbols,
    entry: (column, row = "") => points[row]?.[column] ?? (row === column ? 0 : undefined),
  };
}

function withTables(parts: (string | PointsTable)[]): ScoringWords {
  const tables = parts.filter((part) => typeof part !== "string");
  const sentences = parts.filter((part) => typeof part === "string");
  if (tables.length > 0) sentences.push("A symbol that a table lacks is refused.");
  return { sentences, tables };
}

function endGaps({ freeEndGaps = "none" }: Scoring, reader: Role): string {
  if (freeEndGaps === "none") return "Gaps at the ends cost the same.";
  if (freeEndGaps === "both") return "Gaps at the ends are free.";
  return `End gaps are free only where ${whose(freeEndGaps, reader)} sequence lies inside the other.`;
}

function alignment(terms: Terms, reader: Role): ScoringWords {
  const { scoring = {} } = terms;
  const {
    match,
    mismatch = 0,
    matrix = alphabetOf(terms).matrices[0] ?? "",
    gapOpen = 10,
    gapExtend = 0.5,
  } = scoring;
  const isPasted = match === undefined && !alphabetOf(terms).matrices.includes(matrix);
  const source = isPasted ? `the matrix below, whose rows are ${whose("proposer", reader)} symbols` : matrix;
  return {
    sentences: [
      match === undefined
        ? `Scored by ${source}.`
        : `A match scores ${formatNumber(match)} and a mismatch ${formatNumber(mismatch)}.`,
      `A gap costs ${formatNumber(gapOpen)} for its first position and ${formatNumber(gapExtend)} for each further one.`,
      ...(hasOption(terms, "scoring.freeEndGaps") ? [endGaps(scoring, reader)] : []),
    ],
    tables: [],
    pastedMatrix: isPasted ? matrix : undefined,
  };
}

export function scoringInWords(terms: Terms, reader: Role): ScoringWords | undefined {
  const { costs } = terms;
  if (hasOption(terms, "scoring")) return alignment(terms, reader);
  if (hasOption(terms, "weights")) return withTables([bySymbol("Weight of a symbol", terms.weights)]);
  if (!hasOption(terms, "costs")) return undefined;
  return withTables([
    `The edits turn ${whose("proposer", reader)} sequence into ${whose("responder", reader)}s.`,
    bySymbol("Cost to insert", costs?.insert),
    bySymbol("Cost to delete", costs?._delete),
    byPair("Cost to substitute", costs?.substitute),
  ]);
}
