import type { Agreement, LabNetwork, Membership } from "@client";
import { useState, type ReactNode } from "react";
import { useLatestQueries, useMoveLimits } from "@/features/agreements/queries";
import { ColumnChoice } from "@/features/metadata/ColumnChoice";
import { SharingPreview } from "@/features/metadata/SharingPreview";
import { useChangeNetwork } from "@/features/networks/queries";
import { ReportClusters } from "@/features/networks/ReportClusters";
import { formatDate } from "@/lib/format";
import { Card } from "@/ui/Card";
import { Form } from "@/ui/Form";
import { Problem } from "@/ui/Problem";
import { SubmitRow } from "@/ui/SubmitRow";

type Choice = Pick<Membership, "shareColumns" | "reportClusters">;

export function NetworkSharing({ network, membership }: { network: LabNetwork; membership: Membership }) {
  const { datasetId, shareColumns, reportClusters } = membership;
  const reportedAt = network.members.find(({ state }) => state === "self")?.reportedAt;
  return (
    <SharingCard
      of="Network"
      id={network.id}
      datasetId={datasetId}
      stored={{ shareColumns, reportClusters: reportClusters ?? false }}
      save={useChangeNetwork(network.id)}
    >
      {reportClusters && reportedAt && (
        <p className="hint">Your report was last up to date on {formatDate(reportedAt)}.</p>
      )}
    </SharingCard>
  );
}

/** A querier's agreement names no dataset, so the columns on offer are those of the one that it queried last. */
export function AgreementSharing({ agreement: { id, datasetId, shareColumns } }: { agreement: Agreement }) {
  const queried = useLatestQueries({ agreementId: id }).data?.items[0]?.datasetId;
  return (
    <SharingCard
      of="Agreement"
      id={id}
      datasetId={datasetId ?? queried}
      stored={{ shareColumns }}
      save={useMoveLimits(id)}
    />
  );
}

interface Props {
  of: "Network" | "Agreement";
  id: string;
  datasetId: string | undefined;
  stored: Choice;
  save: ReturnType<typeof useChangeNetwork> | ReturnType<typeof useMoveLimits>;
  children?: ReactNode;
}

/** An edit opens the preview, so that no choice is saved unseen. */
function SharingCard({ of, id, datasetId, stored, save, children }: Props) {
  const [edits, setEdits] = useState<Choice>();
  const [isOpen, setOpen] = useState(false);
  const { shareColumns = [], reportClusters } = { ...stored, ...edits };
  const tried = { id, shareColumns, reportClusters };

  function edit(change: Choice) {
    setEdits({ ...edits, ...change });
    setOpen(true);
  }

  return (
    <Card title="What you share">
      <Form onSubmit={() => save.mutate({ ...edits }, { onSuccess: () => setEdits(undefined) })}>
        <ColumnChoice
          datasetId={datasetId}
          value={shareColumns}
          onChange={(columns) => edit({ shareColumns: columns })}
        />
        {reportClusters !== undefined && (
          <ReportClusters checked={reportClusters} onChange={(isOn) => edit({ reportClusters: isOn })} />
        )}
        {children}
        <details className="fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>Exactly what {edits ? "would go" : "goes"} out</summary>
          {isOpen && <SharingPreview of={of} tried={tried} />}
        </details>
        <Problem error={save.error} />
        <SubmitRow
          label="Save what you share"
          disabled={!edits || save.isPending}
          status={save.isSuccess && !edits ? "Saved. It takes effect at the next contact." : ""}
        />
      </Form>
    </Card>
  );
}
