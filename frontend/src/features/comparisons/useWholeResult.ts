import type { Comparison } from "@client";
import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client";

/** The result with all its pairs. Part of them would give wrong clusters, so there is none until all are here. */
export function useWholeResult({ id, result }: Comparison) {
  const whole = useQuery({
    queryKey: ["pairs", id],
    enabled: result?.next !== undefined,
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
  const isPaged = result?.next !== undefined;
  return { result: isPaged ? whole.data : result, isLoading: isPaged && !whole.data, error: whole.error };
}
