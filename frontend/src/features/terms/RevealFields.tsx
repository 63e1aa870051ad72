import type { RevealToEnum } from "@client";
import { Checkbox } from "@/ui/Checkbox";
import { Choices, type Choice } from "@/ui/Choices";
import { NumberField } from "@/ui/NumberField";
import { applicable } from "./applicable";
import { type DraftProps } from "./draft";
import { siteWords } from "./records";
import { wholeInWords } from "./words";

const RECIPIENTS: Choice<RevealToEnum>[] = [
  { value: "both", label: "Both labs" },
  { value: "proposer", label: "Only you" },
  { value: "responder", label: "Only them" },
];

interface Props extends DraftProps {
  usualMinSites: number | undefined;
}

export function RevealFields({ draft, edit, usualMinSites }: Props) {
  const has = applicable(draft);
  const { known } = siteWords(draft);
  return (
    <div className="stack">
      {!draft.isNetwork && (
        <Choices
          legend="Who learns the result?"
          choices={RECIPIENTS}
          value={draft.to}
          onChange={(to) => edit({ to })}
        />
      )}
      {has.fraction && (
        <Checkbox
          label="Give the threshold in percent"
          hint={`It is then a share of ${wholeInWords(draft)}.`}
          checked={draft.inPercent}
          onChange={(inPercent) => edit({ inPercent })}
        />
      )}
      {has.minSites && (
        <>
          <NumberField
            label="Fewest sites called in both"
            min={1}
            step={1}
            placeholder={usualMinSites === undefined ? "Your node chooses" : String(usualMinSites)}
            value={draft.minSites}
            onChange={(minSites) => edit({ minSites })}
          />
          <p className="hint">
            A pair with fewer is never linked or nearest. Leave it empty, and your node fills in a safe
            number.
          </p>
        </>
      )}
      {has.sites && (
        <Checkbox
          label="Also reveal the number of sites compared"
          hint={`Those at which both have ${known}. It tells how complete each record is.`}
          checked={draft.sites}
          onChange={(sites) => edit({ sites })}
        />
      )}
    </div>
  );
}
