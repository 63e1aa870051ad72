import { useRef } from "react";
import { flushSync } from "react-dom";
import { ChosenDataset } from "./ChosenDataset";
import { DatasetSources } from "./DatasetSources";
import type { Chosen } from "./selection";

interface Props {
  chosen: Chosen | null;
  onChange: (chosen: Chosen | null) => void;
}

export function DatasetPicker({ chosen, onChange }: Props) {
  const openTab = useRef<HTMLInputElement>(null);

  function chooseAgain() {
    flushSync(() => onChange(null));
    openTab.current?.focus();
  }

  return (
    <>
      {chosen && (
        <ChosenDataset key={chosen.dataset.id} chosen={chosen} onChange={onChange} onDrop={chooseAgain} />
      )}
      <div className="stack" hidden={chosen !== null}>
        <DatasetSources
          withLibrary
          isHidden={chosen !== null}
          openTab={openTab}
          onPick={(dataset) => onChange({ dataset })}
        />
      </div>
    </>
  );
}
