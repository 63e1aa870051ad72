import type { Dataset } from "@client";
import { queryOptions, skipToken, useQueryClient } from "@tanstack/react-query";
import { createContext, useContext, useEffect, useRef } from "react";
import { api } from "@/api/client";
import { useAction } from "@/api/useAction";
import { DATASET_LISTS } from "./queries";

const MAX_NAME_LENGTH = 200;

/** Whether the form that makes a dataset is in sight. */
export const SourceShown = createContext(true);

/** An upload that ended when its form was out of sight. */
export interface LateUpload {
  name: string;
  dataset?: Dataset;
  error: Error | null;
}

export const lateUploads = queryOptions<LateUpload[]>({
  queryKey: ["late-uploads"],
  queryFn: skipToken,
  gcTime: Infinity,
  structuralSharing: false,
});

/** A user who has moved on is told how it ended, and is left where they are. */
function useNewDataset<Source>(
  create: (source: Source) => Promise<Dataset>,
  nameOf: (source: Source) => string,
  onCreated: (dataset: Dataset) => void,
) {
  const queryClient = useQueryClient();
  const isShown = useContext(SourceShown);
  const isInSight = useRef(false);
  useEffect(() => {
    isInSight.current = isShown;
    return () => {
      isInSight.current = false;
    };
  }, [isShown]);

  return useAction({
    mutationFn: create,
    onSettled: (dataset, error, source) => {
      void queryClient.invalidateQueries({ queryKey: DATASET_LISTS });
      if (!isInSight.current) {
        const late = { name: dataset?.name ?? nameOf(source), dataset, error };
        queryClient.setQueryData(lateUploads.queryKey, (earlier = []) => [...earlier, late]);
      } else if (dataset) {
        onCreated(dataset);
      }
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
    ({ file }) => file.name,
    onCreated,
  );

export const useLoadExample = (onCreated: (dataset: Dataset) => void) =>
  useNewDataset(
    (key: string) => api.datasets.loadExample({ key }),
    (key) => key,
    onCreated,
  );
