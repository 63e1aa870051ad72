import type { Dataset } from "@client";
import { useState } from "react";
import { Link } from "react-router";
import { formatCount, formatNumber, formatShare } from "@/lib/format";
import { hasComposition, recordTitle } from "./describe";
import { listRecords } from "./queries";
import { RecordPages } from "./RecordPages";
import { Withdraw } from "./Withdraw";

export function RecordTable({ dataset }: { dataset: Dataset }) {
  const hasLetters = hasComposition(dataset);
  // Ticks outlast a search and a change of page.
  const [ticked, setTicked] = useState<{ name: string; index: number }[]>([]);
  const others = (index: number) => ticked.filter((record) => record.index !== index);
  return (
    <>
      <RecordPages dataset={dataset} listRecords={listRecords}>
        {(records) => (
          <table className="table">
            <thead>
              <tr>
                <th scope="col">Name</th>
                <th scope="col">
                  {dataset.kind === "variants" ? "Variants" : dataset.input === "alleles" ? "Loci" : "Length"}
                </th>
                {hasLetters && <th scope="col">Ambiguous</th>}
              </tr>
            </thead>
            <tbody>
              {records.map(({ index, name, length, contigs, ambiguous = 0, longestAmbiguousRun = 0 }) => (
                <tr key={index}>
                  <td>
                    <div className="ticked-record">
                      <input
                        type="checkbox"
                        aria-label={`Tick ${recordTitle({ name, index })}`}
                        checked={ticked.some((record) => record.index === index)}
                        onChange={({ target }) =>
                          setTicked(target.checked ? [...ticked, { name, index }] : others(index))
                        }
                      />
                      <Link to={`/datasets/${dataset.id}/records/${index}`}>
                        {recordTitle({ name, index })}
                      </Link>
                    </div>
                  </td>
                  <td>
                    {formatNumber(length)}
                    {contigs !== undefined && <p className="hint">{formatCount(contigs, "contig")}</p>}
                  </td>
                  {hasLetters && (
                    <td>
                      {formatShare(ambiguous, length)}
                      {longestAmbiguousRun > 1 && (
                        <p className="hint">longest run {formatNumber(longestAmbiguousRun)}</p>
                      )}
                    </td>
                  )}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </RecordPages>
      <div className="row">
        <Withdraw datasetId={dataset.id} records={ticked} onWithdrawn={() => setTicked([])} />
        <span className="hint" role="status">
          {ticked.length > 0
            ? `${formatCount(ticked.length, "record")} ticked.`
            : "Tick records to withdraw them. Open one to rename or replace it, or to see what was disclosed."}
        </span>
      </div>
      {dataset.withdrawnCount !== undefined && (
        <p className="hint">Withdrawn or replaced so far: {formatCount(dataset.withdrawnCount, "record")}.</p>
      )}
    </>
  );
}
