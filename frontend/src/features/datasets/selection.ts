import type { Dataset, Selection } from "@client";
import { formatNumber } from "@/lib/format";

/** A dataset, or the part of it that goes into a comparison. */
export interface Chosen {
  dataset: Dataset;
  selection?: Selection;
}

export const recordCountOf = ({ recordCount, records }: Dataset) => recordCount ?? records.length;

/** A large dataset comes with its first records alone. */
export const isListedWhole = (dataset: Dataset) => dataset.records.length === recordCountOf(dataset);

export const pickedCountOf = ({ dataset, selection }: Chosen) =>
  selection?.records?.length ?? recordCountOf(dataset);

/** Those of the picked records that the dataset lists. The node checks the others. */
export const recordsOf = ({ dataset, selection }: Chosen) =>
  selection?.records?.flatMap((index) => dataset.records[index] ?? []) ?? dataset.records;

/** Why the region is not one of every picked record, if it is not. */
export function regionFault(chosen: Chosen): string | undefined {
  const { from, to } = chosen.selection ?? {};
  if ((from ?? 1) < 1 || (to ?? 1) < 1)
    return `Positions count from 1. Raise “${(from ?? 1) < 1 ? "From" : "To"} position”.`;
  if ((from ?? 1) > (to ?? Infinity)) return "“From position” is after “To position”. Change one of them.";
  const short = recordsOf(chosen).find(({ length }) => length < (to ?? from ?? 0));
  return (
    short &&
    `${short.name ? `“${short.name}”` : "A record"} ends at position ${formatNumber(short.length)}. Lower “${to === undefined ? "From" : "To"} position”.`
  );
}

/** The lengths, unless some picked records are not listed. */
export const allLengthsOf = (chosen: Chosen) =>
  recordsOf(chosen).length === pickedCountOf(chosen) ? lengthsOf(chosen) : undefined;

/** Empty while the region is at fault, since nothing could be compared. */
export function lengthsOf(chosen: Chosen): number[] {
  if (regionFault(chosen)) return [];
  const { from = 1, to = Infinity } = chosen.selection ?? {};
  return recordsOf(chosen).map(({ length }) => Math.min(length, to) - from + 1);
}

/** The fields that name the choice in a request. With no record ticked or a faulty region, no request can be made. */
export function datasetFieldsOf(chosen: Chosen | null) {
  if (!chosen || chosen.selection?.records?.length === 0 || regionFault(chosen)) return undefined;
  return { datasetId: chosen.dataset.id, selection: chosen.selection };
}

/** The first, the middle and the last of the picked records, as far as they are listed. */
export function sampleOf({ dataset, selection }: Chosen) {
  const numbers = selection?.records ?? dataset.records.map(({ index }, place) => index ?? place);
  const records = [0, numbers.length >> 1, numbers.length - 1].flatMap((place) => numbers[place] ?? []);
  return { datasetId: dataset.id, records: [...new Set(records)] };
}
