import type { NetworkPreview } from "@client";
import { Navigate } from "react-router";
import { hasCode } from "@/api/problem";
import { unlessBlocked, useConsent } from "@/api/useConsent";
import { LimitFields } from "@/features/agreements/LimitFields";
import { firstLimits, limitFieldsOf } from "@/features/agreements/limits";
import { InvitationForm } from "@/features/comparisons/InvitationForm";
import { DatasetFit } from "@/features/datasets/DatasetFit";
import { DatasetPicker } from "@/features/datasets/DatasetPicker";
import { useChosen } from "@/features/datasets/useChosen";
import { useOwnLab } from "@/features/lab/ownLab";
import { ColumnChoice } from "@/features/metadata/ColumnChoice";
import { useJoinNetwork, useNetworkPreview } from "@/features/networks/queries";
import { ReportClusters } from "@/features/networks/ReportClusters";
import { RosterList } from "@/features/networks/RosterList";
import { DAILY, ScheduleField } from "@/features/networks/Schedule";
import { PanelContent } from "@/features/panels/PanelContent";
import { PartnerTerm } from "@/features/partners/PartnerTerm";
import { PartnerWarnings } from "@/features/partners/PartnerWarnings";
import { metricOf } from "@/features/terms/metrics";
import { canShareLinkedNames, type NameSharing } from "@/features/terms/nameSharing";
import { ShareNames } from "@/features/terms/ShareNames";
import { termLabels } from "@/features/terms/termLabels";
import { TermsSummary } from "@/features/terms/TermsSummary";
import { formatCount } from "@/lib/format";
import { useHandedInvitation } from "@/lib/useHandedInvitation";
import { useKept } from "@/lib/useKept";
import { ConsentFindings, ConsentHint } from "@/ui/Findings";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";
import { Step } from "@/ui/Step";
import { pageForInvitation } from "./pageForInvitation";

export function JoinNetworkPage() {
  const handed = useHandedInvitation();
  // Set only while the box holds the text that was read, so what is joined is what is shown.
  const [invitation, setInvitation] = useKept("invitation", handed);
  const preview = useNetworkPreview(invitation ? { invitation } : undefined);
  const otherPage = pageForInvitation(preview.error);
  if (otherPage) return <Navigate to={otherPage} state={{ invitation }} replace />;

  return (
    <>
      <PageHeading title="Join a network">
        Your node then compares your dataset with every other member’s by itself, and also the records that
        you add later.
      </PageHeading>
      <div className="stack">
        <Step number={1} title="Paste the invitation">
          <InvitationForm
            first={invitation}
            reading={preview.isFetching}
            error={preview.error}
            onEdit={() => setInvitation(undefined)}
            onRead={(text) => (text === invitation ? void preview.refetch() : setInvitation(text))}
          />
        </Step>
        {invitation && preview.isSuccess && (
          <Decision key={invitation} invitation={invitation} first={preview.data} />
        )}
      </div>
    </>
  );
}

function Decision({ invitation, first }: { invitation: string; first: NetworkPreview }) {
  const [chosen, setChosen] = useChosen();
  const datasetId = chosen?.dataset.id;
  const fit = useNetworkPreview(datasetId ? { invitation, datasetId } : undefined);
  const { id, name, terms, coordinator, coordinatorStanding, version, members, findings } = fit.data ?? first;
  // What was chosen for one network must not carry over to another.
  const [sharing, setSharing] = useKept<NameSharing>(`names for ${id}`, "none");
  const [columns, setColumns] = useKept<Partial<Record<string, string[]>>>(`columns for ${id}`, {});
  const [reportClusters, setReportClusters] = useKept(`report for ${id}`, false);
  const [limits, setLimits] = useKept(`limits for ${id}`, firstLimits());
  const [syncEveryHours, setSyncEveryHours] = useKept(`schedule for ${id}`, DAILY);
  // The preview is not read again for another schedule, so the field speaks for itself.
  const shown = findings.filter(({ code }) => code !== "syncs-by-itself");
  const consent = useConsent([invitation, datasetId, version], shown);
  const isOwn = useOwnLab().data?.fingerprint === coordinator.fingerprint;
  const join = useJoinNetwork();
  if (join.isSuccess) return <Navigate to={`/networks/${join.data.id}`} />;

  const labels = termLabels(terms, "responder");
  const limitFields = limitFieldsOf(limits);
  const shareLinkedNames = sharing === "linked";
  // Another dataset's column of the same title may hold anything, so each dataset has its own choice.
  const shareColumns = columns[datasetId ?? ""];
  const request = fit.isSuccess &&
    !fit.isFetching &&
    limitFields && {
      invitation,
      datasetId,
      version,
      shareLinkedNames,
      shareColumns,
      reportClusters,
      syncEveryHours,
      ...limitFields,
      acknowledge: consent.acknowledge,
    };

  function onError(error: Error) {
    consent.onRefused(error);
    if (hasCode(error, "changed-meanwhile")) void fit.refetch();
  }

  return (
    <div className="columns">
      <div className="stack">
        <Step number={2} title="See who is in it">
          <p>
            <strong>
              <bdi>{name}</bdi>
            </strong>{" "}
            has {formatCount(members.length, "member")}. The coordinator’s key signs for all their keys, so it
            is the only one that you need to check. A lab that is added later meets your records only if you
            consent.
          </p>
          {!isOwn && (
            <>
              <PartnerWarnings lab={coordinator} standing={coordinatorStanding} />
              <dl className="terms">
                <PartnerTerm title="The coordinator" lab={coordinator} standing={coordinatorStanding} />
              </dl>
            </>
          )}
          <h3>The roster</h3>
          <RosterList members={members} />
        </Step>
        <Step number={3} title="Choose your dataset">
          <DatasetPicker isWhole metric={metricOf(terms)} chosen={chosen} onChange={setChosen} />
          <DatasetFit datasetId={datasetId} fit={fit} onPick={(dataset) => setChosen({ dataset })}>
            <Problem error={fit.error} labels={labels} />
          </DatasetFit>
        </Step>
        <Step number={4} title="Set your limits and schedule">
          <LimitFields isNetwork limits={limits} onChange={(change) => setLimits({ ...limits, ...change })} />
          <ScheduleField hours={syncEveryHours} onChange={setSyncEveryHours} />
        </Step>
      </div>
      <Step number={5} title="Read and decide">
        <TermsSummary
          isStanding
          isNetwork
          role="responder"
          terms={terms}
          sharesLinkedNames={shareLinkedNames}
          sharedColumns={shareColumns}
          reportsClusters={reportClusters}
        />
        {[terms.panel, terms.mask].map((panel) => panel && <PanelContent key={panel} id={panel} />)}
        <ShareNames
          isNetwork
          example={chosen?.dataset.records[0]?.name}
          terms={terms}
          value={sharing}
          onChange={setSharing}
        />
        {canShareLinkedNames(terms) && (
          <>
            {datasetId && (
              <ColumnChoice
                datasetId={datasetId}
                value={shareColumns ?? []}
                onChange={(titles) => setColumns({ [datasetId]: titles })}
              />
            )}
            <ReportClusters checked={reportClusters} onChange={setReportClusters} />
          </>
        )}
        <ConsentFindings consent={consent} labels={labels} />
        <Problem error={unlessBlocked(join.error)} labels={labels} />
        <div className="row">
          <button
            className="button primary"
            disabled={!request || !consent.isGiven || join.isPending}
            onClick={() => request && join.mutate(request, { onError })}
          >
            Join
          </button>
          {!datasetId && <span className="hint">Finish step 3 first.</span>}
          {fit.isError && <span className="hint">See the problem in step 3.</span>}
          {!limitFields && <span className="hint">Give whole numbers and a last day in step 4.</span>}
          <ConsentHint consent={consent} />
        </div>
      </Step>
    </div>
  );
}
