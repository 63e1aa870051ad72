import type { Comparison } from "@client";
import { useMemo } from "react";
import { Link, useParams } from "react-router";
import { hasStatus } from "@/api/problem";
import { ComparisonStage } from "@/features/comparisons/ComparisonStage";
import { DeleteComparison } from "@/features/comparisons/DeleteComparison";
import { Exports } from "@/features/comparisons/Exports";
import { useComparison } from "@/features/comparisons/queries";
import { lengthsBySide, pairsBySide, titleOf } from "@/features/comparisons/sides";
import { StateBadge } from "@/features/comparisons/StateBadge";
import { useWholeResult } from "@/features/comparisons/useWholeResult";
import { Delivery } from "@/features/inbox/Delivery";
import { PartnerWarnings } from "@/features/partners/PartnerWarnings";
import { PartnerTerm } from "@/features/partners/PartnerTerm";
import { usePartners } from "@/features/partners/queries";
import { ExactTerms } from "@/features/terms/ExactTerms";
import { OwnRecords } from "@/features/terms/OwnRecords";
import { Result } from "@/features/terms/Result";
import { termLabels } from "@/features/terms/termLabels";
import { hasClusters } from "@/features/terms/reveal";
import { TermsSummary } from "@/features/terms/TermsSummary";
import { planInWords } from "@/features/terms/words";
import { formatBytes, formatCount, formatDate, formatDuration } from "@/lib/format";
import { Findings } from "@/ui/Findings";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";
import { ScopeGallery } from "./clustering/ScopeGallery";

export function ComparisonPage() {
  const { id = "" } = useParams();
  const { data: comparison, error } = useComparison(id);
  if (comparison && !hasStatus(error, 404)) return <Details key={id} comparison={comparison} error={error} />;
  if (!error) return <p className="muted">Loading…</p>;
  return (
    <>
      <PageHeading title="This comparison cannot be shown" />
      <Problem error={error} />
      <Link to="/">Back to your comparisons</Link>
    </>
  );
}

function Details({ comparison, error }: { comparison: Comparison; error: Error | null }) {
  const { terms, role, partner, partnerStanding, plan, state } = comparison;
  const partners = usePartners().data?.items;
  return (
    <>
      <div className="stack">
        <PageHeading title={titleOf(comparison)} />
        <div className="row apart">
          <p className="row muted">
            <span role="status">
              <StateBadge state={state} />
            </span>
            {comparison.agreementId ? (
              <span>
                Queried under <Link to={`/agreements/${comparison.agreementId}`}>an agreement</Link> on{" "}
                {formatDate(comparison.createdAt)}
              </span>
            ) : (
              `${role === "proposer" ? "Proposed" : "Answered"} on ${formatDate(comparison.createdAt)}`
            )}
          </p>
          <DeleteComparison comparison={comparison} />
        </div>
      </div>
      <Problem error={error} />
      <div className="stack">
        <PartnerWarnings lab={partner} standing={partnerStanding} />
        <section className="card stack stage">
          <ComparisonStage comparison={comparison} result={<Outcome comparison={comparison} />} />
          {comparison.invitation && comparison.invitedFingerprint && (
            <Delivery
              invitation={comparison.invitation}
              to={partners?.find(({ lab }) => lab.fingerprint === comparison.invitedFingerprint)}
            />
          )}
          <Findings findings={comparison.findings} labels={termLabels(terms, role)} />
        </section>
        <section className="card stack">
          <h2>The terms</h2>
          <TermsSummary
            terms={terms}
            role={role}
            partner={
              partner && (
                <PartnerTerm lab={partner} standing={partnerStanding} isHelper={terms.guests !== undefined} />
              )
            }
            sharesNames={comparison.shareNames}
            sharesLinkedNames={comparison.shareLinkedNames}
            theirNames={comparison.partnerRecordNames}
            traffic={state === "running" && plan ? planInWords(plan) : undefined}
            {...lengthsBySide(comparison)}
          />
          <ExactTerms terms={terms} />
        </section>
      </div>
    </>
  );
}

function Outcome({ comparison }: { comparison: Comparison }) {
  const { terms, role, stats, recordNames, partnerRecordNames, selection } = comparison;
  const { result, isMissing, isTooLarge, error } = useWholeResult(comparison);
  const pairs = useMemo(() => pairsBySide({ role, result }), [role, result]);
  const total = formatCount(comparison.result?.total ?? 0, "pair");

  return (
    <>
      {isMissing ? (
        !error && (
          <p className="muted" role="status">
            {isTooLarge
              ? `${total} are too many to show here. Download them as a table.`
              : `Loading ${total}…`}
          </p>
        )
      ) : (
        <Result
          terms={terms}
          role={role}
          pairs={pairs}
          // The node clusters a comparison only while it has the dataset.
          clusters={comparison.datasetId && <ScopeGallery scope={{ comparisonId: comparison.id }} />}
          ownNames={recordNames}
          theirNames={partnerRecordNames}
          {...lengthsBySide(comparison)}
        />
      )}
      <Problem error={error} />
      {!isMissing && (
        <OwnRecords
          names={recordNames}
          selection={selection}
          areNamesShared={comparison.shareNames}
          named={comparison.shareLinkedNames ? new Set(pairs?.map((pair) => pair.own)) : undefined}
        />
      )}
      <div className="row apart">
        <p className="hint">
          {partnerRecordNames?.length === 1 && partnerRecordNames[0] && (
            <>
              Their record: <bdi>{partnerRecordNames[0]}</bdi>.{" "}
            </>
          )}
          {stats &&
            `The two nodes exchanged ${formatBytes(stats.bytes)} in ${formatDuration(stats.seconds)}.`}
        </p>
        <Exports hasClusters={hasClusters(comparison.terms)} comparison={comparison} />
      </div>
    </>
  );
}
