import type { TermsAlphabetEnum } from "@client";
import { Checkbox } from "@/ui/Checkbox";
import type { Choice } from "@/ui/Choices";
import { Select } from "@/ui/Select";
import { TextField } from "@/ui/TextField";
import { ALPHABETS } from "./alphabets";
import { applicable } from "./applicable";
import { CostFields } from "./CostFields";
import { allowsMetric, type Draft, type DraftProps } from "./draft";
import { METRICS } from "./metrics";
import { ScoringFields } from "./ScoringFields";

const ALPHABET_CHOICES = Object.entries(ALPHABETS).map(([value, { name }]) => ({
  value: value as TermsAlphabetEnum,
  label: name,
}));

const INSIDE: Choice<Draft["inside"]>[] = [
  { value: "", label: "Both, from end to end" },
  { value: "proposer", label: "Mine, anywhere inside theirs" },
  { value: "responder", label: "Theirs, anywhere inside mine" },
];

export function MetricFields({ draft, edit }: DraftProps) {
  const has = applicable(draft);
  const offered = METRICS.filter(({ name }) => allowsMetric(draft, name));
  return (
    <div className="stack">
      <div className="fields">
        <Select
          label="Metric"
          choices={offered.map(({ name, title }) => ({ value: name, label: title }))}
          value={draft.metric}
          onChange={(metric) => edit({ metric })}
        />
        {has.reference && (
          <TextField
            label="Reference genome"
            placeholder="As your file declares"
            maxLength={100}
            value={draft.reference}
            onChange={(reference) => edit({ reference })}
          />
        )}
        {has.alphabet && (
          <Select
            label="Alphabet"
            choices={ALPHABET_CHOICES}
            value={draft.alphabet}
            onChange={(alphabet) => edit({ alphabet })}
          />
        )}
      </div>
      {has.alphabet && draft.alphabet === "text" && draft.guests !== "both" && (
        <p className="hint">Upload or paste your text with “Plain text, not a sequence” ticked.</p>
      )}
      {has.costs && <CostFields names={["insert", "delete", "substitute"]} draft={draft} edit={edit} />}
      {has.weights && <CostFields names={["weights"]} draft={draft} edit={edit} />}
      {has.scoring && <ScoringFields draft={draft} edit={edit} />}
      {has.inside && (
        <Select
          label="What is matched"
          choices={INSIDE}
          value={draft.inside}
          onChange={(inside) => edit({ inside })}
        />
      )}
      {has.wildcards && (
        <Checkbox
          label="Ambiguity codes are wildcards"
          hint="N and every other code match any base."
          checked={draft.wildcards}
          onChange={(wildcards) => edit({ wildcards })}
        />
      )}
      {has.strand && (
        <Checkbox
          label="Try both strands"
          hint="Also compares their reverse complement, for twice the traffic."
          checked={draft.bothStrands}
          onChange={(bothStrands) => edit({ bothStrands })}
        />
      )}
    </div>
  );
}
