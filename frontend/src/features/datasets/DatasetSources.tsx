import { useId, useState, type ComponentType, type Ref } from "react";
import { ExampleSource } from "./ExampleSource";
import { FileSource } from "./FileSource";
import { LibrarySource } from "./LibrarySource";
import { PasteSource } from "./PasteSource";
import { SourceShown, type SourceProps } from "./uploads";
import "./datasets.css";

const NEW_SOURCES: { label: string; Source: ComponentType<SourceProps> }[] = [
  { label: "Upload", Source: FileSource },
  { label: "Paste", Source: PasteSource },
  { label: "Examples", Source: ExampleSource },
];
const ALL_SOURCES = [...NEW_SOURCES, { label: "Library", Source: LibrarySource }];

interface Props extends SourceProps {
  withLibrary?: boolean;
  isHidden?: boolean;
  openTab?: Ref<HTMLInputElement>;
}

/** Every source stays mounted, so that pasted text outlasts a look at the others and a refusal. */
export function DatasetSources({ withLibrary, isHidden, openTab, metric, onPick }: Props) {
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
            <Source metric={metric} onPick={onPick} />
          </SourceShown>
        </div>
      ))}
    </>
  );
}
