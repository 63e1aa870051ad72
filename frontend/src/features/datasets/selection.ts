import type { Dataset, Selection } from "@client";

/** A dataset, or the part of it that goes into a comparison. */
export interface Chosen {
  dataset: Dataset;
  selection?: Selection;
}

export const recordsOf = ({ dataset, selection }: Chosen) =>
  selection?.records?.flatMap((index) => dataset.records[index] ?? []) ?? dataset.records;

export function lengthsOf(chosen: Chosen): number[] {
  const { from = 1, to = Infinity } = chosen.selection ?? {};
  return recordsOf(chosen).map(({ length }) => Math.max(0, Math.min(length, to) - from + 1));
}

/** The fields that name the choice in a request. With no record ticked, no request can be made. */
export function datasetFieldsOf(chosen: Chosen | null) {
  if (!chosen || chosen.selection?.records?.length === 0) return undefined;
  return { datasetId: chosen.dataset.id, selection: chosen.selection };
}
