import type { Selection } from "@client";
import { formatCount } from "@/lib/format";
import { useSlice } from "@/lib/useCursor";
import { Checkbox } from "@/ui/Checkbox";
import { NumberField } from "@/ui/NumberField";
import { Pager } from "@/ui/Pager";
import { hasSamples, symbolName } from "./describe";
import type { Chosen } from "./selection";

interface Props {
  chosen: Chosen;
  open?: boolean;
  onChange: (selection: Selection) => void;
}

export function SelectionFields({ chosen, open, onChange }: Props) {
  const { dataset, selection = {} } = chosen;
  const several = dataset.records.length > 1;
  if (hasSamples(dataset)) {
    return (
      several && (
        <details className="fold">
          <summary>Pick samples</summary>
          <RecordChoice chosen={chosen} onChange={onChange} />
        </details>
      )
    );
  }
  const position = (label: string, end: "from" | "to", placeholder: string) => (
    <NumberField
      label={label}
      min={1}
      step={1}
      placeholder={placeholder}
      value={String(selection[end] ?? "")}
      onChange={(text) =>
        onChange({ ...selection, [end]: text === "" ? undefined : Math.trunc(Number(text)) })
      }
    />
  );
  return (
    <details className="fold" open={open}>
      <summary>{several ? "Pick records or a region" : "Pick a region"}</summary>
      <div className="stack">
        {several && <RecordChoice chosen={chosen} onChange={onChange} />}
        <div className="fields">
          {position("From position", "from", "1")}
          {position("To position", "to", "The end")}
        </div>
        <p className="hint">
          Both ends are included{several && ", in each record"}. The other lab sees only the resulting
          lengths.
        </p>
      </div>
    </details>
  );
}

function RecordChoice({ chosen: { dataset, selection }, onChange }: Props) {
  const { start, shown, pager } = useSlice(dataset.records);
  const ticked = selection?.records ?? dataset.records.map((_, index) => index);
  const tick = (records: number[] | undefined) => onChange({ ...selection, records });
  return (
    <fieldset className="stack">
      <legend>Records</legend>
      <div className="row">
        <button type="button" className="button small" onClick={() => tick(undefined)}>
          All
        </button>
        <button type="button" className="button small" onClick={() => tick([])}>
          None
        </button>
      </div>
      <div className="record-choice">
        {shown.map(({ name, length }, offset) => {
          const index = start + offset;
          return (
            <Checkbox
              key={index}
              label={name || `Record ${index + 1}`}
              hint={formatCount(length, symbolName(dataset))}
              checked={ticked.includes(index)}
              onChange={(on) =>
                tick(
                  on ? [...ticked, index].sort((a, b) => a - b) : ticked.filter((other) => other !== index),
                )
              }
            />
          );
        })}
      </div>
      <Pager of="records" {...pager} />
    </fieldset>
  );
}
