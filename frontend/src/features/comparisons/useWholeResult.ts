import type { Comparison } from "@client";
import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client";

/** A browser cannot hold many more. */
const MOST_PAIRS = 1_000_000;

/** The result with all its pairs. Part of them would give wrong clusters, so there is none until all are here. */
export function useWholeResult({ id, result }: Comparison) {
  const isPaged = result?.next !== undefined;
  const isTooLarge = (result?.total ?? 0) > MOST_PAIRS;
  const whole = useQuery({
    queryKey: ["pairs", id],
    enabled: isPaged && !isTooLarge,
    queryFn: async ({ signal }) => {
      const pages = [result?.pairs ?? []];
      for (let cursor = result?.next; cursor !== undefined;) {
        const page = await api.history.listPairs({ id, cursor }, { signal });
        pages.push(page.pairs);
        cursor = page.next;
      }
      return { pairs: pages.flat() };
    },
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
