import type { ClusterList } from "@client";
import { api } from "@/api/client";
import { useSave } from "@/api/useSave";
import { Problem } from "@/ui/Problem";
import type { ClusterScope } from "./scope";

/** The most further thresholds that the node takes. */
const MOST_COLUMNS = 20;

interface Props {
  scope: ClusterScope;
  list: ClusterList;
  /** Left out, the files hold all clusters. */
  cluster?: string;
}

export function ClusterExports({ scope, list, cluster }: Props) {
  const save = useSave();
  const filter = { ...scope, cluster };
  const { threshold = 0, canBeStricter, isDistance } = list;
  const stricter =
    canBeStricter && isDistance && threshold > 0 && threshold <= MOST_COLUMNS
      ? Array.from({ length: Math.ceil(threshold) }, (_, value) => value)
      : undefined;
  const files = {
    Partitions: () => api.clusterReports.exportClusterPartitionsRaw({ ...filter, stricter }),
    Nodes: () => api.clusterReports.exportClusterNodesRaw(filter),
    Links: () => api.clusterReports.exportClusterLinksRaw(filter),
  };
  return (
    <>
      <div className="row" role="group" aria-label="Download">
        {Object.entries(files).map(([kind, request]) => (
          <button
            key={kind}
            className="button small"
            onClick={() =>
              save.mutate({ name: `${cluster ?? "clusters"}.${kind.toLowerCase()}.tsv`, request })
            }
          >
            {kind} (TSV)
          </button>
        ))}
        <span className="hint">
          Partitions are in ReporTree’s format. MicrobeTrace loads links and nodes, which have all your
          columns.
        </span>
      </div>
      <Problem error={save.error} />
    </>
  );
}
