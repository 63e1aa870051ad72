import type { DisclosureLedger } from "@client";
import { formatCount, formatDate, formatNumber } from "@/lib/format";
import { useSlice } from "@/lib/useCursor";
import { Pager } from "@/ui/Pager";
import { Problem } from "@/ui/Problem";
import { LimitForm } from "./LimitForm";
import { useLedger } from "./queries";

export function Ledger({ datasetId }: { datasetId: string }) {
  const { data: ledger, error } = useLedger(datasetId);
  if (!ledger) return <Problem error={error} />;
  const { spentBits, limitBits, otherAccountsBits = 0, mostExposedRecord, mostExposedBits = 0 } = ledger;
  return (
    <>
      <p className="figure">
        {formatNumber(spentBits)}{" "}
        <span>
          {limitBits === undefined
            ? spentBits === 1
              ? "bit"
              : "bits"
            : `of ${formatCount(limitBits, "bit")}`}
        </span>
      </p>
      <p className="hint">
        The most that results have told other labs about these records, all partners and all copies together.
        A bit is the answer to one yes-or-no question, and a base holds two. Enough results can spell out a
        sequence.
      </p>
      {mostExposedBits > 0 && (
        <p>
          The most exposed record is{" "}
          <strong>
            <bdi>{mostExposedRecord}</bdi>
          </strong>
          , with up to {formatCount(mostExposedBits, "bit")}.
        </p>
      )}
      <LimitForm datasetId={datasetId} ledger={ledger} />
      {ledger.entries.length > 0 && <Entries entries={ledger.entries} />}
      {otherAccountsBits > 0 && (
        <p className="hint">
          The sum includes {formatCount(otherAccountsBits, "bit")} from other accounts on this node, whose
          comparisons are not listed.
        </p>
      )}
    </>
  );
}

function Entries({ entries }: Pick<DisclosureLedger, "entries">) {
  const { shown, pager } = useSlice(entries);
  return (
    <>
      <table className="table">
        <thead>
          <tr>
            <th scope="col">Told to</th>
            <th scope="col">When</th>
            <th scope="col">Bits</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ comparisonId, partner, at, bits }) => (
            <tr key={comparisonId}>
              <td>
                <bdi>{partner.name}</bdi> <code className="muted">{partner.fingerprint.slice(0, 4)}…</code>
              </td>
              <td>{formatDate(at)}</td>
              <td>{formatNumber(bits)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Pager of="disclosures" {...pager} />
    </>
  );
}
