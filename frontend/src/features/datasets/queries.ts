import type { AppendRecordsRequest, Dataset, ListRecordsRequest } from "@client";
import { keepPreviousData, queryOptions, skipToken, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/api/client";
import { useChange } from "@/api/useChange";
import { PAGE_SIZE } from "@/lib/useCursor";
import type { Samples } from "./samples";
import { useSending } from "./useSending";

export const DATASET_LISTS = ["datasets"];
const RECORDS = ["records"];

type Append = Pick<Upload, "files" | "samples"> & Pick<AppendRecordsRequest, "existing" | "replaces">;

/** A dataset comes with this many of its records, and the rest are read a page at a time. */
export const recordLimit = 1000;
const POLL_MS = 1000;

export interface Upload {
  files: File[];
  samples?: Samples;
  asText?: boolean;
  absentIsReference?: boolean;
  /** Pasted text has no file whose name could name a sample. */
  isPasted?: boolean;
}

/** The files that made a dataset in this tab, so that they can be read again in another way. */
export const uploadOf = (datasetId: string | undefined) =>
  queryOptions<Upload>({ queryKey: ["upload", datasetId], queryFn: skipToken });

export const useDatasets = (search: string, cursor: string | undefined) =>
  useQuery({
    queryKey: [...DATASET_LISTS, search, cursor],
    queryFn: () =>
      api.datasets.listDatasets({ q: search || undefined, cursor, limit: PAGE_SIZE, recordLimit }),
    placeholderData: keepPreviousData,
  });

export const useDataset = (id: string | undefined) =>
  useQuery({
    queryKey: ["dataset", id],
    queryFn: id === undefined ? skipToken : () => api.datasets.getDataset({ id, recordLimit }),
  });

export const listRecords = (request: ListRecordsRequest) => api.datasets.listRecords(request);

/** The caller's long uploads and layings, for as long as a screen waits for one. */
export function usePreparations(isWaiting: boolean) {
  const { data } = useQuery({
    queryKey: ["preparations", isWaiting],
    queryFn: isWaiting ? () => api.datasets.listPreparations() : skipToken,
    // The node lists only work that has run for a second, so the first poll can wait as long.
    initialData: { items: [] },
    staleTime: POLL_MS,
    refetchInterval: POLL_MS,
    gcTime: 0,
  });
  return data?.items ?? [];
}

export function useDeleteDataset() {
  const queryClient = useQueryClient();
  return useChange(DATASET_LISTS, async (id: string) => {
    await api.datasets.deleteDataset({ id });
    queryClient.removeQueries({ queryKey: ["dataset", id] });
  });
}

export const ledgerKey = (id: string) => ["ledger", id];

/** A change to a dataset or its records, after which all that shows them is read again. */
function useDatasetChange<Request>(change: (request: Request) => Promise<Dataset>) {
  const queryClient = useQueryClient();
  return useChange(DATASET_LISTS, async (request: Request) => {
    const dataset = await change(request);
    queryClient.setQueryData(["dataset", dataset.id], dataset);
    void queryClient.invalidateQueries({ queryKey: ledgerKey(dataset.id) });
    void queryClient.invalidateQueries({ queryKey: RECORDS });
    return dataset;
  });
}

export const useAbsentIsReference = () =>
  useDatasetChange((id: string) =>
    api.datasets.changeDataset({ id, recordLimit, datasetChange: { absent: "reference" } }),
  );

export const useRetention = (id: string) =>
  useDatasetChange((retentionDays: number) =>
    api.datasets.changeDataset({ id, recordLimit, datasetChange: { retentionDays } }),
  );

export const useWithdraw = (id: string) =>
  useDatasetChange((records: number[]) =>
    api.datasets.withdrawRecords({ id, recordLimit, recordIndexes: { records } }),
  );

export const useRename = (id: string, index: number) =>
  useDatasetChange(async (name: string) => {
    await api.datasets.renameRecord({ id, index, recordChange: { name } });
    return api.datasets.getDataset({ id, recordLimit });
  });

export function useAppendRecords(id: string) {
  const queryClient = useQueryClient();
  const { sending, send } = useSending();
  const append = useDatasetChange(async ({ files, ...options }: Append) => {
    const dataset = await send(files, (file, init) =>
      api.datasets.appendRecords({ id, ...file, ...options, recordLimit }, init),
    );
    queryClient.removeQueries({ queryKey: uploadOf(id).queryKey });
    return dataset;
  });
  return { ...append, sending };
}

/** It is null if the dataset has no such record, or no longer has it. */
export const useRecord = (id: string, index: number) =>
  useQuery({
    queryKey: [...RECORDS, id, index],
    queryFn: async () => {
      const [next] = (await listRecords({ id, from: index, limit: 1 })).items;
      return next?.index === index ? { ...next, index } : null;
    },
    gcTime: 0,
  });

export const useLedger = (id: string) =>
  useQuery({ queryKey: ledgerKey(id), queryFn: () => api.disclosures.getDisclosures({ id }), gcTime: 0 });

export const useExamples = () =>
  useQuery({ queryKey: ["examples"], queryFn: () => api.datasets.listExamples() });
