import { useEffect, useRef } from "react";
import { Findings } from "@/ui/Findings";
import { Problem } from "@/ui/Problem";
import { contentsInWords, remarkOn } from "./describe";
import type { ListRecords } from "./RecordPages";
import { regionFault, type Chosen } from "./selection";
import { SelectionFields } from "./SelectionFields";

interface Props {
  chosen: Chosen;
  /** Whether it has more records than the terms allow. */
  mustPick?: boolean;
  isWhole?: boolean;
  listRecords?: ListRecords;
  onChange: (chosen: Chosen) => void;
  onDrop: () => void;
}

export function ChosenDataset({ chosen, mustPick, isWhole, listRecords, onChange, onDrop }: Props) {
  const { dataset } = chosen;
  const fault = regionFault(chosen);
  // The control that picked the dataset has just been hidden, and the focus would be lost with it.
  // A user who went on to another field during the upload keeps typing there.
  const summary = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement?.matches("body, [hidden] *")) summary.current?.focus();
  }, []);

  return (
    <>
      <div className="chosen-dataset" ref={summary} role="group" aria-label="Your records" tabIndex={-1}>
        <div>
          <strong>{dataset.name}</strong>
          <p className="hint" role="status">
            {contentsInWords(dataset, fault ? { records: chosen.selection?.records } : chosen.selection)}
            {dataset.kind === "variants" && ` · ${remarkOn(dataset) ?? ""}`}
          </p>
        </div>
        <button type="button" className="button" onClick={onDrop}>
          Change
        </button>
      </div>
      <Findings findings={dataset.findings} />
      {!isWhole && (
        <SelectionFields
          chosen={chosen}
          open={mustPick}
          listRecords={listRecords}
          onChange={(selection) => onChange({ dataset, selection })}
        />
      )}
      <Problem error={fault ? new Error(fault) : null} />
    </>
  );
}
