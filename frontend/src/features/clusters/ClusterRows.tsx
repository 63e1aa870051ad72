import type { Cluster } from "@client";
import { Link } from "react-router";
import { formatCount, formatDay } from "@/lib/format";
import { clusterPath, type ClusterScope } from "./scope";
import { StatusBadge } from "./StatusBadge";
import { datesInWords, labsInWords } from "./words";
import "./clusters.css";

export function ClusterRows({ clusters, scope }: { clusters: Cluster[]; scope: ClusterScope }) {
  return (
    <ul className="rows cluster-rows" aria-label="Clusters">
      {clusters.map((cluster) => (
        <li key={cluster.name}>
          <Link to={clusterPath(cluster.name, scope)}>
            <div>
              <ClusterTitle cluster={cluster} />
              <p className="hint">
                <bdi>{labsInWords(cluster)}</bdi>
              </p>
            </div>
            <div>
              <strong>{formatCount(cluster.size, "record")}</strong>
              <p className="hint">{datesInWords(cluster)}</p>
            </div>
            <div>
              <StatusBadge status={cluster.status} />
              <p className="hint">Changed {formatDay(cluster.changedAt)}</p>
            </div>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function ClusterTitle({ cluster: { name, label } }: { cluster: Pick<Cluster, "name" | "label"> }) {
  return (
    <>
      <strong>
        <bdi>{label ?? name}</bdi>
      </strong>{" "}
      {label && <code className="muted">{name}</code>}
    </>
  );
}
