import { Link, Navigate, useParams } from "react-router";
import { recordTitle, symbolName } from "@/features/datasets/describe";
import { useDataset, useRecord } from "@/features/datasets/queries";
import { RecordDisclosures } from "@/features/datasets/RecordDisclosures";
import { RenameRecord } from "@/features/datasets/RenameRecord";
import { ReplaceRecord } from "@/features/datasets/ReplaceRecord";
import { indexCountOf } from "@/features/datasets/selection";
import { Withdraw } from "@/features/datasets/Withdraw";
import { formatCount, formatDate } from "@/lib/format";
import { Card } from "@/ui/Card";
import { PageHeading } from "@/ui/PageHeading";
import { Unavailable } from "./Unavailable";

export function RecordPage() {
  const { id = "", index = "" } = useParams();
  if (!/^\d{1,9}$/.test(index)) return <Navigate to={`/datasets/${id}`} replace />;
  return <Details key={`${id} ${index}`} id={id} index={Number(index)} />;
}

function Details({ id, index }: { id: string; index: number }) {
  const { data: dataset, error: datasetError } = useDataset(id);
  const { data: record, error } = useRecord(id, index);
  if (!dataset || record === undefined)
    return <Unavailable what="record" error={datasetError ?? error} back="/datasets" list="datasets" />;

  const home = <Link to={`/datasets/${id}`}>{dataset.name}</Link>;
  const disclosures = (
    <Card title="What was disclosed">
      <RecordDisclosures datasetId={id} index={index} />
    </Card>
  );
  if (!record) {
    const wasHeld = index < indexCountOf(dataset);
    return (
      <>
        <PageHeading
          key="gone"
          title={wasHeld ? "This record has been withdrawn" : "There is no such record"}
        >
          {wasHeld && "Its sequence data and its name are erased. "}Back to {home}.
        </PageHeading>
        {wasHeld && disclosures}
      </>
    );
  }
  return (
    <>
      <div className="stack">
        <PageHeading title={recordTitle(record)} />
        <div className="row apart">
          <p className="muted">
            In {home} · {formatCount(record.length, symbolName(dataset))}
            {record.addedAt && ` · added ${formatDate(record.addedAt)}`}
          </p>
          <Withdraw datasetId={id} records={[record]} />
        </div>
      </div>
      <div className="columns">
        {disclosures}
        <div className="stack">
          <Card title="Rename it">
            <RenameRecord datasetId={id} index={index} name={record.name} />
          </Card>
          <Card title="Replace it">
            <ReplaceRecord dataset={dataset} record={record} />
          </Card>
        </div>
      </div>
    </>
  );
}
