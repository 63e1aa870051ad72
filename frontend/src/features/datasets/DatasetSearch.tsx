import type { Dataset } from "@client";
import type { ReactNode } from "react";
import { useCursor } from "@/lib/useCursor";
import { useDebounced } from "@/lib/useDebounced";
import { useKeptText } from "@/lib/useKeptText";
import { Pager } from "@/ui/Pager";
import { Problem } from "@/ui/Problem";
import { TextField } from "@/ui/TextField";
import { useDatasets } from "./queries";

interface Props {
  className: string;
  children: (dataset: Dataset) => ReactNode;
}

export function DatasetSearch({ className, children }: Props) {
  const [typed, setTyped] = useKeptText("search");
  const search = useDebounced(typed.trim());
  const { cursor, pager } = useCursor(search);
  const { data, error } = useDatasets(search, cursor);
  return (
    <>
      <TextField label="Search your datasets" type="search" value={typed} onChange={setTyped} />
      <Problem error={error} />
      {data?.items.length === 0 && (
        <p className="muted" role="status">
          {search ? "No dataset matches." : "Whatever you upload or paste is listed here."}
        </p>
      )}
      <ul className={className} aria-label="Datasets">
        {data?.items.map((dataset) => (
          <li key={dataset.id}>{children(dataset)}</li>
        ))}
      </ul>
      <Pager of="datasets" {...pager(data?.next)} />
    </>
  );
}
