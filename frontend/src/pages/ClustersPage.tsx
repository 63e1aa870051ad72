import { Link, useSearchParams } from "react-router";
import { useAgreements } from "@/features/agreements/queries";
import { isUsed, titleOf } from "@/features/agreements/words";
import { Changes } from "@/features/clusters/Changes";
import { ClusterBrowser } from "@/features/clusters/ClusterBrowser";
import { ClusterExports } from "@/features/clusters/ClusterExports";
import { changesPath, listPath, scopeIn, subjectPath } from "@/features/clusters/scope";
import { takesPart } from "@/features/networks/members";
import { useNetworks } from "@/features/networks/queries";
import { hasClusters } from "@/features/terms/reveal";
import { termsInBrief } from "@/features/terms/words";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";
import { ScopeFrame } from "./ScopeFrame";

export function ClustersPage() {
  const scope = scopeIn(useSearchParams()[0]);
  if (!subjectPath(scope)) return <ScopeChoice />;
  return (
    <ScopeFrame key={subjectPath(scope)} title="Clusters" scope={scope} pathOf={listPath}>
      {(list, asOf) => (
        <>
          <ClusterBrowser scope={scope} asOf={asOf} />
          {list.total > 0 && <ClusterExports scope={scope} list={list} />}
        </>
      )}
    </ScopeFrame>
  );
}

export function ClusterChangesPage() {
  const scope = scopeIn(useSearchParams()[0]);
  return (
    <ScopeFrame key={subjectPath(scope)} title="What changed" scope={scope} pathOf={changesPath}>
      {() => <Changes scope={scope} />}
    </ScopeFrame>
  );
}

function ScopeChoice() {
  const [networks, agreements] = [useNetworks(), useAgreements()];
  const scopes = [
    ...(networks.data?.items ?? [])
      .filter((network) => takesPart(network) || network.isCoordinator)
      .map(({ id, name, terms }) => ({ kind: "Network", name, terms, path: listPath({ networkId: id }) })),
    ...(agreements.data?.items ?? [])
      .filter((agreement) => isUsed(agreement) && !agreement.networkId && !agreement.noLinks)
      .map((agreement) => ({
        kind: "Agreement",
        name: titleOf(agreement),
        terms: agreement.terms,
        path: listPath({ agreementId: agreement.id }),
      })),
  ].filter(({ terms }) => hasClusters(terms));
  return (
    <>
      <PageHeading title="Clusters">
        A cluster is the records that a chain of links joins, in your lab and in others. Each network and
        agreement has its own.
      </PageHeading>
      <Problem error={networks.error ?? agreements.error} />
      <ul className="rows" aria-label="Networks and agreements">
        {scopes.map(({ kind, name, terms, path }) => (
          <li key={path}>
            <Link to={path}>
              <div>
                <strong>
                  <bdi>{name}</bdi>
                </strong>
                <p className="hint">
                  {kind} · {termsInBrief(terms)}
                </p>
              </div>
            </Link>
          </li>
        ))}
      </ul>
      {networks.data && agreements.data && scopes.length === 0 && (
        <p className="muted">
          You have none yet. <Link to="/networks">Join a network</Link>, or see the clusters of a single
          comparison on its page.
        </p>
      )}
    </>
  );
}
