import type { GetClusterRequest } from "@client";

/** Which clusters are meant: those of one network, agreement, comparison or dataset, at one threshold. */
export type ClusterScope = Omit<GetClusterRequest, "name">;

const TEXTS = ["networkId", "agreementId", "comparisonId", "datasetId", "view"] as const;

/** A page's address holds its scope as the API's does. */
export function scopeIn(search: URLSearchParams): ClusterScope {
  const scope: ClusterScope = {};
  for (const key of TEXTS) if (search.has(key)) scope[key] = search.get(key) ?? "";
  if (search.get("threshold")) scope.threshold = Number(search.get("threshold"));
  return scope;
}

const searchOf = (scope: ClusterScope) =>
  new URLSearchParams(
    [...TEXTS, "threshold" as const].flatMap((key) =>
      scope[key] === undefined ? [] : [[key, String(scope[key])]],
    ),
  ).toString();

export const listPath = (scope: ClusterScope) => `/clusters?${searchOf(scope)}`;

export const changesPath = (scope: ClusterScope) => `/clusters/changes?${searchOf(scope)}`;

export const clusterPath = (name: string, scope: ClusterScope) =>
  `/clusters/${encodeURIComponent(name)}?${searchOf(scope)}`;

/** The page of the network, agreement, comparison or dataset. */
export function subjectPath({ networkId, agreementId, comparisonId, datasetId }: ClusterScope) {
  if (networkId) return `/networks/${networkId}`;
  if (agreementId) return `/agreements/${agreementId}`;
  if (comparisonId) return `/comparisons/${comparisonId}`;
  return datasetId && `/datasets/${datasetId}`;
}
