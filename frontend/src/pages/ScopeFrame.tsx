import type { ClusterList } from "@client";
import type { ReactNode } from "react";
import { Link, NavLink, useNavigate } from "react-router";
import { useClusters } from "@/features/clusters/queries";
import { changesPath, listPath, subjectPath, type ClusterScope } from "@/features/clusters/scope";
import { ThresholdForm } from "@/features/clusters/ThresholdForm";
import { thresholdInWords } from "@/features/clusters/words";
import { Choices } from "@/ui/Choices";
import { PageHeading } from "@/ui/PageHeading";
import { useView } from "./clustering/useView";
import { Unavailable } from "./Unavailable";

const VIEWS = [
  { value: "own", label: "Your lab’s", hint: "Your records, and those that are linked with them." },
  { value: "network", label: "The network’s", hint: "What members have reported to you as the coordinator." },
];

interface Props {
  title: string;
  scope: ClusterScope;
  /** This page's address for another scope. */
  pathOf: (scope: ClusterScope) => string;
  children: (list: ClusterList, asOf: unknown) => ReactNode;
}

/** What the list of clusters and the list of changes have in common. */
export function ScopeFrame({ title, scope, pathOf, children }: Props) {
  const navigate = useNavigate();
  const { network, hasBothViews, isReported, asOf } = useView(scope);
  const { data: list, error } = useClusters({ ...scope, limit: 1 }, asOf);
  if (!list) return <Unavailable what="list" error={error} back="/clusters" list="clusters" />;

  const change = (part: ClusterScope) => void navigate(pathOf({ ...scope, ...part }));
  const reporting = network?.members.filter(({ reportsClusters }) => reportsClusters).length ?? 0;
  return (
    <>
      <nav className="sections" aria-label="Clusters">
        <NavLink to={listPath(scope)} end>
          All clusters
        </NavLink>
        <NavLink to={changesPath(scope)}>What changed</NavLink>
      </nav>
      <div className="row apart">
        <div className="stack">
          <PageHeading title={title} />
          <p className="muted">
            <Link to={subjectPath(scope) ?? "/clusters"}>
              <bdi>{list.title}</bdi>
            </Link>{" "}
            · {thresholdInWords(list)}, by single linkage
          </p>
        </div>
        {list.canBeStricter && (
          <ThresholdForm key={list.threshold} list={list} onChange={(threshold) => change({ threshold })} />
        )}
      </div>
      <div className="stack">
        {hasBothViews && (
          <Choices
            legend="Whose clusters?"
            choices={VIEWS}
            value={scope.view ?? "own"}
            onChange={(view) => change({ view })}
          />
        )}
        {isReported && (
          <p className="muted">
            Members that report: {reporting} of {network?.members.length}. You see only their clusters that
            span labs.
          </p>
        )}
        {list.notices.length > 0 && (
          <ul className="notices" aria-label="Notes">
            {list.notices.map((notice) => (
              <li key={notice}>{notice}</li>
            ))}
          </ul>
        )}
        <section className="card stack">{children(list, asOf)}</section>
      </div>
    </>
  );
}
