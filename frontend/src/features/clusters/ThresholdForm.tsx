import type { ClusterList } from "@client";
import { useState } from "react";
import { NumberField } from "@/ui/NumberField";

interface Props {
  list: ClusterList;
  /** Given nothing for the agreed threshold. */
  onChange: (threshold: number | undefined) => void;
}

/** The node stores names for each threshold that it is asked for, so a half-typed one is not sent. */
export function ThresholdForm({ list: { threshold, agreedThreshold, isDistance }, onChange }: Props) {
  const [typed, setTyped] = useState(String(threshold ?? ""));
  return (
    <form
      className="threshold"
      onSubmit={(event) => {
        event.preventDefault();
        onChange(typed === "" || Number(typed) === agreedThreshold ? undefined : Number(typed));
      }}
    >
      <NumberField
        label="Threshold"
        step={isDistance ? 1 : "any"}
        {...(isDistance ? { min: 0, max: agreedThreshold } : { min: agreedThreshold })}
        value={typed}
        onChange={setTyped}
      />
      <button className="button">Apply</button>
    </form>
  );
}
