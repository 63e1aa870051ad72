import type { Cluster } from "@client";
import { useMemo, useRef } from "react";
import { Link } from "react-router";
import { formatCount } from "@/lib/format";
import { useWidth } from "@/lib/useWidth";
import { Problem } from "@/ui/Problem";
import { ClusterTitle } from "./ClusterRows";
import { byLab } from "./colouring";
import { draw, heightFor } from "./drawing";
import { labelsFor } from "./labels";
import { Legend } from "./Legend";
import { nameOf } from "./members";
import { OtherNames } from "./OtherNames";
import { useCluster, useClusters } from "./queries";
import { changesPath, clusterPath, listPath, type ClusterScope } from "./scope";
import { layOut } from "./spanningTree";
import { TreePicture } from "./TreePicture";
import { clusterInBrief, labsInWords, thresholdInWords } from "./words";
import "./clusters.css";

const SHOWN = 4;
const MOST_DRAWN = 80;
const TALLEST = 420;

interface Props {
  scope: ClusterScope;
  /** In the order of their colours. */
  labs: string[];
  /** The clusters are read again when this changes. */
  asOf?: unknown;
}

/** The clusters that span labs and have changed last, as small trees, with the way to all the others. */
export function Gallery({ scope, labs, asOf }: Props) {
  const { data, error } = useClusters({ ...scope, spanning: true, limit: SHOWN }, asOf);
  if (!data) return error ? <Problem error={error} /> : <p className="muted">Finding the clusters…</p>;
  return (
    <>
      <div className="row apart">
        <p>
          <strong>
            {data.total === 0 ? "No cluster" : formatCount(data.total, "cluster")}{" "}
            {data.total > 1 ? "span" : "spans"} labs.
          </strong>{" "}
          <span className="muted">
            {thresholdInWords(data)}.{data.total > SHOWN && ` These ${SHOWN} have changed last.`}
          </span>
        </p>
        <div className="row">
          <Link className="button small" to={listPath(scope)}>
            All clusters
          </Link>
          <Link className="button small" to={changesPath(scope)}>
            What changed
          </Link>
        </div>
      </div>
      {data.notices.length > 0 && <p className="notices">{data.notices.join(" ")}</p>}
      <div className="gallery">
        {data.items.map((cluster) => (
          <Small key={cluster.name} {...{ cluster, scope, labs, asOf }} isDistance={data.isDistance} />
        ))}
      </div>
    </>
  );
}

function Small({
  cluster,
  scope,
  labs,
  asOf,
  isDistance,
}: Props & { cluster: Cluster; isDistance: boolean }) {
  const whole = useCluster(cluster.size <= MOST_DRAWN ? cluster.name : undefined, scope, asOf).data;
  return (
    <figure>
      <figcaption className="spread">
        <Link to={clusterPath(cluster.name, scope)}>
          <ClusterTitle cluster={cluster} />
        </Link>{" "}
        <span className="hint">{clusterInBrief(cluster)}</span>
        <OtherNames cluster={cluster} />
      </figcaption>
      {whole && cluster.size <= MOST_DRAWN ? (
        <SmallTree cluster={whole} labs={labs} isDistance={isDistance} />
      ) : (
        <p className="muted">{labsInWords(cluster)}</p>
      )}
    </figure>
  );
}

function SmallTree({ cluster, labs, isDistance }: { cluster: Cluster; labs: string[]; isDistance: boolean }) {
  const { name, members, tree: edges } = cluster;
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);
  const picture = useMemo(() => {
    const tree = layOut(members, edges ?? [], isDistance);
    const drawing = draw(tree, { width, height: Math.min(TALLEST, heightFor(tree, width)) }, 1);
    return { drawing, ...labelsFor(drawing) };
  }, [members, edges, isDistance, width]);
  const colouring = byLab(members, labs);
  return (
    <>
      <div ref={frame}>
        <TreePicture
          title={`Cluster ${name}: ${members.map(nameOf).join(", ")}`}
          colouring={colouring}
          {...picture}
        />
      </div>
      <Legend groups={colouring.groups} />
    </>
  );
}
