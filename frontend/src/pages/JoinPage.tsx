import type { AgreementPreview } from "@client";
import { Navigate } from "react-router";
import { unlessBlocked, useConsent } from "@/api/useConsent";
import { LimitFields } from "@/features/agreements/LimitFields";
import { firstLimits, limitFieldsOf, type Limits } from "@/features/agreements/limits";
import { useAgreementPreview, useJoin } from "@/features/agreements/queries";
import { limitInWords } from "@/features/agreements/words";
import { InvitationForm } from "@/features/comparisons/InvitationForm";
import { PanelContent } from "@/features/panels/PanelContent";
import { PartnerTerm } from "@/features/partners/PartnerTerm";
import { PartnerWarnings } from "@/features/partners/PartnerWarnings";
import { nameFieldsOf, type NameSharing } from "@/features/terms/nameSharing";
import { ShareNames } from "@/features/terms/ShareNames";
import { termLabels } from "@/features/terms/termLabels";
import { TermsSummary } from "@/features/terms/TermsSummary";
import { formatCount, formatDate } from "@/lib/format";
import { useHandedInvitation } from "@/lib/useHandedInvitation";
import { useKept } from "@/lib/useKept";
import { ConsentFindings, ConsentHint } from "@/ui/Findings";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";
import { Step } from "@/ui/Step";
import { TextField } from "@/ui/TextField";
import { pageForInvitation } from "./pageForInvitation";

export function JoinPage() {
  const handed = useHandedInvitation();
  // Set only while the box holds the text that was read, so what is joined is what is shown.
  const [invitation, setInvitation] = useKept("invitation", handed);
  const preview = useAgreementPreview(invitation);
  const otherPage = pageForInvitation(preview.error);
  if (otherPage) return <Navigate to={otherPage} state={{ invitation }} replace />;

  const offer = preview.isSuccess ? preview.data : undefined;
  return (
    <>
      <PageHeading title="Join a standing agreement">
        You can then query the other lab’s collection whenever you like. Nothing runs unless you ask for it.
      </PageHeading>
      <div className="columns">
        <Step number={1} title="Paste the invitation">
          <InvitationForm
            first={invitation}
            reading={preview.isFetching}
            error={preview.error}
            onEdit={() => setInvitation(undefined)}
            onRead={(text) => (text === invitation ? void preview.refetch() : setInvitation(text))}
          />
        </Step>
        <Step number={2} title="Read and decide">
          {invitation && offer ? (
            <Decision key={invitation} invitation={invitation} offer={offer} />
          ) : (
            <p className="muted">
              Once the invitation is read, you will see here who is offering and what each lab would learn.
            </p>
          )}
        </Step>
      </div>
    </>
  );
}

function Decision({ invitation, offer }: { invitation: string; offer: AgreementPreview }) {
  const { terms, holder, partnerStanding } = offer;
  // What was chosen for one partner must not carry over to another.
  const [sharing, setSharing] = useKept<NameSharing>(`names for ${holder.fingerprint}`, "none");
  const [edits, setEdits] = useKept<Partial<Limits>>(`limits for ${holder.fingerprint}`, {});
  const [label, setLabel] = useKept("label", "");
  const consent = useConsent([invitation, terms], offer.findings);
  const join = useJoin();
  if (join.isSuccess) return <Navigate to={`/agreements/${join.data.id}`} />;

  const names = nameFieldsOf(sharing, terms);
  const labels = termLabels(terms, "responder");
  const limits = { ...firstLimits(offer.expiresAt), ...edits };
  // Unless the day is edited, the node takes the holder's to the second.
  const limitFields = limitFieldsOf({ ...limits, lastDay: edits.lastDay });
  const request = limitFields && {
    invitation,
    label,
    ...names,
    ...limitFields,
    acknowledge: consent.acknowledge,
  };
  return (
    <>
      <PartnerWarnings lab={holder} standing={partnerStanding} />
      <TermsSummary
        isStanding
        role="responder"
        terms={terms}
        sharesNames={names.shareNames}
        sharesLinkedNames={names.shareLinkedNames}
        partner={<PartnerTerm lab={holder} standing={partnerStanding} />}
        disclosure={<TheirOffer offer={offer} />}
      />
      {[terms.panel, terms.mask].map((id) => id && <PanelContent key={id} id={id} />)}
      <ShareNames example={undefined} terms={terms} value={sharing} onChange={setSharing} />
      <LimitFields limits={limits} onChange={(change) => setEdits({ ...edits, ...change })} />
      <TextField label="Label, for your lab alone" value={label} onChange={setLabel} />
      <ConsentFindings consent={consent} labels={labels} />
      <Problem error={unlessBlocked(join.error)} labels={labels} />
      <div className="row">
        <button
          className="button primary"
          disabled={!request || !consent.isGiven || join.isPending}
          onClick={() => request && join.mutate(request, { onError: consent.onRefused })}
        >
          Join
        </button>
        <ConsentHint consent={consent} />
        {!request && <span className="hint">Give your limits as whole numbers, and a last day.</span>}
      </div>
    </>
  );
}

/** An entry of the list of terms. */
function TheirOffer({ offer }: { offer: AgreementPreview }) {
  const { records, expiresAt, partnerLimitPerWeek, limitBits, bitsPerRecord } = offer;
  return (
    <div>
      <dt>Their offer</dt>
      <dd>
        They offer {formatCount(records, "record")} today, until {formatDate(expiresAt)}.{" "}
        {partnerLimitPerWeek !== undefined &&
          `They take ${formatCount(partnerLimitPerWeek, "new record")} of yours a week. `}
        Records that they add later count against your weekly limit.
      </dd>
      {limitBits !== undefined && (
        <dd className="hint">
          They also limit all your queries to {formatCount(limitBits, "bit")}.{" "}
          {bitsPerRecord !== undefined && limitInWords(limitBits, bitsPerRecord)}
        </dd>
      )}
    </div>
  );
}
