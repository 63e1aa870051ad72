import type { Dataset } from "@client";
import { formatNumber, formatShare } from "@/lib/format";
import { useSlice } from "@/lib/useCursor";
import { Pager } from "@/ui/Pager";
import { hasComposition } from "./describe";

export function RecordTable({ dataset }: { dataset: Dataset }) {
  const { start, shown, pager } = useSlice(dataset.records);
  const hasLetters = hasComposition(dataset);
  return (
    <>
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
          {shown.map(({ name, length, ambiguous = 0, longestAmbiguousRun = 0 }, offset) => (
            <tr key={start + offset}>
              <td>{name || `Record ${start + offset + 1}`}</td>
              <td>{formatNumber(length)}</td>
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
      <Pager of="records" {...pager} />
    </>
  );
}
