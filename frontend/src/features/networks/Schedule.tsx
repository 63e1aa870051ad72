import { useState } from "react";
import { formatCount } from "@/lib/format";
import { Form } from "@/ui/Form";
import { Problem } from "@/ui/Problem";
import { Select } from "@/ui/Select";
import { SubmitRow } from "@/ui/SubmitRow";
import { useChangeNetwork } from "./queries";

export const DAILY = 24;
const USUAL_HOURS = [1, 6, 12, DAILY, 7 * DAILY, 0];

function scheduleInWords(hours: number): string {
  if (hours === 0) return "Never";
  const [count, unit] = hours % DAILY === 0 ? [hours / DAILY, "day"] : [hours, "hour"];
  return `Every ${count === 1 ? unit : formatCount(count, unit)}`;
}

export function ScheduleField({ hours, onChange }: { hours: number; onChange: (hours: number) => void }) {
  return (
    <>
      <Select
        label="Your node syncs by itself"
        choices={[...new Set([...USUAL_HOURS, hours])].map((each) => ({
          value: String(each),
          label: scheduleInWords(each),
        }))}
        value={String(hours)}
        onChange={(text) => onChange(Number(text))}
      />
      <p className="hint">
        When another member syncs, your new records are compared with its own, whatever you choose here.
      </p>
    </>
  );
}

export function ScheduleForm({ id, stored }: { id: string; stored: number }) {
  const [hours = stored, setHours] = useState<number>();
  const change = useChangeNetwork(id);
  return (
    <details className="fold">
      <summary>Change the schedule</summary>
      <Form
        onSubmit={() => change.mutate({ syncEveryHours: hours }, { onSuccess: () => setHours(undefined) })}
      >
        <ScheduleField hours={hours} onChange={setHours} />
        <Problem error={change.error} />
        <SubmitRow
          label="Save the schedule"
          disabled={hours === stored || change.isPending}
          status={change.isSuccess && hours === stored ? "Saved." : ""}
        />
      </Form>
    </details>
  );
}
