import type { Dataset, Finding } from "@client";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { AbsentSites } from "./AbsentSites";
import { LayingProgress } from "./Preparing";
import { ReadAgain } from "./ReadAgain";

interface Props {
  datasetId: string | undefined;
  /** The node's estimate or preview for the dataset. */
  fit: UseQueryResult<{ findings?: Finding[] }>;
  onPick: (dataset: Dataset) => void;
  /** The refusal, as the page words it. */
  children: ReactNode;
}

/** How far the node is with fitting a dataset to the terms, and the remedies if it does not fit. */
export function DatasetFit({ datasetId, fit, onPick, children }: Props) {
  return (
    <>
      <LayingProgress datasetId={datasetId} isWaiting={fit.isFetching} />
      {children}
      <AbsentSites datasetId={datasetId} refusal={fit.error} onSaid={() => fit.refetch()} />
      <ReadAgain datasetId={datasetId} refusal={fit.error} findings={fit.data?.findings} onPick={onPick} />
    </>
  );
}
