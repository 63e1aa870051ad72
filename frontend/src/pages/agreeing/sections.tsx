import type { Agreement, Failure, Query, QueryPart } from "@client";
import { useState } from "react";
import { LinksCard } from "@/features/agreements/LinksCard";
import { useLatestQueries, type Scope } from "@/features/agreements/queries";
import { QueryForm } from "@/features/agreements/QueryForm";
import { holds, originInWords, type LinkSource } from "@/features/agreements/words";
import { LatestQueries } from "@/features/agreements/LatestQueries";
import { RunInBrief } from "@/features/comparisons/RunInBrief";
import { AbsentSites } from "@/features/datasets/AbsentSites";
import { AddRecords } from "@/features/datasets/AddRecords";
import { DatasetPicker } from "@/features/datasets/DatasetPicker";
import { LayingProgress } from "@/features/datasets/Preparing";
import { ReadAgain } from "@/features/datasets/ReadAgain";
import { datasetFieldsOf, sampleOf, type Chosen } from "@/features/datasets/selection";
import { LinkList } from "@/features/terms/LinkList";
import { metricOf } from "@/features/terms/metrics";
import { termsInBrief } from "@/features/terms/words";
import { Card } from "@/ui/Card";

/** A holder may have ended its pause since this node last asked. */
const canQuery = (agreement: Agreement) =>
  !holds(agreement) &&
  (agreement.state === "active" || (agreement.state === "paused" && agreement.stoppedByPartner));

const remedy = (datasetId: string | undefined, refusal: Error | Failure | null) => (
  <AbsentSites datasetId={datasetId} refusal={refusal} />
);

function RunningQueryLaying({ scope }: { scope: Scope }) {
  const running = useLatestQueries(scope).data?.items.find(({ state }) => state === "running");
  return <LayingProgress datasetId={running?.datasetId} isWaiting />;
}

export function QuerySection({ agreements, agreementId }: { agreements: Agreement[]; agreementId?: string }) {
  const [chosen, setChosen] = useState<Chosen | null>(null);
  const open = agreements.filter(canQuery);
  if (!open[0]) return null;

  function origin({ networkId }: Query, part: QueryPart) {
    if (networkId) return "A network’s sync";
    const agreement = agreements.find(({ id }) => id === part.agreementId);
    return agreement && (agreement.label ?? `${termsInBrief(agreement.terms)} · ${originInWords(agreement)}`);
  }

  return (
    <div className="columns">
      <Card title="Query">
        <DatasetPicker metric={metricOf(open[0].terms)} chosen={chosen} onChange={setChosen} />
        {chosen && (
          <details className="fold">
            <summary>Add new records to it first</summary>
            <div className="stack">
              <AddRecords
                key={chosen.dataset.id}
                dataset={chosen.dataset}
                onAdded={(dataset) => setChosen({ dataset })}
              />
            </div>
          </details>
        )}
        <QueryForm
          key={chosen?.dataset.id}
          sample={chosen ? sampleOf(chosen) : undefined}
          termsOf={termsInBrief}
          agreements={open}
          sequences={datasetFieldsOf(chosen)}
          remedy={(datasetId, refusal) =>
            datasetId === chosen?.dataset.id && (
              <>
                {remedy(datasetId, refusal)}
                <ReadAgain
                  datasetId={datasetId}
                  refusal={refusal}
                  onPick={(dataset) => setChosen({ dataset })}
                />
              </>
            )
          }
        />
        <LayingProgress datasetId={chosen?.dataset.id} isWaiting={false} />
      </Card>
      <Card title="Your latest queries">
        <RunningQueryLaying scope={{ agreementId }} />
        <LatestQueries
          agreementId={agreementId}
          remedy={remedy}
          progress={(ids) => <RunInBrief ids={ids} />}
          origin={agreementId ? undefined : origin}
        />
      </Card>
    </div>
  );
}

/** It is given the agreements that have been used, and takes no room while there is none. */
export function LinksSection({ agreements, scope = {} }: { agreements: LinkSource[]; scope?: Scope }) {
  if (agreements.length === 0) return null;
  return (
    <LinksCard agreements={agreements} scope={scope}>
      {(links) => <LinkList links={links} agreements={agreements} />}
    </LinksCard>
  );
}
