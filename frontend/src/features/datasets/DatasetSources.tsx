import type { Dataset } from "@client";
import { useId, useState, type Ref } from "react";
import { ExampleSource } from "./ExampleSource";
import { FileSource } from "./FileSource";
import { LibrarySource } from "./LibrarySource";
import { PasteSource } from "./PasteSource";
import { SourceShown } from "./uploads";
import "./datasets.css";

const NEW_SOURCES = [
  { label: "Upload", Source: FileSource },
  { label: "Paste", Source: PasteSource },
  { label: "Examples", Source: ExampleSource },
];
const ALL_SOURCES = [...NEW_SOURCES, { label: "Library", Source: LibrarySource }];

interface Props {
  withLibrary?: boolean;
  isHidden?: boolean;
  openTab?: Ref<HTMLInputElement>;
  onPick: (dataset: Dataset) => void;
}

/** Every source stays mounted, so that pasted text outlasts a look at the others and a refusal. */
export function DatasetSources({ withLibrary, isHidden, openTab, onPick }: Props) {
  const group = useId();
  const [open, setOpen] = useState("Upload");
  const sources = withLibrary ? ALL_SOURCES : NEW_SOURCES;
  return (
    <>
      <div className="sources" role="radiogroup" aria-label="Where the sequence comes from">
        {sources.map(({ label }) => (
          <label key={label}>
            <input
              type="radio"
              name={group}
              ref={label === open ? openTab : null}
              checked={label === open}
              onChange={() => setOpen(label)}
            />
            {label}
          </label>
        ))}
      </div>
      {sources.map(({ label, Source }) => (
        <div key={label} className="stack" hidden={label !== open}>
          <SourceShown value={label === open && !isHidden}>
            <Source onPick={onPick} />
          </SourceShown>
        </div>
      ))}
    </>
  );
}
