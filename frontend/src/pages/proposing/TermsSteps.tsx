import type { ReactNode } from "react";
import { DatasetFit } from "@/features/datasets/DatasetFit";
import { DatasetPicker } from "@/features/datasets/DatasetPicker";
import { pickedCountOf } from "@/features/datasets/selection";
import { CoverageCard } from "@/features/panels/CoverageCard";
import { PanelPicker } from "@/features/panels/PanelPicker";

import { withPanel } from "@/features/terms/draft";
import { panelKindsOf } from "@/features/terms/panelKinds";
import { questionOf } from "@/features/terms/questions";
import { TermsEditor } from "@/features/terms/TermsEditor";
import { isTooLarge } from "@/features/terms/useEstimate";
import { ConsentHint } from "@/ui/Findings";
import { Problem } from "@/ui/Problem";
import { Step } from "@/ui/Step";
import type { Proposal } from "./useProposal";

interface Props {
  proposal: Proposal;

  invitee?: ReactNode;
}

/** Steps 2 and 3, which an invitation and an agreement share. */
export function TermsSteps({ proposal, invitee }: Props) {
  const { chosen, draft, setDraft, metric, filled, estimate } = proposal;

  return (
    <div className="stack">
      <Step number={2} title={`Choose your ${questionOf(draft).brings}`}>
        <DatasetPicker metric={metric} chosen={chosen} onChange={proposal.choose} />
      </Step>
      <Step number={3} title="Set the terms">
        <TermsEditor
          draft={draft}
          bands={proposal.bands}
          usualMinSites={filled.reveal?.minSites}
          lowest={proposal.lowest}
          costs={proposal.costs}

          panels={panelKindsOf(draft).map((kind) => (
            <PanelPicker
              key={kind}
              kind={kind}
              value={draft.panels[kind]}
              usual={kind === "mask" ? undefined : filled.panel}
              onChange={(id) => setDraft((current) => withPanel(current, kind, id))}
            />
          ))}
          invitee={invitee}
          // Whether a guest is invited is kept apart, so that it can end when the terms no longer allow one.
          onChange={(next) => setDraft({ ...next, guests: undefined })}
          onMoreOptions={proposal.setShowsLevels}
        />
        <DatasetFit
          datasetId={chosen?.dataset.id}
          fit={estimate}
          onPick={(dataset) => proposal.choose({ dataset })}
        >
          <Problem error={isTooLarge(estimate.error) ? null : estimate.error} labels={proposal.labels} />
        </DatasetFit>
      </Step>
      {chosen && estimate.data?.coverage && (
        <CoverageCard
          dataset={chosen.dataset}
          recordCount={pickedCountOf(chosen)}
          coverage={estimate.data.coverage}
          input={metric.input}
        />
      )}
    </div>
  );
}

/** Why the last step's button cannot be pressed yet, as far as these steps go. */
export function StepHints({
  proposal: { datasetFields, lacksPanel, estimate, consent },
}: {
  proposal: Proposal;
}) {
  return (
    <>
      {!datasetFields && <span className="hint">Finish step 2 first.</span>}
      {datasetFields && lacksPanel && <span className="hint">{lacksPanel} in step 3.</span>}
      {estimate.isError && (
        <span className="hint">See the problem {isTooLarge(estimate.error) ? "above" : "in step 3"}.</span>
      )}
      <ConsentHint consent={consent} />
    </>
  );
}
