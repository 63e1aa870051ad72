import { Checkbox } from "@/ui/Checkbox";
import { NumberField } from "@/ui/NumberField";
import { Select } from "@/ui/Select";
import { mayAssume, methodOf, methodsOf } from "./applicable";
import type { DraftProps } from "./draft";
import { methodTitle } from "./metrics";

/** How the nodes compute, which changes the cost and never the result. */
export function MethodFields({ draft, edit }: DraftProps) {
  return (
    <div className="stack">
      <div className="fields">
        <NumberField
          label="Speed of the network, in Mbit/s"
          min={1}
          step={1}
          placeholder="As measured"
          value={draft.megabits}
          onChange={(megabits) => edit({ megabits })}
        />
        <NumberField
          label="Round trip, in ms"
          min={0}
          step={1}
          placeholder="As measured"
          value={draft.roundTripMs}
          onChange={(roundTripMs) => edit({ roundTripMs })}
        />
      </div>
      <Select
        label="Method"
        choices={methodsOf(draft).map((value) => ({
          value,
          label:
            value === "auto"
              ? "The fastest on this network"
              : methodTitle(value).replace(/^./, (first) => first.toUpperCase()),
        }))}
        value={methodOf(draft)}
        onChange={(method) => edit({ method })}
      />
      {mayAssume(draft, "lpn") && (
        <Checkbox
          label="Use silent transfers"
          hint="They save traffic, and assume that learning parity with noise is hard."
          checked={draft.silentTransfers}
          onChange={(silentTransfers) => edit({ silentTransfers })}
        />
      )}
    </div>
  );
}
