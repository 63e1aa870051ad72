import type { MetadataUpload as Outcome } from "@client";
import { findingsOf, hasCode } from "@/api/problem";
import { formatCount, formatNumber } from "@/lib/format";
import { DropZone } from "@/ui/DropZone";
import { Findings } from "@/ui/Findings";
import { Problem } from "@/ui/Problem";
import { Warning } from "@/ui/Warning";
import { useUploadMetadata } from "./queries";

const DATE_ORDERS = {
  "day-first": "Day first: 03/04 is 3 April",
  "month-first": "Month first: 03/04 is 4 March",
};

export function MetadataUpload({ datasetId }: { datasetId: string }) {
  const upload = useUploadMetadata(datasetId);
  const asked = hasCode(upload.error, "date-order-unknown") && upload.variables;
  return (
    <>
      <DropZone
        label="Add a table of metadata"
        hint="A row for each record, with its name. CSV, TSV or Excel. Other columns and records stay as they are."
        onFiles={([body]) => body && upload.mutate({ body })}
      />
      {asked ? (
        <Warning title="Which comes first, the day or the month?">
          <p>{findingsOf(upload.error)[0]?.text}</p>
          <div className="row">
            {Object.entries(DATE_ORDERS).map(([dateOrder, label]) => (
              <button
                key={dateOrder}
                className="button small"
                onClick={() => upload.mutate({ ...asked, dateOrder })}
              >
                {label}
              </button>
            ))}
          </div>
        </Warning>
      ) : (
        <Problem error={upload.error} />
      )}
      <p className="hint" role="status">
        {upload.isPending && "Reading the table…"}
        {upload.data && outcomeOf(upload.data)}
      </p>
      <Findings findings={upload.data?.findings} />
    </>
  );
}

const outcomeOf = ({ matched, nameColumn, changed, erased }: Outcome) =>
  `Matched ${formatCount(matched, "record")} by the column “${nameColumn}”. Stored ${formatCount(changed, "new value")}` +
  (erased > 0 ? `, and erased ${formatNumber(erased)}.` : ".");
