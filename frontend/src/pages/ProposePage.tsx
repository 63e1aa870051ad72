import type { Dataset, Helper, Security } from "@client";
import { useState } from "react";
import { Navigate, useLocation } from "react-router";
import { usePropose } from "@/features/comparisons/queries";
import { DatasetPicker } from "@/features/datasets/DatasetPicker";
import { DisclosureTerm } from "@/features/datasets/DisclosureTerm";
import { lengthsOf, recordsOf, datasetFieldsOf, type Chosen } from "@/features/datasets/selection";
import { ResponderChoice } from "@/features/partners/ResponderChoice";
import { hasValidKey, NO_HELPER, toHelper } from "@/features/policy/helper";
import { InviteeChoice } from "@/features/policy/InviteeChoice";
import { usePolicy } from "@/features/policy/queries";
import { FIRST_DRAFT, withMetricFor, withLowestSecurity, type Draft } from "@/features/terms/draft";
import { inFormWords, refusalOf } from "@/features/terms/formWords";
import { hasOption } from "@/features/terms/metrics";
import { ShareNames } from "@/features/terms/ShareNames";
import { TermsEditor } from "@/features/terms/TermsEditor";
import { TermsSummary } from "@/features/terms/TermsSummary";
import { toTerms } from "@/features/terms/toTerms";
import { isTooLarge, useEstimate, useLevelCosts } from "@/features/terms/useEstimate";
import { largestPlan, estimateInWords } from "@/features/terms/words";
import { isFingerprint } from "@/lib/fingerprint";
import { Notices } from "@/ui/Notices";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";
import { Step } from "@/ui/Step";

export function ProposePage() {
  const fromLibrary = (useLocation().state as { dataset?: Dataset } | null)?.dataset;
  const [chosen, setChosen] = useState<Chosen | null>(fromLibrary ? { dataset: fromLibrary } : null);
  const [typed, setDraft] = useState(withMetricFor(FIRST_DRAFT, fromLibrary));
  const [shareNames, setShareNames] = useState(false);
  const [responderFingerprint, setResponderFingerprint] = useState<string>();
  const [wantsGuest, setWantsGuest] = useState(false);
  const [typedHelper, setHelper] = useState<Helper>();
  const policy = usePolicy();
  const shownHelper = typedHelper ?? policy.data?.usualHelper ?? NO_HELPER;
  const helper = toHelper(shownHelper);
  const guestsAllowed = hasOption(typed, "guests");
  const invitesGuest = wantsGuest && guestsAllowed;
  const lowest = policy.data?.lowestSecurity ?? "semi-honest";
  const draft: Draft = {
    ...withLowestSecurity(typed, lowest),
    guests: invitesGuest ? "responder" : undefined,
  };
  const ownLengths = chosen ? lengthsOf(chosen) : undefined;
  const terms = toTerms(draft, ownLengths);
  const datasetFields = datasetFieldsOf(chosen);
  const requestAt = (security: Security) =>
    datasetFields && !policy.isPending
      ? { ...datasetFields, terms: toTerms({ ...draft, security }, ownLengths) }
      : undefined;
  const estimate = useEstimate(requestAt(draft.security));
  const costs = useLevelCosts(lowest, requestAt);
  const propose = usePropose();
  if (propose.isSuccess) return <Navigate to={`/comparisons/${propose.data.id}`} />;

  const invitee = invitesGuest ? { helper } : { responderFingerprint, shareNames };
  const proposal = datasetFields && { ...datasetFields, terms, ...invitee };
  const view = {
    // The node fills in the reference genome that the file declares.
    terms: { ...terms, reference: terms.reference ?? estimate.data?.terms.reference },
    role: "proposer",
    ownLengths,
    sharesNames: shareNames && !invitesGuest,
  } as const;
  const refusal = refusalOf(estimate.error, terms);
  const disclosure = estimate.data?.disclosure;
  // A refusal goes away once what it was about has been changed.
  const unchanged = JSON.stringify(propose.variables) === JSON.stringify(proposal);
  const keyIsValid =
    invitesGuest || responderFingerprint === undefined || isFingerprint(responderFingerprint);
  const lacksHelper = invitesGuest && !(helper && hasValidKey(helper));
  const ready = estimate.isSuccess && disclosure?.allowed !== false && keyIsValid && !lacksHelper;

  function choose(next: Chosen | null) {
    if (next?.dataset !== chosen?.dataset) setDraft((current) => withMetricFor(current, next?.dataset));
    setChosen(next);
  }

  return (
    <>
      <PageHeading title="Propose a comparison">
        Nothing runs until the other lab has read the terms and accepted.
      </PageHeading>
      <div className="columns">
        <div className="stack">
          <Step number={1} title="Choose your sequence">
            <DatasetPicker chosen={chosen} onChange={choose} />
          </Step>
          <Step number={2} title="Set the terms">
            <InviteeChoice
              invitesGuest={invitesGuest}
              guestsAllowed={guestsAllowed}
              helper={shownHelper}
              onInvitesGuest={setWantsGuest}
              onHelper={setHelper}
            />
            <TermsEditor
              draft={draft}
              ownLengths={ownLengths}
              lowest={lowest}
              costs={costs}
              onChange={setDraft}
            />
            <Problem error={isTooLarge(refusal) ? null : refusal} />
          </Step>
        </div>
        <Step number={3} title="Check and invite">
          <TermsSummary
            {...view}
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
                : datasetFields && !estimate.isError
                  ? "Working out the cost…"
                  : undefined
            }
            tooLarge={isTooLarge(refusal) ? refusal : null}
            plan={estimate.data && largestPlan(estimate.data)}
          />
          <Notices notices={estimate.data?.notices.map((notice) => inFormWords(notice, terms))} />
          {/* Hidden rather than removed, so that the choice on screen stays the one that is sent. */}
          <div className="stack" hidden={invitesGuest}>
            <ShareNames
              example={chosen ? recordsOf(chosen)[0]?.name : undefined}
              checked={shareNames}
              onChange={setShareNames}
            />
            <ResponderChoice onChange={setResponderFingerprint} />
          </div>
          <Problem error={unchanged ? refusalOf(propose.error, terms) : null} />
          <div className="row">
            <button
              className="button primary"
              disabled={!ready || propose.isPending}
              onClick={() => proposal && propose.mutate(proposal)}
            >
              Create the invitation
            </button>
            {!datasetFields && <span className="hint">Finish step 1 first.</span>}
            {lacksHelper && <span className="hint">Name the helper in step 2.</span>}
            {estimate.isError && (
              <span className="hint">See the problem {isTooLarge(refusal) ? "above" : "in step 2"}.</span>
            )}
            {!keyIsValid && <span className="hint">A key has 64 characters, 0 to 9 and a to f.</span>}
          </div>
        </Step>
      </div>
    </>
  );
}
