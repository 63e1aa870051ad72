import type { Dataset, DatasetRecord, Selection } from "@client";
import { formatNumber } from "@/lib/format";

/** A dataset, or the part of it that goes into a comparison. */
export interface Chosen {
  dataset: Dataset;
  selection?: Selection;
}

export const recordCountOf = ({ recordCount, records }: Dataset) => recordCount ?? records.length;

/** How many indexes have been given out, the withdrawn records' too. */
export const indexCountOf = (dataset: Dataset) => recordCountOf(dataset) + (dataset.withdrawnCount ?? 0);

/** A large dataset comes with its first records alone. */
export const isListedWhole = (dataset: Dataset) => dataset.records.length === recordCountOf(dataset);

export const pickedCountOf = ({ dataset, selection }: Chosen) =>
  selection?.records?.length ?? recordCountOf(dataset);

/** The listed records with their indexes, which have gaps once a record has been withdrawn. */
export const indexed = (records: DatasetRecord[]) =>
  records.map((record, place) => ({ ...record, index: record.index ?? place }));

/** Every index, unless gaps hide those of the records that are not listed. */
export function allIndexesOf(dataset: Dataset): number[] | undefined {
  if (!dataset.withdrawnCount) return Array.from({ length: recordCountOf(dataset) }, (_, index) => index);
  return isListedWhole(dataset) ? indexed(dataset.records).map(({ index }) => index) : undefined;
}

/** Those of the picked records that the dataset lists. The node checks the others. */
export function recordsOf({ dataset, selection }: Chosen): DatasetRecord[] {
  if (!selection?.records) return dataset.records;
  const listed = new Map(indexed(dataset.records).map((record) => [record.index, record]));
  return selection.records.flatMap((index) => listed.get(index) ?? []);
}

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
  const numbers = selection?.records ?? indexed(dataset.records).map(({ index }) => index);
  const records = [0, numbers.length >> 1, numbers.length - 1].flatMap((place) => numbers[place] ?? []);
  return { datasetId: dataset.id, records: [...new Set(records)] };
}
