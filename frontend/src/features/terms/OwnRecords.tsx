import type { Selection } from "@client";
import { formatNumber } from "@/lib/format";
import { useSlice } from "@/lib/useCursor";
import { Pager } from "@/ui/Pager";
import { recordNumber } from "./records";

interface Props {
  names: string[] | undefined;
  selection: Selection | undefined;
  areNamesShared?: boolean;
  /** The records whose names the other lab was given because they are linked. */
  named?: Set<number>;
}

/** Which of our records a result is about, and what the other side calls them. */
export function OwnRecords({ names = [], selection, areNamesShared, named }: Props) {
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
      {names.length > 1 && !areNamesShared && <Numbers names={names} inFile={records} named={named} />}
    </>
  );
}

function Numbers({
  names,
  inFile,
  named,
}: Pick<Props, "named"> & { names: string[]; inFile: number[] | undefined }) {
  const { start, shown, pager } = useSlice(names);
  return (
    <details className="fold">
      <summary>
        {named?.size ? "The names and numbers" : "The numbers"} by which they know your records
      </summary>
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
                <td>{name ? <bdi>{name}</bdi> : <span className="muted">Unnamed or withdrawn</span>}</td>
                {inFile && <td>{(inFile[start + offset] ?? 0) + 1}</td>}
                <td>
                  <bdi>{named?.has(start + offset) && name ? name : recordNumber(start + offset)}</bdi>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        <Pager of="records" {...pager} />
      </div>
    </details>
  );
}
