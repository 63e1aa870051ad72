import type { Panel } from "@client";
import { useRef } from "react";
import { flushSync } from "react-dom";
import { ChosenDataset } from "./ChosenDataset";
import { DatasetSources } from "./DatasetSources";
import { listRecords } from "./queries";
import type { Chosen } from "./selection";
import type { SourceProps } from "./uploads";

interface Props extends Pick<SourceProps, "metric"> {
  chosen: Chosen | null;
  /** Whether only a whole dataset will do. */
  isWhole?: boolean;
  onChange: (chosen: Chosen | null, panel?: Panel) => void;
}

export function DatasetPicker({ metric, chosen, isWhole, onChange }: Props) {
  const openTab = useRef<HTMLInputElement>(null);

  function chooseAgain() {
    flushSync(() => onChange(null));
    openTab.current?.focus();
  }

  return (
    <>
      {chosen && (
        <ChosenDataset
          key={chosen.dataset.id}
          chosen={chosen}
          isWhole={isWhole}
          listRecords={listRecords}
          onChange={onChange}
          onDrop={chooseAgain}
        />
      )}
      <div className="stack" hidden={chosen !== null}>
        <DatasetSources
          withLibrary
          isHidden={chosen !== null}
          openTab={openTab}
          metric={metric}
          onPick={(dataset, panel) => onChange({ dataset }, panel)}
        />
      </div>
    </>
  );
}
