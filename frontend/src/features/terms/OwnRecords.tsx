import type { Selection } from "@client";
import { formatNumber } from "@/lib/format";
import { useSlice } from "@/lib/useCursor";
import { Pager } from "@/ui/Pager";
import { recordNumber } from "./records";

interface Props {
  names: string[] | undefined;
  selection: Selection | undefined;
  areNamesShared?: boolean;
}

/** Which of our records a result is about, and what the other side calls them. */
export function OwnRecords({ names = [], selection, areNamesShared }: Props) {
  const { from, to, records } = selection ?? {};
  const isRegion = (from ?? to) !== undefined;
  const only = names.length === 1 && names[0];
  return (
    <>
      {(isRegion || only) && (
        <p className="hint">
          {only && (
            <>
              Your record: <bdi>{only}</bdi>.{" "}
            </>
          )}
          {isRegion &&
            `Positions ${formatNumber(from ?? 1)} to ${to === undefined ? "the end" : formatNumber(to)}.`}
        </p>
      )}
      {names.length > 1 && !areNamesShared && <Numbers names={names} inFile={records} />}
    </>
  );
}

function Numbers({ names, inFile }: { names: string[]; inFile: number[] | undefined }) {
  const { start, shown, pager } = useSlice(names);
  return (
    <details className="fold">
      <summary>The numbers by which they know your records</summary>
      <div className="stack">
        <table className="table" aria-label="Your records’ numbers">
          <thead>
            <tr>
              <th scope="col">Name</th>
              {inFile && <th scope="col">In your file</th>}
              <th scope="col">They see</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((name, offset) => (
              <tr key={start + offset}>
                <td>
                  <bdi>{name}</bdi>
                </td>
                {inFile && <td>{(inFile[start + offset] ?? 0) + 1}</td>}
                <td>{recordNumber(start + offset)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <Pager of="records" {...pager} />
      </div>
    </details>
  );
}
