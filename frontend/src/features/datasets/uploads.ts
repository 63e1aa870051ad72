import type { Dataset, Example, Panel } from "@client";
import { queryOptions, skipToken, useQueryClient } from "@tanstack/react-query";
import { createContext, useContext, useEffect, useRef } from "react";
import { api } from "@/api/client";
import { useAction } from "@/api/useAction";
import { nameOfFile } from "@/lib/files";
import { asOneFile, filesInWords } from "./oneFile";
import { DATASET_LISTS } from "./queries";

/** An example may come with the panel that goes with it. */
type OnPick = (dataset: Dataset, panel?: Panel) => void;

export interface SourceProps {
  /** What the records are for, where that is known. */
  metric?: { name: string; input: string };
  onPick: OnPick;
}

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
  create: (source: Source) => Promise<{ dataset: Dataset; panel?: Panel }>,
  nameOf: (source: Source) => string,
  onCreated: OnPick,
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
    onSettled: (made, error, source) => {
      const { dataset, panel } = made ?? {};
      if (panel) void queryClient.invalidateQueries({ queryKey: ["panels"] });
      void queryClient.invalidateQueries({ queryKey: DATASET_LISTS });
      if (!isInSight.current) {
        const late = { name: dataset?.name ?? nameOf(source), dataset, error };
        queryClient.setQueryData(lateUploads.queryKey, (earlier = []) => [...earlier, late]);
      } else if (dataset) {
        onCreated(dataset, panel);
      }
    },
  });
}

interface Upload {
  files: File[];
  asText: boolean;
  absentIsReference?: boolean;
}

async function upload({ files, asText, absentIsReference }: Upload) {
  if (asText && files.length > 1) throw new Error("Plain text is one record, so drop one file at a time.");
  const body = await asOneFile(files);
  const options = {
    format: asText ? "text" : undefined,
    absent: absentIsReference ? "reference" : undefined,
  };
  return { dataset: await api.datasets.uploadDataset({ body, name: nameOfFile(body), ...options }) };
}

export const useUpload = (onCreated: OnPick) =>
  useNewDataset(upload, ({ files }) => filesInWords(files), onCreated);

async function loadExample({ key, hasPanel }: Example) {
  const panel = hasPanel ? await api.datasets.loadExamplePanel({ key }) : undefined;
  return { dataset: await api.datasets.loadExample({ key }), panel };
}

export const useLoadExample = (onCreated: OnPick) =>
  useNewDataset(loadExample, ({ name }) => name, onCreated);
