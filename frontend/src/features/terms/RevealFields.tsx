import type { RevealToEnum } from "@client";
import { Checkbox } from "@/ui/Checkbox";
import { Choices, type Choice } from "@/ui/Choices";
import { applicable } from "./applicable";
import type { DraftProps } from "./draft";

const RECIPIENTS: Choice<RevealToEnum>[] = [
  { value: "both", label: "Both labs" },
  { value: "proposer", label: "Only you" },
  { value: "responder", label: "Only them" },
];

export function RevealFields({ draft, edit }: DraftProps) {
  return (
    <div className="stack">
      <Choices
        legend="Who learns the result?"
        choices={RECIPIENTS}
        value={draft.to}
        onChange={(to) => edit({ to })}
      />
      {applicable(draft).sites && (
        <Checkbox
          label="Also reveal the number of sites compared"
          hint="Those at which both have A, C, G or T. It tells how complete each genome is."
          checked={draft.sites}
          onChange={(sites) => edit({ sites })}
        />
      )}
    </div>
  );
}
