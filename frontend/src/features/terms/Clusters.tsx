import type { Role } from "@client";
import { useMemo } from "react";
import { formatCount, formatNumber } from "@/lib/format";
import { MOST_IN_A_PICTURE } from "./clusterLayout";
import { ClusterPicture } from "./ClusterPicture";
import { clustersOf, membersOn, type Cluster, type Side } from "./clusters";
import { ClusterTable } from "./ClusterTable";
import type { Grid } from "./grid";
import { resultKindOf } from "./reveal";
import "./clusters.css";

const MOST_RECORDS_DRAWN = 400;
const MOST_CLUSTERS_DRAWN = 60;

function largest(clusters: Cluster[]): Cluster[] {
  let records = 0;
  return clusters.slice(0, MOST_CLUSTERS_DRAWN).filter(({ members }) => {
    records += Math.min(members.length, MOST_IN_A_PICTURE);
    return records <= MOST_RECORDS_DRAWN;
  });
}

export function Clusters({ grid, role }: { grid: Grid; role: Role }) {
  const clusters = useMemo(() => clustersOf(grid, role), [grid, role]);
  if (clusters.length === 0) {
    return (
      <div className="no-link">
        <p className="figure verdict">No link</p>
        <p>
          No pair is within the threshold.
          {grid.terms.reveal?.minSites !== undefined &&
            " A record with too few calls links to nothing, however close it is."}
        </p>
      </div>
    );
  }

  const drawn = largest(clusters);
  const isWhole =
    drawn.length === clusters.length && drawn.every(({ members }) => members.length <= MOST_IN_A_PICTURE);
  const linked = (side: Side) => clusters.reduce((sum, cluster) => sum + membersOn(cluster, side).length, 0);
  return (
    <section className="stack clusters" aria-label="Clusters">
      <div className="row apart">
        <h3>{formatCount(clusters.length, "cluster")}</h3>
        <ul className="row cluster-legend">
          {(["own", "their"] as const).map((side) => (
            <li key={side} data-side={side}>
              <bdi>{grid[side].title}</bdi>: {formatNumber(linked(side))} of{" "}
              {formatNumber(grid[side].labels.length)} linked
            </li>
          ))}
        </ul>
      </div>
      <div className="cluster-pictures">
        {drawn.map((cluster) => (
          <ClusterPicture key={cluster.number} grid={grid} cluster={cluster} />
        ))}
      </div>
      <p className="hint">
        {drawn.length < clusters.length &&
          `The ${formatNumber(drawn.length)} largest are drawn, and the table lists all. `}
        Each line is a link. Records of one lab are not compared with each other.{" "}
        {resultKindOf(grid.terms) === "links" &&
          "In a dense cluster, only the closest links that hold it together have their values. "}
        Point at a record to pick out its links.
      </p>
      <details className="fold" open={!isWhole}>
        <summary>The clusters as a table</summary>
        <ClusterTable grid={grid} clusters={clusters} />
      </details>
    </section>
  );
}
