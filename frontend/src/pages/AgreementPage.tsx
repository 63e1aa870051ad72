import type { Agreement } from "@client";
import { useMemo } from "react";
import { Navigate, useParams } from "react-router";
import { AgreementControls } from "@/features/agreements/AgreementControls";
import { AgreementUse } from "@/features/agreements/AgreementUse";
import { Badge } from "@/features/agreements/Badge";
import { useAgreement } from "@/features/agreements/queries";
import { holds, isUsed, partnerNameOf, titleOf } from "@/features/agreements/words";
import { Delivery } from "@/features/inbox/Delivery";
import { PartnerTerm } from "@/features/partners/PartnerTerm";
import { PartnerWarnings } from "@/features/partners/PartnerWarnings";
import { usePartners } from "@/features/partners/queries";
import { ExactTerms } from "@/features/terms/ExactTerms";
import { canShareLinkedNames } from "@/features/terms/nameSharing";
import { hasClusters } from "@/features/terms/reveal";
import { termLabels } from "@/features/terms/termLabels";
import { TermsSummary } from "@/features/terms/TermsSummary";
import { formatDate } from "@/lib/format";
import { Card } from "@/ui/Card";
import { CopyField } from "@/ui/CopyField";
import { Findings } from "@/ui/Findings";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";
import { LinksSection, QuerySection } from "./agreeing/sections";
import { ScopeGallery } from "./clustering/ScopeGallery";
import { AgreementSharing } from "./clustering/SharingCards";
import { Unavailable } from "./Unavailable";

export function AgreementPage() {
  const { id = "" } = useParams();
  const { data, error } = useAgreement(id);
  if (data?.networkId) return <Navigate to={`/networks/${data.networkId}`} replace />;
  if (data) return <Details key={id} agreement={data} error={error} />;
  return <Unavailable what="agreement" error={error} back="/agreements" list="agreements" />;
}

function Details({ agreement, error }: { agreement: Agreement; error: Error | null }) {
  const { terms, invitation, partnerName, partnerFingerprint, partnerStanding } = agreement;
  const known = usePartners().data?.items.find(({ lab }) => lab.fingerprint === partnerFingerprint);
  const partner =
    partnerName === undefined ? known?.lab : { name: partnerName, fingerprint: partnerFingerprint };
  const role = holds(agreement) ? "proposer" : "responder";
  const only = useMemo(() => [agreement], [agreement]);
  return (
    <>
      <div className="stack">
        <PageHeading title={titleOf(agreement)} />
        <p className="row muted">
          <span role="status">
            <Badge state={agreement.state} byPartner={agreement.stoppedByPartner} />
          </span>
          {holds(agreement) ? "Offered" : "Joined"} on {formatDate(agreement.createdAt)}
        </p>
      </div>
      <Problem error={error} />
      <div className="stack">
        <PartnerWarnings lab={partner} standing={partnerStanding} />
        {invitation && (
          <Card title="Send this invitation to the other lab">
            <p>
              They paste it into their own node, under “Agreements”, and read the terms. It works only for{" "}
              <bdi>{partner?.name ?? partnerNameOf(agreement)}</bdi>.
            </p>
            <CopyField label="Invitation" text={invitation} />
            <Delivery invitation={invitation} to={known} />
          </Card>
        )}
        <Card title="Use">
          <AgreementUse agreement={agreement} />
          <Findings findings={agreement.findings} labels={termLabels(terms, role)} />
          <AgreementControls agreement={agreement} />
        </Card>
        <QuerySection agreements={only} agreementId={agreement.id} />
        {isUsed(agreement) && !agreement.noLinks && hasClusters(terms) && (
          <Card title="Clusters">
            <ScopeGallery scope={{ agreementId: agreement.id }} asOf={agreement.lastContactAt} />
          </Card>
        )}
        {isUsed(agreement) && <LinksSection agreements={only} scope={{ agreementId: agreement.id }} />}
        {agreement.state !== "revoked" && canShareLinkedNames(terms) && (
          <AgreementSharing agreement={agreement} />
        )}
        <Card title="The terms">
          <TermsSummary
            isStanding
            terms={terms}
            role={role}
            partner={partner && <PartnerTerm lab={partner} standing={partnerStanding ?? known?.standing} />}
            sharesNames={agreement.shareNames}
            sharesLinkedNames={agreement.shareLinkedNames}
            sharedColumns={agreement.shareColumns}
          />
          <ExactTerms terms={terms} />
        </Card>
      </div>
    </>
  );
}
