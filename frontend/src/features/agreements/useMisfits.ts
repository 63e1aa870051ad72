import type { Agreement, Terms } from "@client";
import { useQueries } from "@tanstack/react-query";
import { api } from "@/api/client";
import { hasCode } from "@/api/problem";

/** A few records that stand for their dataset. */
export interface Sample {
  datasetId: string;
  records: number[];
}

const isAboutRecords = (error: unknown): error is Error =>
  hasCode(error, "dataset-unfit") || hasCode(error, "invalid-symbol");

/** A query leaves a single bad record out, so the dataset is unfit only if the node refuses each of the sample. */
async function misfit({ datasetId, records }: Sample, terms: Terms): Promise<string | null> {
  let reason: string | null = null;
  for (const record of records) {
    const estimateRequest = { datasetId, terms, selection: { records: [record] }, standing: true };
    const refusal = await api.comparisons.estimate({ estimateRequest }).catch((error: unknown) => error);
    if (!isAboutRecords(refusal)) return null;
    reason ??= refusal.message;
  }
  return reason;
}

/** Asks the node which agreements the dataset cannot fit, and why. Agreements with equal terms share one answer. */
export function useMisfits(agreements: Agreement[], sample: Sample | undefined) {
  const keyOf = (terms: Terms) => JSON.stringify(terms);
  const distinct = [...new Map(agreements.map(({ terms }) => [keyOf(terms), terms]))];
  const answers = useQueries({
    queries: sample
      ? distinct.map(([key, terms]) => ({
          queryKey: ["misfit", sample, key],
          queryFn: () => misfit(sample, terms),
          staleTime: Infinity,
          gcTime: 0,
        }))
      : [],
  });
  return {
    isPending: answers.some(({ isPending }) => isPending),
    of: ({ terms }: Agreement) =>
      answers[distinct.findIndex(([key]) => key === keyOf(terms))]?.data ?? undefined,
  };
}
