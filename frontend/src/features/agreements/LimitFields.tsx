import { NumberField } from "@/ui/NumberField";
import { TextField } from "@/ui/TextField";
import type { Limits } from "./limits";

interface Props {
  limits: Limits;
  onChange: (change: Partial<Limits>) => void;
  /** Given for the holder, who alone may have a limit in bits. */
  bitsHint?: string;
  isNetwork?: boolean;
}

export function LimitFields({ limits, onChange, bitsHint, isNetwork }: Props) {
  const count = (name: keyof Limits, label: string, min: number, placeholder?: string) => (
    <NumberField
      label={label}
      min={min}
      step={1}
      placeholder={placeholder}
      value={limits[name]}
      onChange={(text) => onChange({ [name]: text })}
    />
  );
  return (
    <fieldset className="stack">
      <legend>Your limits</legend>
      <div className="fields">
        {count("partnerRecordsPerWeek", "New records from them in a week", 0)}
        {isNetwork &&
          count("partnerFirstRecords", "First records of each member", 0, "Ten times the weekly limit")}
        {count("pauseAtLinks", "Most links to one of your records", 1)}
        <TextField
          label="Last day"
          type="date"
          value={limits.lastDay}
          onChange={(lastDay) => onChange({ lastDay })}
        />
      </div>
      <p className="hint">
        {isNetwork &&
          "Each member is counted separately, and the records that it starts with count against no week. "}
        Records beyond a limit wait their turn. If one of your records gains more links, your node pauses{" "}
        {isNetwork ? "that member" : "the agreement"} until you decide. No other lab can move these limits,
        and you can at any time.
      </p>
      {bitsHint !== undefined && (
        <details className="fold">
          <summary>Also limit the bits</summary>
          <div className="stack">
            {count("limitBits", "Limit in bits", 0, "None")}
            <p className="hint">
              The most that all their queries together may reveal. A bit is the answer to one yes-or-no
              question. {bitsHint}
            </p>
          </div>
        </details>
      )}
    </fieldset>
  );
}
