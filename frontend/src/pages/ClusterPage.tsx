import { Link, useParams, useSearchParams } from "react-router";
import { ClusterExports } from "@/features/clusters/ClusterExports";
import { Explorer } from "@/features/clusters/Explorer";
import { History } from "@/features/clusters/History";
import { OtherNames } from "@/features/clusters/OtherNames";
import { useCluster, useClusters } from "@/features/clusters/queries";
import { Remarks } from "@/features/clusters/Remarks";
import { listPath, scopeIn, type ClusterScope } from "@/features/clusters/scope";
import { StatusBadge } from "@/features/clusters/StatusBadge";
import { clusterInBrief, thresholdInWords } from "@/features/clusters/words";
import { Card } from "@/ui/Card";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";
import { useLabs } from "./clustering/useLabs";
import { useView } from "./clustering/useView";
import { Unavailable } from "./Unavailable";

export function ClusterPage() {
  const { name = "" } = useParams();
  const [search] = useSearchParams();
  return <Details key={`${name} ${String(search)}`} name={name} scope={scopeIn(search)} />;
}

function Details({ name, scope }: { name: string; scope: ClusterScope }) {
  const { data: cluster, error } = useCluster(name, scope);
  const { data: list, error: listError } = useClusters({ ...scope, limit: 1 });
  const labs = useLabs(scope.networkId);
  const { isReported } = useView(scope);
  if (!cluster || !list)
    return <Unavailable what="cluster" error={error ?? listError} back={listPath(scope)} list="clusters" />;

  return (
    <>
      <div className="stack">
        <p>
          <Link to={listPath(scope)}>
            Clusters of <bdi>{list.title}</bdi>
          </Link>
        </p>
        <PageHeading title={cluster.label ?? cluster.name} />
        <p className="row muted">
          <StatusBadge status={cluster.status} />
          {cluster.label && <code>{cluster.name}</code>}
          <span>
            {clusterInBrief(cluster)} · {thresholdInWords(list)}
          </span>
        </p>
        <OtherNames cluster={cluster} />
      </div>
      <Problem error={error} />
      <div className="stack">
        <Explorer cluster={cluster} list={list} labs={labs} isReported={isReported} />
        <div className="halves">
          <Card title="Your remarks">
            <Remarks cluster={cluster} scope={scope} />
          </Card>
          <Card title="History">
            <History cluster={cluster} />
          </Card>
        </div>
        <ClusterExports scope={scope} list={list} cluster={cluster.name} />
      </div>
    </>
  );
}
