import { Navigate } from "react-router";
import { unlessBlocked } from "@/api/useConsent";
import { LimitFields } from "@/features/agreements/LimitFields";
import { firstLimits, limitFieldsOf } from "@/features/agreements/limits";
import { useOffer } from "@/features/agreements/queries";
import { limitInWords } from "@/features/agreements/words";
import { recordsOf } from "@/features/datasets/selection";
import { ColumnChoice } from "@/features/metadata/ColumnChoice";
import { ResponderChoice } from "@/features/partners/ResponderChoice";
import { FIRST_DRAFT, type Draft } from "@/features/terms/draft";
import { canShareLinkedNames, nameFieldsOf, type NameSharing } from "@/features/terms/nameSharing";
import { QuestionChoice } from "@/features/terms/QuestionChoice";
import { recordsInWords } from "@/features/terms/records";
import { ShareNames } from "@/features/terms/ShareNames";
import { TermsSummary } from "@/features/terms/TermsSummary";
import { isTooLarge } from "@/features/terms/useEstimate";
import { planInWords } from "@/features/terms/words";
import { isFingerprint } from "@/lib/fingerprint";
import { useKept } from "@/lib/useKept";
import { ConsentFindings } from "@/ui/Findings";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";
import { Step } from "@/ui/Step";
import { TextField } from "@/ui/TextField";
import { StepHints, TermsSteps } from "./proposing/TermsSteps";
import { useProposal, type SetDraft } from "./proposing/useProposal";

export function OfferPage() {
  const [draft, setDraft] = useKept("terms", FIRST_DRAFT);
  return (
    <>
      <PageHeading title="Offer a standing agreement">
        One partner may then query your dataset with nobody at your side, and also the records that you add
        later.
      </PageHeading>
      <div className="stack">
        <Step number={1} title="What may they ask?">
          <QuestionChoice draft={draft} onChange={setDraft} />
        </Step>
        {draft.question && <Offer typed={draft} setDraft={setDraft} />}
      </div>
    </>
  );
}

function Offer({ typed, setDraft }: { typed: Draft; setDraft: SetDraft }) {
  const [sharing, setSharing] = useKept<NameSharing>("names", "none");
  const [partnerFingerprint = "", setPartnerFingerprint] = useKept<string | undefined>("key", undefined);
  const [limits, setLimits] = useKept("limits", firstLimits());
  const [columns, setColumns] = useKept<Partial<Record<string, string[]>>>("columns", {});
  const [label, setLabel] = useKept("label", "");
  const proposal = useProposal({ ...typed, isStanding: true }, setDraft, partnerFingerprint);
  const { chosen, datasetFields, terms, estimate, consent, labels } = proposal;
  const offer = useOffer();
  if (offer.isSuccess) return <Navigate to={`/agreements/${offer.data.id}`} />;

  const names = nameFieldsOf(sharing, terms);
  const sharedFrom = canShareLinkedNames(terms) ? datasetFields?.datasetId : undefined;
  const shareColumns = columns[sharedFrom ?? ""];
  const limitFields = limitFieldsOf(limits);
  const isPart = Object.values(datasetFields?.selection ?? {}).some((field) => field !== undefined);
  const hasKey = isFingerprint(partnerFingerprint);
  const request = datasetFields &&
    limitFields &&
    hasKey &&
    !isPart &&
    estimate.isSuccess && {
      datasetId: datasetFields.datasetId,
      terms,
      partnerFingerprint,
      label,
      ...limitFields,
      acknowledge: consent.acknowledge,
      ...names,
      shareColumns,
    };
  const bitsPerRecord = estimate.data?.disclosure?.bits;

  return (
    <div className="columns">
      <TermsSteps proposal={proposal} />
      <Step number={4} title="Set your limits and offer">
        <TermsSummary
          isStanding
          terms={proposal.filled}
          role="proposer"
          sharesNames={names.shareNames}
          sharesLinkedNames={names.shareLinkedNames}
          sharedColumns={shareColumns}
          traffic={
            estimate.data &&
            `For ${recordsInWords(terms, estimate.data.responderLengths)} of theirs: ${planInWords(estimate.data.plan)}`
          }
          tooLarge={isTooLarge(estimate.error) ? estimate.error : null}
        />
        <ShareNames
          terms={terms}
          example={chosen ? recordsOf(chosen)[0]?.name : undefined}
          value={sharing}
          onChange={setSharing}
        />
        {sharedFrom && (
          <ColumnChoice
            datasetId={sharedFrom}
            value={shareColumns ?? []}
            onChange={(titles) => setColumns({ [sharedFrom]: titles })}
          />
        )}
        <ResponderChoice isStanding onChange={setPartnerFingerprint} />
        <LimitFields
          limits={limits}
          bitsHint={bitsPerRecord === undefined ? "" : limitInWords(limitFields?.limitBits, bitsPerRecord)}
          onChange={(change) => setLimits({ ...limits, ...change })}
        />
        <TextField label="Label, for your lab alone" value={label} onChange={setLabel} />
        <ConsentFindings consent={consent} labels={labels} />
        <Problem
          labels={labels}
          error={
            JSON.stringify(offer.variables) === JSON.stringify(request) ? unlessBlocked(offer.error) : null
          }
        />
        <div className="row">
          <button
            className="button primary"
            disabled={!request || !consent.isGiven || offer.isPending}
            onClick={() => request && offer.mutate(request, { onError: consent.onRefused })}
          >
            Offer the agreement
          </button>
          <StepHints proposal={proposal} />
          {isPart && (
            <span className="hint">An agreement offers the whole dataset. Choose all of it in step 2.</span>
          )}
          {datasetFields && !hasKey && <span className="hint">Give their key, which has 64 characters.</span>}
          {datasetFields && !limitFields && (
            <span className="hint">Give your limits as whole numbers, and a last day.</span>
          )}
        </div>
      </Step>
    </div>
  );
}
