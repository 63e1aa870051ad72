import type { Dataset, Panel, Security } from "@client";
import { useState } from "react";
import { useConsent } from "@/api/useConsent";
import { allLengthsOf, datasetFieldsOf, lengthsOf, type Chosen } from "@/features/datasets/selection";
import { useChosen } from "@/features/datasets/useChosen";
import { isFingerprint } from "@/lib/fingerprint";
import { usePolicy } from "@/features/policy/queries";
import { applicable } from "@/features/terms/applicable";
import { underPolicy, withPanel, type Draft } from "@/features/terms/draft";
import { metricOf } from "@/features/terms/metrics";
import { missingPanel } from "@/features/terms/panelKinds";
import { withQuestionFor } from "@/features/terms/questions";
import { termLabels } from "@/features/terms/termLabels";
import { toTerms, withNodeDefaults } from "@/features/terms/toTerms";
import { useEstimate, useLevelCosts } from "@/features/terms/useEstimate";

export type SetDraft = (change: Draft | ((current: Draft) => Draft)) => void;
export type Proposal = ReturnType<typeof useProposal>;

/** The records and the terms that are being chosen for an invitation or an agreement, and what the node says of them. */
export function useProposal(typed: Draft, setDraft: SetDraft, partnerKey = "", first?: Dataset) {
  const [chosen, setChosen] = useChosen(first);
  const [showsLevels, setShowsLevels] = useState(false);
  const policy = usePolicy();
  const lowest = policy.data?.lowestSecurity ?? "semi-honest";
  const draft = underPolicy(typed, policy.data);
  const metric = metricOf(draft);
  const ownLengths = chosen ? allLengthsOf(chosen) : undefined;
  const terms = toTerms(draft);
  const datasetFields = datasetFieldsOf(chosen);
  const lacksPanel = missingPanel(draft, chosen?.dataset, chosen ? lengthsOf(chosen) : []);
  // The node plans for the network that it has measured with that partner.
  const responderFingerprint = isFingerprint(partnerKey) ? partnerKey : undefined;
  const requestWith = (change: Partial<Draft>) =>
    datasetFields && !policy.isPending && !lacksPanel
      ? {
          ...datasetFields,
          terms: toTerms({ ...draft, ...change }),
          standing: draft.isStanding,
          responderFingerprint,
        }
      : undefined;
  const requestAt = (security: Security) => requestWith({ security });
  const estimate = useEstimate(requestWith({}));
  const consent = useConsent([datasetFields, terms], estimate.data?.findings);
  // The three costs come with the estimate of the default, and stay in sight while another of them is chosen.
  const hasBands =
    applicable(draft).band && !terms.inside && (draft.what === "value" || draft.what === "links");
  const bands = useEstimate(hasBands ? requestWith({ what: "value", band: "fixed" }) : undefined).data?.bands;
  // An estimate may align every genome, so the other levels are priced only while they are in sight.
  const costs = useLevelCosts(lowest, showsLevels ? requestAt : () => undefined);
  const filled = withNodeDefaults(terms, estimate.data?.terms);

  function choose(next: Chosen | null, panel?: Panel) {
    if (next?.dataset !== chosen?.dataset) setDraft((current) => withQuestionFor(current, next?.dataset));
    if (panel) setDraft((current) => withPanel(current, panel.kind, panel.id));
    setChosen(next);
  }

  return {
    chosen,
    choose,
    datasetFields,
    draft,
    setDraft,
    metric,
    terms,
    filled,
    lacksPanel,
    lowest,
    costs,
    setShowsLevels,
    estimate,
    bands,
    consent,
    labels: termLabels(terms),
    // Only the node knows a panel's length.
    publicLengths: filled.panel || lacksPanel || metric.input === "alleles" ? undefined : ownLengths,
  };
}
