import { NumberField } from "@/ui/NumberField";
import { TextField } from "@/ui/TextField";
import type { Bounds } from "./bounds";

export function BoundFields({ bounds, onChange }: { bounds: Bounds; onChange: (bounds: Bounds) => void }) {
  return (
    <div className="fields">
      <NumberField
        label="Limit in bits"
        min={0}
        step={1}
        value={bounds.limit}
        onChange={(limit) => onChange({ ...bounds, limit })}
      />
      <TextField
        label="Last day"
        type="date"
        value={bounds.lastDay}
        onChange={(lastDay) => onChange({ ...bounds, lastDay })}
      />
    </div>
  );
}
