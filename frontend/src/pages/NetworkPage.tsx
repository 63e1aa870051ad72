import type { LabNetwork } from "@client";
import { useMemo } from "react";
import { Link, useParams } from "react-router";
import { Badge } from "@/features/agreements/Badge";
import { useFollowedQuery } from "@/features/agreements/queries";
import { linkSourcesOf, takesPart } from "@/features/networks/members";
import { useNetwork } from "@/features/networks/queries";
import { RosterChange } from "@/features/networks/RosterChange";
import { ExactTerms } from "@/features/terms/ExactTerms";
import { canShareLinkedNames } from "@/features/terms/nameSharing";
import { hasClusters } from "@/features/terms/reveal";
import { termLabels } from "@/features/terms/termLabels";
import { TermsSummary } from "@/features/terms/TermsSummary";
import { termsInBrief } from "@/features/terms/words";
import { formatDate } from "@/lib/format";
import { Card } from "@/ui/Card";
import { CopyField } from "@/ui/CopyField";
import { Findings, isNote } from "@/ui/Findings";
import { LabIdentity } from "@/ui/LabIdentity";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";
import { LinksSection } from "./agreeing/sections";
import { ScopeGallery } from "./clustering/ScopeGallery";
import { NetworkSharing } from "./clustering/SharingCards";
import { Members } from "./networking/Members";
import { MembershipCard, SyncCard } from "./networking/OwnPart";
import { Unavailable } from "./Unavailable";

const ENDINGS: Partial<Record<string, string>> = {
  left: "Your lab has left this network, and its links in it are gone. To join again, ask the coordinator to remove your lab and then add it.",
  removed:
    "The coordinator has taken your lab off the roster. Nothing more is compared, and your links in this network are gone.",
};

export function NetworkPage() {
  const { id = "" } = useParams();
  const { data, error } = useNetwork(id);
  if (data) return <Details key={id} network={data} error={error} />;
  return <Unavailable what="network" error={error} back="/networks" list="networks" />;
}

function Details({ network, error }: { network: LabNetwork; error: Error | null }) {
  const { id, terms, coordinator, membership, invitation } = network;
  // The network's newest query may be one that another member's sync asked for.
  const sync = useFollowedQuery(membership?.lastQueryId).data;
  const sources = useMemo(() => linkSourcesOf(network), [network]);
  const isIn = takesPart(network);
  const invite = invitation && <Invitation network={network} invitation={invitation} />;
  return (
    <>
      <div className="stack">
        <PageHeading title={network.name} />
        <p className="row muted">
          <span role="status">
            <Badge state={network.state} />
          </span>
          <span>
            {termsInBrief(terms)} · roster signed by{" "}
            {network.isCoordinator ? "your node" : <bdi>{coordinator.name}</bdi>} on{" "}
            {formatDate(network.signedAt)}
          </span>
        </p>
      </div>
      <Problem error={error} />
      <div className="stack">
        <Findings
          findings={network.findings.filter((finding) => !isNote(finding))}
          labels={termLabels(terms)}
        />
        {ENDINGS[network.state] && <p className="notices">{ENDINGS[network.state]}</p>}
        {network.needsConsent && <RosterChange network={network} />}
        {!isIn && invite}
        {isIn && membership && (
          <div className="halves">
            <SyncCard network={network} membership={membership} sync={sync} />
            <MembershipCard network={network} membership={membership} />
          </div>
        )}
        {(isIn || network.isCoordinator) && hasClusters(terms) && (
          <Card title="Clusters">
            <ScopeGallery
              scope={{ networkId: id }}
              asOf={network.members.map(({ lastReachedAt, reportedAt }) => [lastReachedAt, reportedAt])}
            />
          </Card>
        )}
        <Members network={network} sync={sync} />
        {isIn && <LinksSection agreements={sources} scope={{ networkId: id }} />}
        {isIn && membership && canShareLinkedNames(terms) && (
          <NetworkSharing network={network} membership={membership} />
        )}
        {isIn && invite}
        <Card title="The terms">
          <TermsSummary
            isStanding
            isNetwork
            terms={terms}
            role="responder"
            partner={
              <div>
                <dt>The coordinator</dt>
                <dd>
                  <LabIdentity lab={coordinator} />
                </dd>
              </div>
            }
            sharesLinkedNames={membership?.shareLinkedNames}
            sharedColumns={membership?.shareColumns}
            reportsClusters={membership?.reportClusters}
          />
          <Findings findings={network.findings.filter(isNote)} labels={termLabels(terms)} />
          <ExactTerms terms={terms} />
        </Card>
      </div>
    </>
  );
}

function Invitation({ network, invitation }: { network: LabNetwork; invitation: string }) {
  const isListed = network.members.some(({ fingerprint }) => fingerprint === network.coordinator.fingerprint);
  return (
    <Card title="Send this invitation to the members">
      <p>
        Each pastes it into its own node, under “Networks”, and checks your key with you. It works only for
        the keys on the roster.
      </p>
      <CopyField label="Invitation" text={invitation} />
      {isListed && network.state !== "left" && !takesPart(network) && (
        <div className="row">
          <Link className="button" to="/networks/join" state={{ invitation }}>
            Join with your own dataset
          </Link>
          <span className="hint">Your lab is on the roster, and compares nothing until it joins.</span>
        </div>
      )}
    </Card>
  );
}
