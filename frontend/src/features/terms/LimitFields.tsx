import type { TermsSchemeEnum } from "@client";
import type { Choice } from "@/ui/Choices";
import { NumberField } from "@/ui/NumberField";
import { Select } from "@/ui/Select";
import { TextField } from "@/ui/TextField";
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
        <>
          <TextField
            label="Most differences from the reference, or “off”"
            placeholder="Your node chooses"
            value={draft.maxDifferences}
            onChange={(maxDifferences) => edit({ maxDifferences })}
          />
          <p className="hint">
            A bound makes large jobs quick, and your node sets one only for those. A genome above it matches
            nothing, so raise it for diverse genomes.
          </p>
        </>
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
