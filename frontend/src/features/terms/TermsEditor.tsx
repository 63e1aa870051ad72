import type { BandChoice } from "@client";
import type { ReactNode } from "react";
import { Choices } from "@/ui/Choices";
import { applicable } from "./applicable";
import { BandCosts } from "./BandFields";
import { edited, type Draft } from "./draft";
import { LengthField, LimitFields } from "./LimitFields";
import { MethodFields } from "./MethodFields";
import { MetricFields } from "./MetricFields";
import { changeTo, presetOf, presetsFor } from "./presets";
import { questionOf } from "./questions";
import { ResultFields, ResultKindChoice } from "./ResultFields";
import { RevealFields } from "./RevealFields";
import { SecurityFields, type LevelProps } from "./SecurityFields";
import "./editor.css";

interface Props extends LevelProps {
  draft: Draft;
  /** The minimum of sites that the node fills in. */
  usualMinSites?: number;
  /** The costs of the ways to compare long sequences. */
  bands?: BandChoice[];

  /** Fields from other features. */
  panels?: ReactNode;
  invitee?: ReactNode;
  onChange: (draft: Draft) => void;
  onMoreOptions?: (areOpen: boolean) => void;
}

/** The few choices of the question, and all other terms in one fold. */
export function TermsEditor(props: Props) {
  const { draft, bands, usualMinSites, panels, invitee, lowest, costs } = props;
  const fields = { draft, edit: (change: Partial<Draft>) => props.onChange(edited(draft, change)) };
  const question = questionOf(draft).value;
  const presets = presetsFor(draft);
  const asksForLinks = questionOf(draft).sets.what === "links";
  return (
    <>
      {presets.length > 0 && (
        <div className="presets">
          <Choices
            legend="How to compare"
            choices={presets}
            value={presetOf(draft)?.value}
            onChange={(chosen) => fields.edit(changeTo(chosen, draft))}
          />
        </div>
      )}
      {!asksForLinks && !draft.isNetwork && <ResultKindChoice {...fields} />}
      <ResultFields {...fields} />
      {bands && <BandCosts {...fields} bands={bands} />}
      {question === "search" && <LengthField {...fields} />}
      {panels}
      {question === "pair" && invitee}
      <details className="advanced" onToggle={(event) => props.onMoreOptions?.(event.currentTarget.open)}>
        <summary>
          More options{" "}
          <span className="hint">
            {draft.isNetwork
              ? "sites, security, other metrics, the method"
              : "who learns what, security, other metrics, the network"}
          </span>
        </summary>
        <div className="stack">
          {asksForLinks && !draft.isNetwork && <ResultKindChoice {...fields} />}
          <RevealFields {...fields} usualMinSites={usualMinSites} />
        </div>
        <div className="stack">
          {question !== "pair" && invitee}
          <SecurityFields {...fields} lowest={lowest} costs={costs} />
        </div>
        <MetricFields {...fields} />
        <LimitFields {...fields} withLength={question !== "search"} />
        {applicable(draft).method && <MethodFields {...fields} />}
      </details>
    </>
  );
}
