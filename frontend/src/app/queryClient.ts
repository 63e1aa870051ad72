import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { noteAct } from "@/api/polling";
import { ApiProblem, hasStatus } from "@/api/problem";
import { sessionQuery } from "@/features/access/session";

/** A refusal may mean that the session has lapsed, or that another tab has replaced it. */
function recheckSession(error: Error) {
  if (hasStatus(error, 401) || hasStatus(error, 403)) {
    void queryClient.invalidateQueries({ queryKey: sessionQuery.queryKey }, { cancelRefetch: false });
  }
}

const MOST_RETRIES = 30;

/** A proxy gives up on a request that lays many records. The node lays on, and the next request finds that work. */
const wasCutByProxy = (error: Error) => error instanceof ApiProblem && error.status === 504 && !error.code;

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: recheckSession }),
  mutationCache: new MutationCache({ onError: recheckSession, onSuccess: noteAct }),
  // A node on this machine answers even when the browser believes that it is offline.
  defaultOptions: {
    queries: {
      networkMode: "always",
      retry: (count, error) => count < MOST_RETRIES && wasCutByProxy(error),
      retryDelay: 1000,
    },
    mutations: { networkMode: "always" },
  },
});
