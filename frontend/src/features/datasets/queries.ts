import type { Dataset } from "@client";
import { keepPreviousData, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/api/client";
import { useChange } from "@/api/useChange";
import { PAGE_SIZE } from "@/lib/useCursor";

const MAX_NAME_LENGTH = 200;
const listKey = ["datasets"];

export const useDatasets = (search: string, cursor: string | undefined) =>
  useQuery({
    queryKey: [...listKey, search, cursor],
    queryFn: () => api.datasets.listDatasets({ q: search || undefined, cursor, limit: PAGE_SIZE }),
    placeholderData: keepPreviousData,
  });

export const useDataset = (id: string) =>
  useQuery({ queryKey: ["dataset", id], queryFn: () => api.datasets.getDataset({ id }) });

export const useDeleteDataset = () => useChange(listKey, (id: string) => api.datasets.deleteDataset({ id }));

export const ledgerKey = (id: string) => ["ledger", id];

export const useLedger = (id: string) =>
  useQuery({ queryKey: ledgerKey(id), queryFn: () => api.disclosures.getDisclosures({ id }), gcTime: 0 });

export const useExamples = () =>
  useQuery({ queryKey: ["examples"], queryFn: () => api.datasets.listExamples() });

function useNewDataset<Source>(
  create: (source: Source) => Promise<Dataset>,
  onCreated: (dataset: Dataset) => void,
) {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: create,
    onSuccess: (dataset) => {
      void queryClient.invalidateQueries({ queryKey: listKey });
      onCreated(dataset);
    },
  });
}

export const useUpload = (onCreated: (dataset: Dataset) => void) =>
  useNewDataset(
    ({ file, asText }: { file: File; asText: boolean }) =>
      api.datasets.uploadDataset({
        body: file,
        format: asText ? "text" : undefined,
        name: Array.from(file.name).slice(0, MAX_NAME_LENGTH).join(""),
      }),
    onCreated,
  );

export const useLoadExample = (onCreated: (dataset: Dataset) => void) =>
  useNewDataset((key: string) => api.datasets.loadExample({ key }), onCreated);
