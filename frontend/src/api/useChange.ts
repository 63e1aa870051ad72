import { useQueryClient, type QueryKey } from "@tanstack/react-query";
import { useAction } from "./useAction";

/** A change after which the queries under `stale` are read again. Its reply, maybe a secret, goes with the screen. */
export function useChange<Request, Reply>(stale: QueryKey, mutationFn: (request: Request) => Promise<Reply>) {
  const queryClient = useQueryClient();
  return useAction({
    mutationFn,
    gcTime: 0,
    onSettled: () => queryClient.invalidateQueries({ queryKey: stale }),
  });
}
