import type { Dataset, Helper, Panel, Security } from "@client";
import { useState } from "react";
import { Navigate, useLocation } from "react-router";
import { usePropose } from "@/features/comparisons/queries";
import { DatasetPicker } from "@/features/datasets/DatasetPicker";
import { DisclosureTerm } from "@/features/datasets/DisclosureTerm";
import { lengthsOf, recordsOf, datasetFieldsOf, type Chosen } from "@/features/datasets/selection";
import { CoverageCard } from "@/features/panels/CoverageCard";
import { PanelPicker } from "@/features/panels/PanelPicker";
import { usePartners } from "@/features/partners/queries";
import { ResponderChoice } from "@/features/partners/ResponderChoice";
import { hasValidKey, NO_HELPER, toHelper } from "@/features/policy/helper";
import { InviteeChoice } from "@/features/policy/InviteeChoice";
import { usePolicy } from "@/features/policy/queries";
import { FIRST_DRAFT, withLowestSecurity, withPanel, type Draft } from "@/features/terms/draft";
import { inFormWords, refusalOf } from "@/features/terms/formWords";
import { hasOption, metricOf } from "@/features/terms/metrics";
import { nameFieldsOf, type NameSharing } from "@/features/terms/nameSharing";
import { missingPanel, panelKindsOf, usesPanel } from "@/features/terms/panelKinds";
import { QuestionChoice } from "@/features/terms/QuestionChoice";
import { questionOf, withQuestionFor } from "@/features/terms/questions";
import { ShareNames } from "@/features/terms/ShareNames";
import { TermsEditor } from "@/features/terms/TermsEditor";
import { TermsSummary } from "@/features/terms/TermsSummary";
import { toTerms, withNodeDefaults } from "@/features/terms/toTerms";
import { isTooLarge, useEstimate, useLevelCosts } from "@/features/terms/useEstimate";
import { largestPlan, estimateInWords } from "@/features/terms/words";
import { isFingerprint } from "@/lib/fingerprint";
import { Notices } from "@/ui/Notices";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";
import { Step } from "@/ui/Step";

export function ProposePage() {
  const fromLibrary = (useLocation().state as { dataset?: Dataset } | null)?.dataset;
  const [draft, setDraft] = useState(withQuestionFor(FIRST_DRAFT, fromLibrary));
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
  setDraft: (change: Draft | ((current: Draft) => Draft)) => void;
}

function Proposal({ fromLibrary, typed, setDraft }: Props) {
  const [chosen, setChosen] = useState<Chosen | null>(fromLibrary ? { dataset: fromLibrary } : null);
  const [sharing, setSharing] = useState<NameSharing>("none");
  const [responderFingerprint, setResponderFingerprint] = useState<string>();
  const [wantsGuest, setWantsGuest] = useState(false);
  const [typedHelper, setHelper] = useState<Helper>();
  const [showsLevels, setShowsLevels] = useState(false);
  const policy = usePolicy();
  const partners = usePartners().data?.items;
  const shownHelper = typedHelper ?? policy.data?.usualHelper ?? NO_HELPER;
  const helper = toHelper(shownHelper);
  const guestsAllowed = hasOption(typed, "guests") && !usesPanel(typed);
  const invitesGuest = wantsGuest && guestsAllowed;
  const lowest = policy.data?.lowestSecurity ?? "semi-honest";
  const draft: Draft = {
    ...withLowestSecurity(typed, lowest),
    guests: invitesGuest ? "responder" : undefined,
  };
  const metric = metricOf(draft);
  const ownLengths = chosen ? lengthsOf(chosen) : undefined;
  const terms = toTerms(draft, ownLengths);
  const datasetFields = datasetFieldsOf(chosen);
  const lacksPanel = missingPanel(draft, chosen?.dataset, ownLengths);
  const requestAt = (security: Security) =>
    datasetFields && !policy.isPending && !lacksPanel
      ? { ...datasetFields, terms: toTerms({ ...draft, security }, ownLengths) }
      : undefined;
  const estimate = useEstimate(requestAt(draft.security));
  // An estimate may align every genome, so the other levels are priced only while they are in sight.
  const costs = useLevelCosts(lowest, showsLevels ? requestAt : () => undefined);
  const propose = usePropose();
  if (propose.isSuccess) return <Navigate to={`/comparisons/${propose.data.id}`} />;

  const names = nameFieldsOf(invitesGuest ? "none" : sharing, terms);
  const invitee = invitesGuest ? { helper } : { responderFingerprint, ...names };
  const proposal = datasetFields && { ...datasetFields, terms, ...invitee };
  const filled = withNodeDefaults(terms, estimate.data?.terms);
  const refusal = refusalOf(estimate.error, terms);
  const disclosure = estimate.data?.disclosure;
  // A refusal goes away once what it was about has been changed.
  const unchanged = JSON.stringify(propose.variables) === JSON.stringify(proposal);
  const keyIsValid =
    invitesGuest || responderFingerprint === undefined || isFingerprint(responderFingerprint);
  const lacksHelper = invitesGuest && !(helper && hasValidKey(helper));
  const ready = estimate.isSuccess && disclosure?.allowed !== false && keyIsValid && !lacksHelper;

  function choose(next: Chosen | null, panel?: Panel) {
    if (next?.dataset !== chosen?.dataset) setDraft((current) => withQuestionFor(current, next?.dataset));
    if (panel) setDraft((current) => withPanel(current, panel.kind, panel.id));
    setChosen(next);
  }

  return (
    <div className="columns">
      <div className="stack">
        <Step number={2} title={`Choose your ${questionOf(draft).brings}`}>
          <DatasetPicker metric={metric} chosen={chosen} onChange={choose} />
        </Step>
        <Step number={3} title="Set the terms">
          <TermsEditor
            draft={draft}
            ownLengths={ownLengths}
            usualMinSites={filled.reveal?.minSites}
            lowest={lowest}
            costs={costs}
            partners={partners?.filter(
              ({ lab }) => !responderFingerprint || lab.fingerprint === responderFingerprint,
            )}
            panels={panelKindsOf(draft).map((kind) => (
              <PanelPicker
                key={kind}
                kind={kind}
                value={draft.panels[kind]}
                usual={kind === "mask" ? undefined : filled.panel}
                onChange={(id) => setDraft((current) => withPanel(current, kind, id))}
              />
            ))}
            invitee={
              <InviteeChoice
                invitesGuest={invitesGuest}
                guestsAllowed={guestsAllowed}
                helper={shownHelper}
                onInvitesGuest={setWantsGuest}
                onHelper={setHelper}
              />
            }
            // Whether a guest is invited is kept apart, so that it can end when the terms no longer allow one.
            onChange={(next) => setDraft({ ...next, guests: undefined })}
            onMoreOptions={setShowsLevels}
          />
          <Problem error={isTooLarge(refusal) ? null : refusal} />
        </Step>
        {estimate.data?.coverage && <CoverageCard coverage={estimate.data.coverage} input={metric.input} />}
      </div>
      <Step number={4} title="Check and invite">
        <TermsSummary
          terms={filled}
          role="proposer"
          // Only the node knows a panel's length.
          ownLengths={filled.panel || lacksPanel || metric.input === "alleles" ? undefined : ownLengths}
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
          tooLarge={isTooLarge(refusal) ? refusal : null}
          plan={estimate.data && largestPlan(estimate.data)}
        />
        <Notices notices={estimate.data?.notices.map((notice) => inFormWords(notice, terms))} />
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
        <Problem error={unchanged ? refusalOf(propose.error, terms) : null} />
        <div className="row">
          <button
            className="button primary"
            disabled={!ready || propose.isPending}
            onClick={() => proposal && propose.mutate(proposal)}
          >
            Create the invitation
          </button>
          {!datasetFields && <span className="hint">Finish step 2 first.</span>}
          {datasetFields && lacksPanel && <span className="hint">{lacksPanel} in step 3.</span>}
          {lacksHelper && <span className="hint">Name the helper in step 3.</span>}
          {estimate.isError && (
            <span className="hint">See the problem {isTooLarge(refusal) ? "above" : "in step 3"}.</span>
          )}
          {!keyIsValid && <span className="hint">A key has 64 characters, 0 to 9 and a to f.</span>}
        </div>
      </Step>
    </div>
  );
}
