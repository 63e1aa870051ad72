import type { ListClusterChangesRequest } from "@client";
import { useState } from "react";
import { api } from "@/api/client";
import { useSave } from "@/api/useSave";
import { Checkbox } from "@/ui/Checkbox";
import { Problem } from "@/ui/Problem";

/** The file is made to be sent on, so it holds no column and no note unless the user asks. */
export function ReportDownload({
  request,
  columns,
}: {
  request: ListClusterChangesRequest;
  columns: string[];
}) {
  const [chosen, setChosen] = useState<string[]>([]);
  const [notes, setNotes] = useState(false);
  const save = useSave();
  const report = {
    name: `cluster-changes-since-${request.since?.slice(0, 10) ?? ""}.html`,
    request: () =>
      api.clusterReports.exportClusterChangesRaw({
        ...request,
        columns: columns.filter((column) => chosen.includes(column)),
        notes,
      }),
  };
  return (
    <div className="notices stack">
      <div className="row apart">
        <p>To send this on, save it as one file. It holds names, labels and sampling dates.</p>
        <button className="button primary" disabled={save.isPending} onClick={() => save.mutate(report)}>
          Report (HTML)
        </button>
      </div>
      <div className="row" role="group" aria-label="Also in the report">
        <span className="hint">Add:</span>
        {columns.map((column) => (
          <Checkbox
            key={column}
            label={column}
            checked={chosen.includes(column)}
            onChange={(isOn) =>
              setChosen(isOn ? [...chosen, column] : chosen.filter((other) => other !== column))
            }
          />
        ))}
        <Checkbox label="Your notes" checked={notes} onChange={setNotes} />
      </div>
      <Problem error={save.error} />
    </div>
  );
}
