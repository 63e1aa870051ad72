import type { EstimateRequest, Security } from "@client";
import { skipToken, useQuery } from "@tanstack/react-query";
import { api } from "@/api/client";
import { hasCode } from "@/api/problem";
import { isBelow } from "@/lib/security";
import { useSettled } from "@/lib/useDebounced";
import { bytesInBrief } from "./securityWords";

/** The cost of this proposal, or the node's refusal. An earlier proposal's reply is never returned. */
export function useEstimate(estimateRequest: EstimateRequest | undefined) {
  return useQuery({
    queryKey: ["estimate", estimateRequest],
    queryFn: estimateRequest ? () => api.comparisons.estimate({ estimateRequest }) : skipToken,
    enabled: useSettled(estimateRequest),
    // The reply includes the bits spent so far, so a cached one could be wrong.
    gcTime: 0,
  });
}

/** Whether the node refuses a run for its traffic or its memory. */
export const isTooLarge = (error: Error | null) => hasCode(error, "comparison-too-large");

type RequestAt = (level: Security) => EstimateRequest | undefined;

function useCost(level: Security, lowest: Security, requestAt: RequestAt) {
  const { data, error } = useEstimate(isBelow(level, lowest) ? undefined : requestAt(level));
  const plan = data?.largestAnswer?.plan;
  if (plan) return bytesInBrief(plan);
  return data?.largestAnswer || isTooLarge(error) ? "Too large" : undefined;
}

/** The traffic of one proposal at each level that the node accepts. */
export const useLevelCosts = (lowest: Security, requestAt: RequestAt) => ({
  "semi-honest": useCost("semi-honest", lowest, requestAt),
  covert: useCost("covert", lowest, requestAt),
  malicious: useCost("malicious", lowest, requestAt),
});
