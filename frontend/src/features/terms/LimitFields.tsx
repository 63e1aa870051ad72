import type { TermsSchemeEnum } from "@client";
import type { Choice } from "@/ui/Choices";
import { NumberField } from "@/ui/NumberField";
import { Select } from "@/ui/Select";
import { applicable } from "./applicable";
import { BandField } from "./BandFields";
import type { DraftProps } from "./draft";
import { isOnVariants } from "./metrics";
import { hasLetters } from "./records";

const SCHEMES: Choice<TermsSchemeEnum>[] = [
  { value: "auto", label: "The node chooses" },
  { value: "boolean", label: "Boolean labels" },
  { value: "arithmetic", label: "Arithmetic labels" },
];

export function LengthField({ draft, edit }: DraftProps) {
  return (
    <NumberField
      label={
        isOnVariants(draft)
          ? "Most variants in a sample of theirs, after rounding up"
          : "Longest sequence from them"
      }
      min={1}
      step={1}
      placeholder="No limit"
      value={draft.maxLength}
      onChange={(maxLength) => edit({ maxLength })}
    />
  );
}

export function LimitFields({ draft, edit, withLength }: DraftProps & { withLength: boolean }) {
  const has = applicable(draft);
  return (
    <div className="stack">
      {withLength && (hasLetters(draft) || isOnVariants(draft)) && <LengthField draft={draft} edit={edit} />}
      {has.maxDifferences && (
        <label className="field">
          Most differences from the reference in one genome, or “off”
          <input
            placeholder="Set for large jobs only"
            value={draft.maxDifferences}
            onChange={(event) => edit({ maxDifferences: event.target.value })}
          />
        </label>
      )}
      {has.scheme && (
        <Select
          label="Garbling scheme"
          choices={SCHEMES}
          value={draft.scheme}
          onChange={(scheme) => edit({ scheme })}
        />
      )}
      {has.band && <BandField draft={draft} edit={edit} />}
    </div>
  );
}
