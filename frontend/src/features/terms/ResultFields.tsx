import { Choices, type Choice } from "@/ui/Choices";
import { NumberField } from "@/ui/NumberField";
import { applicable } from "./applicable";
import { minSitesOf, type Draft, type DraftProps } from "./draft";
import { metricOf, withinMeans } from "./metrics";
import { recordNoun } from "./records";

const DETAIL: Choice<Draft["what"]>[] = [
  { value: "value", label: "The exact value", hint: "For each pair." },
  { value: "within", label: "Only yes or no", hint: "Is it within a threshold?" },
  { value: "nearest", label: "The nearest", hint: "Which of theirs, not how near." },
];

/** The question that the labs ask, and of how many records. */
export function ResultFields({ draft, edit, ownLengths }: DraftProps & { ownLengths?: number[] }) {
  const metric = metricOf(draft);
  const noun = recordNoun(draft);
  const hasMinimum = applicable(draft).minSites;
  return (
    <>
      <Choices
        legend="What is the result?"
        choices={DETAIL}
        value={draft.what}
        onChange={(what) => edit({ what })}
      />
      <div className="fields">
        {draft.what === "within" && (
          <NumberField
            label={`Threshold: yes if the ${metric.noun} is ${withinMeans(metric)}`}
            aria-invalid={draft.threshold === ""}
            value={draft.threshold}
            onChange={(threshold) => edit({ threshold })}
          />
        )}
        {hasMinimum && (
          <NumberField
            label="Fewest sites with a base in both"
            min={1}
            step={1}
            placeholder="No minimum"
            value={minSitesOf(draft, ownLengths)}
            onChange={(minSites) => edit({ minSites })}
          />
        )}
        {draft.what === "nearest" && (
          <NumberField
            label="How many nearest, for each of yours"
            min={1}
            step={1}
            placeholder="1"
            value={draft.k}
            onChange={(k) => edit({ k })}
          />
        )}
        <NumberField
          label={`Most ${noun}s from them`}
          min={1}
          step={1}
          placeholder="1"
          value={draft.maxRecords}
          onChange={(maxRecords) => edit({ maxRecords })}
        />
      </div>
      <p className="hint">
        {hasMinimum && "The minimum starts at nine tenths of your alignment’s length. "}
        Ask how many {noun}s they have and allow no more, as each one can tell them something about yours.
      </p>
    </>
  );
}
