import type { ClusterEdit, ListClusterChangesRequest, ListClustersRequest } from "@client";
import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { api } from "@/api/client";
import { useChange } from "@/api/useChange";
import type { ClusterScope } from "./scope";

/** Under the agreements' key, so that they are read again whenever a comparison ends or a sync is started. */
const ALL = ["comparisons", "agreements", "clusters"];

/**
 * Clusters are too much work to poll. A partner can retract a record only at a contact, which sends no event, so a
 * page that knows of contacts passes them as `asOf`. A request that is outdated is aborted, as it may take a minute.
 */
export const useClusters = (request: ListClustersRequest, asOf?: unknown) =>
  useQuery({
    queryKey: [...ALL, "list", request, asOf],
    queryFn: ({ signal }) => api.clusters.listClusters({ memberLimit: 0, ...request }, { signal }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

export const useCluster = (name: string | undefined, scope: ClusterScope, asOf?: unknown) =>
  useQuery({
    queryKey: [...ALL, "one", name, scope, asOf],
    queryFn: name ? ({ signal }) => api.clusters.getCluster({ name, ...scope }, { signal }) : skipToken,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

export const useEditCluster = (name: string, scope: ClusterScope) =>
  useChange(ALL, (clusterEdit: ClusterEdit) => api.clusters.changeCluster({ name, ...scope, clusterEdit }));

export const useChanges = (request: ListClusterChangesRequest | undefined) =>
  useQuery({
    queryKey: [...ALL, "changes", request],
    queryFn: request ? ({ signal }) => api.clusterReports.listClusterChanges(request, { signal }) : skipToken,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
