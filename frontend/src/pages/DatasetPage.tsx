import { Link, useParams } from "react-router";
import { listPath } from "@/features/clusters/scope";
import { AddRecords } from "@/features/datasets/AddRecords";
import { Composition } from "@/features/datasets/Composition";
import { DeleteDataset } from "@/features/datasets/DeleteDataset";
import {
  contentsInWords,
  formatName,
  hasComposition,
  hasSamples,
  remarkOn,
} from "@/features/datasets/describe";
import { Ledger } from "@/features/datasets/Ledger";
import { useDataset } from "@/features/datasets/queries";
import { RecordTable } from "@/features/datasets/RecordTable";
import { Retention } from "@/features/datasets/Retention";
import { MetadataTable } from "@/features/metadata/MetadataTable";
import { MetadataUpload } from "@/features/metadata/MetadataUpload";
import { formatDate } from "@/lib/format";
import { Card } from "@/ui/Card";
import { Findings } from "@/ui/Findings";
import { PageHeading } from "@/ui/PageHeading";
import { Unavailable } from "./Unavailable";

export function DatasetPage() {
  const { id = "" } = useParams();
  const { data: dataset, error } = useDataset(id);
  if (error !== null || !dataset)
    return <Unavailable what="dataset" error={error} back="/datasets" list="datasets" />;

  const facts = [formatName(dataset), contentsInWords(dataset), remarkOn(dataset)].filter(Boolean);
  return (
    <>
      <div className="stack">
        <PageHeading title={dataset.name} />
        <div className="row apart">
          <p className="muted">
            {facts.join(" · ")} · added {formatDate(dataset.createdAt)}
          </p>
          <div className="row">
            <Link className="button small primary" to="/propose" state={{ dataset }}>
              Propose a comparison
            </Link>
            <Link className="button small" to={listPath({ datasetId: id })}>
              Its clusters
            </Link>
            <DeleteDataset dataset={dataset} />
          </div>
        </div>
        <Findings findings={dataset.findings} />
      </div>
      <div className="columns" key={id}>
        <div className="stack">
          {hasComposition(dataset) && (
            <Card title="Composition">
              <Composition dataset={dataset} />
            </Card>
          )}
          <Card title={hasSamples(dataset) ? "Samples" : "Records"}>
            <RecordTable dataset={dataset} />
          </Card>
          <Card title="Add records">
            <AddRecords dataset={dataset} />
          </Card>
          <Card title="Metadata">
            <p className="muted">
              Dates, places and sources. They stay on your node, except the columns that you choose to share.
            </p>
            <MetadataTable datasetId={id} />
            <MetadataUpload datasetId={id} />
          </Card>
        </div>
        <div className="stack">
          <Card title="Disclosure ledger">
            <Ledger datasetId={id} />
          </Card>
          <Card title="Retention">
            <Retention dataset={dataset} />
          </Card>
        </div>
      </div>
    </>
  );
}
