import type { ClusterScope } from "@/features/clusters/scope";
import { takesPart } from "@/features/networks/members";
import { useNetworks } from "@/features/networks/queries";

/** Whether a scope means the lab's own clusters, or those that members have reported to it as their coordinator. */
export function useView({ networkId, view }: ClusterScope) {
  const network = useNetworks().data?.items.find(({ id }) => id === networkId);
  const isCoordinator = network?.isCoordinator === true;
  const hasBothViews = isCoordinator && takesPart(network);
  const isReported = view ? view === "network" : isCoordinator && !hasBothViews;
  // A member's report sends no event, so the reported clusters are read again after each.
  const asOf = isReported ? network?.members.map(({ reportedAt }) => reportedAt) : undefined;
  return { network, hasBothViews, isReported, asOf };
}
