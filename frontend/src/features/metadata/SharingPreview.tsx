import type { GetNetworkSharingRequest, SharingRecipient } from "@client";
import { columnsOf, valueIn } from "@/lib/columns";
import { formatCount, formatNumber } from "@/lib/format";
import { useSlice } from "@/lib/useCursor";
import { DataTable } from "@/ui/DataTable";
import { Pager } from "@/ui/Pager";
import { Problem } from "@/ui/Problem";
import { useSharing } from "./queries";

const ROWS = 8;

/** The node makes this list with the code that sends it. */
export function SharingPreview({
  of,
  tried,
}: {
  of: "Network" | "Agreement";
  tried: GetNetworkSharingRequest;
}) {
  const { data, error } = useSharing(of, tried);
  if (!data) return error ? <Problem error={error} /> : <p className="muted">Loading…</p>;
  const told = data.recipients.filter(({ recordCount }) => recordCount > 0);
  return (
    <div className="stack">
      {told.length === 0 && <p className="muted">Nothing goes out until one of your records is linked.</p>}
      {told.map((recipient) => (
        <Recipient key={recipient.role + recipient.lab.fingerprint} recipient={recipient} />
      ))}
    </div>
  );
}

function Recipient({ recipient: { role, lab, recordCount, records } }: { recipient: SharingRecipient }) {
  const { shown, pager } = useSlice(records, "", ROWS);
  const columns = columnsOf(records);
  const title = `To ${lab.name}${role === "coordinator" ? ", as the coordinator" : ""}`;
  return (
    <>
      <p>
        <strong>
          <bdi>{title}</bdi>
        </strong>
        : {formatCount(recordCount, "record")}
        {records.length < recordCount && `, of which the first ${formatNumber(records.length)} are listed`}
      </p>
      <DataTable
        label={title}
        columns={["Name", ...columns]}
        rows={shown.map((record) => [
          record.name ?? <span className="muted">A pseudonym for {record.recordName}</span>,
          ...columns.map((column) => valueIn(record, column)),
        ])}
      />
      <Pager of={`records that go ${title.replace("To", "to")}`} {...pager} />
    </>
  );
}
