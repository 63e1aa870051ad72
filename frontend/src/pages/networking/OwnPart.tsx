import type { LabNetwork, Membership, Query } from "@client";
import { Link } from "react-router";
import { Badge } from "@/features/agreements/Badge";
import { LimitsForm } from "@/features/agreements/LimitsForm";
import { useCancelQuery } from "@/features/agreements/queries";
import { LayingProgress } from "@/features/datasets/Preparing";
import { useDataset } from "@/features/datasets/queries";
import { useChangeNetwork, useLeave, useSync } from "@/features/networks/queries";
import { ScheduleForm } from "@/features/networks/Schedule";
import { formatCount, formatDate, formatNumber } from "@/lib/format";
import { Card } from "@/ui/Card";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { Problem } from "@/ui/Problem";

interface Props {
  network: LabNetwork;
  membership: Membership;
}

export function SyncCard({ network: { id, state }, membership, sync }: Props & { sync: Query | undefined }) {
  const start = useSync();
  const cancel = useCancelQuery();
  const isRunning = sync?.state === "running";
  return (
    <Card title="Sync">
      <p className="row" role="status">
        {sync ? (
          <>
            <Badge state={sync.state} /> {syncInWords(sync)}
          </>
        ) : (
          "Your node has started no sync yet."
        )}
      </p>
      <LayingProgress datasetId={isRunning ? sync.datasetId : undefined} isWaiting={isRunning} />
      <Problem error={start.error ?? cancel.error} />
      <div className="row">
        <button
          className="button primary"
          disabled={state !== "active" || start.isPending}
          onClick={() => start.mutate(id)}
        >
          Sync now
        </button>
        {isRunning && (
          <ConfirmButton
            large
            label="Cancel the sync"
            question="Stop it with every member?"
            disabled={cancel.isPending}
            onConfirm={() => cancel.mutate({ id: sync.id })}
          >
            <p>Links that have been found stay, and the next sync takes up the pairs that are left.</p>
          </ConfirmButton>
        )}
        <span className="hint">{nextInWords(state, membership)}</span>
      </div>
      <ScheduleForm id={id} stored={membership.syncEveryHours} />
    </Card>
  );
}

function syncInWords({ createdAt, parts }: Query): string {
  const done = parts.filter(({ state }) => state === "succeeded").length;
  const pairs = parts.reduce((sum, part) => sum + part.pairs, 0);
  return `${formatDate(createdAt)} · ${formatCount(pairs, "pair")} · done with ${formatNumber(done)} of ${formatCount(parts.length, "member")}`;
}

function nextInWords(state: string, { nextSyncAt, syncEveryHours }: Membership) {
  if (state === "paused") return "Nothing is compared while you pause. Withdrawals still travel.";
  if (state === "expired") return "Your last day has passed. Move it to go on.";
  if (syncEveryHours === 0) return "Your node does not sync by itself.";
  return nextSyncAt && `Next scheduled sync: ${formatDate(nextSyncAt)}.`;
}

export function MembershipCard({ network: { id, state }, membership }: Props) {
  const pause = useChangeNetwork(id);
  const move = useChangeNetwork(id);
  const leave = useLeave();
  const { datasetId = "", expiresAt, partnerRecordsPerWeek } = membership;
  const dataset = useDataset(membership.datasetId).data;
  return (
    <Card title="Your part">
      <p>
        You take part with <Link to={`/datasets/${datasetId}`}>{dataset?.name ?? "one dataset"}</Link> and all
        that you add to it, until {formatDate(expiresAt)}. You accept up to{" "}
        {formatCount(partnerRecordsPerWeek, "new record")} a week from each member.
      </p>
      <Problem error={pause.error ?? leave.error} />
      <div className="row">
        <button
          className="button small"
          disabled={pause.isPending}
          onClick={() => pause.mutate({ paused: state !== "paused" })}
        >
          {state === "paused" ? "Resume" : "Pause"}
        </button>
        <ConfirmButton
          label="Leave"
          question="Leave this network?"
          disabled={leave.isPending}
          onConfirm={() => leave.mutate(id)}
        >
          <p>
            All your links in it go, here and at the other members. Save them first if you need them. To stop
            for a while and keep them, pause instead.
          </p>
        </ConfirmButton>
      </div>
      <LimitsForm isNetwork stored={membership} move={move} />
    </Card>
  );
}
