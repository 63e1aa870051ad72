import type { Dataset, Helper } from "@client";
import { Navigate, useLocation } from "react-router";
import { unlessBlocked } from "@/api/useConsent";
import { usePropose } from "@/features/comparisons/queries";
import { DisclosureTerm } from "@/features/datasets/DisclosureTerm";
import { recordsOf } from "@/features/datasets/selection";
import { ResponderChoice } from "@/features/partners/ResponderChoice";
import { hasValidKey, NO_HELPER, toHelper } from "@/features/policy/helper";
import { InviteeChoice } from "@/features/policy/InviteeChoice";
import { usePolicy } from "@/features/policy/queries";
import { FIRST_DRAFT, type Draft } from "@/features/terms/draft";
import { hasOption } from "@/features/terms/metrics";
import { nameFieldsOf, type NameSharing } from "@/features/terms/nameSharing";
import { usesPanel } from "@/features/terms/panelKinds";
import { QuestionChoice } from "@/features/terms/QuestionChoice";
import { withQuestionFor } from "@/features/terms/questions";
import { ShareNames } from "@/features/terms/ShareNames";
import { TermsSummary } from "@/features/terms/TermsSummary";
import { isTooLarge } from "@/features/terms/useEstimate";
import { largestPlan, estimateInWords } from "@/features/terms/words";
import { isFingerprint } from "@/lib/fingerprint";
import { useKept } from "@/lib/useKept";
import { ConsentFindings } from "@/ui/Findings";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";
import { Step } from "@/ui/Step";
import { TextField } from "@/ui/TextField";
import { StepHints, TermsSteps } from "./proposing/TermsSteps";
import { useProposal, type SetDraft } from "./proposing/useProposal";

export function ProposePage() {
  const fromLibrary = (useLocation().state as { dataset?: Dataset } | null)?.dataset;
  const [draft, setDraft] = useKept("terms", withQuestionFor(FIRST_DRAFT, fromLibrary));
  return (
    <>
      <PageHeading title="Propose a comparison">
        Nothing runs until the other lab has read the terms and accepted.
      </PageHeading>
      <div className="stack">
        <Step number={1} title="What do you want to know?">
          <QuestionChoice draft={draft} onChange={setDraft} />
        </Step>
        {draft.question && <Proposal fromLibrary={fromLibrary} typed={draft} setDraft={setDraft} />}
      </div>
    </>
  );
}

interface Props {
  fromLibrary: Dataset | undefined;
  typed: Draft;
  setDraft: SetDraft;
}

function Proposal({ fromLibrary, typed, setDraft }: Props) {
  const [sharing, setSharing] = useKept<NameSharing>("names", "none");
  const [responderFingerprint, setResponderFingerprint] = useKept<string | undefined>("key", undefined);
  const [wantsGuest, setWantsGuest] = useKept("guest", false);
  const [typedHelper, setHelper] = useKept<Helper | undefined>("helper", undefined);
  const [label, setLabel] = useKept("label", "");
  const usualHelper = usePolicy().data?.usualHelper;
  const shownHelper = typedHelper ?? usualHelper ?? NO_HELPER;
  const helper = toHelper(shownHelper);
  const guestsAllowed = hasOption(typed, "guests") && !usesPanel(typed);
  const invitesGuest = wantsGuest && guestsAllowed;
  const proposal = useProposal(
    { ...typed, guests: invitesGuest ? "responder" : undefined },
    setDraft,
    responderFingerprint,
    fromLibrary,
  );
  const { chosen, datasetFields, terms, lacksPanel, estimate, consent, labels } = proposal;
  const propose = usePropose();
  if (propose.isSuccess) return <Navigate to={`/comparisons/${propose.data.id}`} />;

  const names = nameFieldsOf(invitesGuest ? "none" : sharing, terms);
  const invitee = invitesGuest ? { helper } : { responderFingerprint, ...names };
  const request = datasetFields && {
    ...datasetFields,
    terms,
    label: label.trim() || undefined,
    ...invitee,
    acknowledge: consent.acknowledge,
  };
  const disclosure = estimate.data?.disclosure;
  // A refusal goes away once what it was about has been changed.
  const unchanged = JSON.stringify(propose.variables) === JSON.stringify(request);
  const keyIsValid =
    invitesGuest || responderFingerprint === undefined || isFingerprint(responderFingerprint);
  const lacksHelper = invitesGuest && !(helper && hasValidKey(helper));
  const ready =
    estimate.isSuccess && consent.isGiven && disclosure?.allowed !== false && keyIsValid && !lacksHelper;

  return (
    <div className="columns">
      <TermsSteps
        proposal={proposal}

        invitee={
          <InviteeChoice
            invitesGuest={invitesGuest}
            guestsAllowed={guestsAllowed}
            helper={shownHelper}
            onInvitesGuest={setWantsGuest}
            onHelper={setHelper}
          />
        }
      />
      <Step number={4} title="Check and invite">
        <TermsSummary
          terms={proposal.filled}
          role="proposer"
          ownLengths={proposal.publicLengths}
          sharesNames={names.shareNames}
          sharesLinkedNames={names.shareLinkedNames}
          disclosure={
            datasetFields &&
            disclosure && (
              <DisclosureTerm
                datasetId={datasetFields.datasetId}
                disclosure={disclosure}
                largestAnswer={estimate.data?.largestAnswer}
              />
            )
          }
          traffic={
            estimate.data
              ? estimateInWords(estimate.data)
              : datasetFields && !lacksPanel && !estimate.isError
                ? "Working out the cost…"
                : undefined
          }
          tooLarge={isTooLarge(estimate.error) ? estimate.error : null}
          plan={estimate.data && largestPlan(estimate.data)}
        />
        {/* Hidden rather than removed, so that the choice on screen stays the one that is sent. */}
        <div className="stack" hidden={invitesGuest}>
          <ShareNames
            terms={terms}
            example={chosen ? recordsOf(chosen)[0]?.name : undefined}
            value={sharing}
            onChange={setSharing}
          />
          <ResponderChoice onChange={setResponderFingerprint} />
        </div>
        <TextField label="Label, for your lab alone" value={label} onChange={setLabel} />
        <ConsentFindings consent={consent} labels={labels} />
        <Problem error={unchanged ? unlessBlocked(propose.error) : null} labels={labels} />
        <div className="row">
          <button
            className="button primary"
            disabled={!ready || propose.isPending}
            onClick={() => request && propose.mutate(request, { onError: consent.onRefused })}
          >
            Create the invitation
          </button>
          <StepHints proposal={proposal} />
          {lacksHelper && <span className="hint">Name the helper in step 3.</span>}
          {!keyIsValid && <span className="hint">A key has 64 characters, 0 to 9 and a to f.</span>}
        </div>
      </Step>
    </div>
  );
}
