import type { LabNetwork, NetworkMember, Query } from "@client";
import { useState } from "react";
import { ResumeDespiteLinks } from "@/features/agreements/AgreementControls";
import { Badge } from "@/features/agreements/Badge";
import { CancelPart, pairsInWords } from "@/features/agreements/LatestQueries";
import { RunInBrief } from "@/features/comparisons/RunInBrief";
import { AbsentSites } from "@/features/datasets/AbsentSites";
import {
  inOrderOfNeed,
  isExplained,
  membersInBrief,
  standingOf,
  takesPart,
} from "@/features/networks/members";
import { useResumeMember } from "@/features/networks/queries";
import { AddMembers, EditMember } from "@/features/networks/RosterEdits";
import { formatBytes, formatCount, formatDate } from "@/lib/format";
import { Card } from "@/ui/Card";
import { distinct, Findings, isNote } from "@/ui/Findings";
import { LabIdentity } from "@/ui/LabIdentity";
import { LabMark } from "@/ui/LabMark";
import { Problem } from "@/ui/Problem";
import { useOwnEntry } from "./useOwnEntry";

interface Props {
  network: LabNetwork;
  /** This lab's latest. */
  sync: Query | undefined;
}

export function Members({ network, sync }: Props) {
  const own = useOwnEntry();
  return (
    <Card title="Members">
      <p className="muted">{membersInBrief(network)}</p>
      <ul className="members" aria-label="Members">
        {inOrderOfNeed(network.members).map((member) => (
          <Member key={member.fingerprint} network={network} sync={sync} member={member} />
        ))}
      </ul>
      {network.isCoordinator && <AddMembers network={network} own={own} />}
    </Card>
  );
}

const partWith = ({ fingerprint }: NetworkMember, sync: Query | undefined) =>
  sync?.parts.find(({ partner }) => partner.fingerprint === fingerprint);

function Member({ network, sync, member }: Props & { member: NetworkMember }) {
  const [isOpen, setOpen] = useState(false);
  const { name, fingerprint, state, lastReachedAt, pairsLeft, bytes } = member;
  const part = partWith(member, sync);
  const isOther = takesPart(network) && state !== "self";
  const trouble = member.refusal ?? (part?.state === "waiting" ? part.error : undefined);
  const remark =
    (isExplained(member) ? undefined : trouble?.detail) ??
    member.findings.find((finding) => !isNote(finding))?.text;
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <LabMark fingerprint={fingerprint} />
          <strong>
            <bdi>{name}</bdi>
          </strong>
          {isOther && (
            <span className="member-facts hint">
              <span>{lastReachedAt ? `Reached ${formatDate(lastReachedAt)}` : "Never reached"}</span>{" "}
              <span>{pairsLeft !== undefined && `${formatCount(pairsLeft, "pair")} left`}</span>{" "}
              <span>{bytes > 0 && `${formatBytes(bytes)} of traffic`}</span>
            </span>
          )}
          {(isOther || state === "self") && (
            <Badge {...(part?.state === "running" ? { state: "running" } : standingOf(member))} />
          )}
        </summary>
        {isOpen && <MemberDetails network={network} sync={sync} member={member} />}
      </details>
      {part?.state === "running" && <RunInBrief ids={part.comparisonIds} />}
      {!isOpen && remark && <p className="hint">{remark}</p>}
    </li>
  );
}

function MemberDetails({ network, sync, member }: Props & { member: NetworkMember }) {
  const resume = useResumeMember(network.id);
  const part = partWith(member, sync);
  const failure = member.refusal ?? part?.error;
  return (
    <div className="stack">
      <LabIdentity lab={member} host={member.url} />
      {sync && part && (
        <div className="row">
          <span>{["Your latest sync", pairsInWords(part)].filter(Boolean).join(": ")}</span>
          <Badge state={part.state} />
          <CancelPart query={sync} part={part} />
        </div>
      )}
      {failure && <p>{failure.detail}</p>}
      {failure && <AbsentSites datasetId={network.membership?.datasetId} refusal={failure} />}
      <Findings findings={distinct([...member.findings, ...(part?.findings ?? [])])} />
      {member.state === "paused" && (
        <div className="row">
          <ResumeDespiteLinks
            disabled={resume.isPending}
            onConfirm={() => resume.mutate(member.fingerprint)}
          />
          <Problem error={resume.error} />
        </div>
      )}
      {network.isCoordinator && <EditMember network={network} member={member} />}
    </div>
  );
}
