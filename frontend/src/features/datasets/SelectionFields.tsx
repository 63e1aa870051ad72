import type { Selection } from "@client";
import { formatCount } from "@/lib/format";
import { Checkbox } from "@/ui/Checkbox";
import { NumberField } from "@/ui/NumberField";
import { hasSamples, recordTitle, symbolName } from "./describe";
import { RecordPages, type ListRecords } from "./RecordPages";
import { allIndexesOf, recordCountOf, type Chosen } from "./selection";

/** A request names each picked record, so all but one of very many would not fit into it. */
const MOST_TICKED = 100_000;

interface Props {
  chosen: Chosen;
  open?: boolean;
  listRecords?: ListRecords;
  onChange: (selection: Selection) => void;
}

export function SelectionFields({ chosen, open, listRecords, onChange }: Props) {
  const { dataset, selection = {} } = chosen;
  const several = recordCountOf(dataset) > 1;
  if (hasSamples(dataset)) {
    return (
      several && (
        <details className="fold">
          <summary>Pick samples</summary>
          <RecordChoice chosen={chosen} listRecords={listRecords} onChange={onChange} />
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
        {several && <RecordChoice chosen={chosen} listRecords={listRecords} onChange={onChange} />}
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

function RecordChoice({ chosen: { dataset, selection }, listRecords, onChange }: Props) {
  const picked = selection?.records;
  const ticked = picked ?? (recordCountOf(dataset) > MOST_TICKED ? undefined : allIndexesOf(dataset));
  const mustStartEmpty = !ticked;
  const tick = (records: number[] | undefined) => onChange({ ...selection, records });

  function toggle(index: number, isOn: boolean) {
    if (!ticked) return;
    tick(isOn ? [...ticked, index].sort((a, b) => a - b) : ticked.filter((other) => other !== index));
  }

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
        {mustStartEmpty && <span className="hint">To pick among so many, start from “None”.</span>}
      </div>
      <RecordPages dataset={dataset} listRecords={listRecords}>
        {(records) => (
          <fieldset className="record-choice" disabled={mustStartEmpty}>
            {records.map(({ index, name, length }) => (
              <Checkbox
                key={index}
                label={recordTitle({ name, index })}
                hint={formatCount(length, symbolName(dataset))}
                checked={picked?.includes(index) ?? true}
                onChange={(isOn) => toggle(index, isOn)}
              />
            ))}
          </fieldset>
        )}
      </RecordPages>
    </fieldset>
  );
}
