import type { Dataset } from "@client";
import { useState } from "react";
import { formatCount } from "@/lib/format";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { NumberField } from "@/ui/NumberField";
import { Problem } from "@/ui/Problem";
import { useRetention } from "./queries";

export function Retention({ dataset: { id, retentionDays = 0 } }: { dataset: Dataset }) {
  const [typed = retentionDays ? String(retentionDays) : "", setTyped] = useState<string>();
  const change = useRetention(id);
  const days = Number(typed);
  const isValid = typed === "" || (Number.isInteger(days) && days > 0);
  return (
    <>
      <p role="status">
        {retentionDays
          ? `Your node withdraws each record ${formatCount(retentionDays, "day")} after it was added.`
          : "Records stay until you withdraw them."}
      </p>
      <NumberField
        label="Days to keep a record"
        min={1}
        step={1}
        placeholder="No period"
        value={typed}
        onChange={setTyped}
      />
      <Problem error={change.error} />
      <div className="row">
        <ConfirmButton
          large
          label="Save the period"
          question={
            days ? `Keep each record for ${formatCount(days, "day")}?` : "Keep records without a period?"
          }
          disabled={!isValid || days === retentionDays || change.isPending}
          onConfirm={() => change.mutate(days, { onSuccess: () => setTyped(undefined) })}
        >
          <p>
            {days
              ? "Records that were added longer ago are withdrawn at once, and the others as their time comes. They are erased for good, and their links are retracted."
              : "Your node then withdraws no record by itself."}
          </p>
        </ConfirmButton>
        {!isValid && <span className="hint">Give a whole number of days from 1, or leave it empty.</span>}
      </div>
    </>
  );
}
