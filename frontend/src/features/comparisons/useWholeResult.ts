import type { Comparison, Result } from "@client";
import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client";

/** A browser cannot hold many more. */
const MOST_PAIRS = 1_000_000;

export const isWithinReach = (result: Result | undefined) => (result?.total ?? 0) <= MOST_PAIRS;

async function withAllPairs(id: string, first: Result | undefined, signal?: AbortSignal) {
  const pages = [first?.pairs ?? []];
  for (let cursor = first?.next; cursor !== undefined;) {
    const page = await api.history.listPairs({ id, cursor }, { signal });
    pages.push(page.pairs);
    cursor = page.next;
  }
  return { pairs: pages.flat() };
}

/** The comparison as the node sends it, except that a long result has all its pairs. */
export async function wholeJson(id: string) {
  const json = (await (await api.comparisons.getComparisonRaw({ id })).raw.json()) as { result?: Result };
  if (json.result?.next !== undefined) json.result = await withAllPairs(id, json.result);
  return { raw: Response.json(json) };
}

/** The result with all its pairs. Part of them would give wrong clusters, so there is none until all are here. */
export function useWholeResult({ id, result }: Comparison) {
  const isPaged = result?.next !== undefined;
  const isTooLarge = !isWithinReach(result);
  const whole = useQuery({
    queryKey: ["pairs", id],
    enabled: isPaged && !isTooLarge,
    queryFn: ({ signal }) => withAllPairs(id, result, signal),
    staleTime: Infinity,
    gcTime: 0,
    structuralSharing: false,
  });
  return {
    result: isPaged ? whole.data : result,
    isMissing: isPaged && !whole.data,
    isTooLarge,
    error: whole.error,
  };
}
