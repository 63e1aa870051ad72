import { valueIn } from "@/lib/columns";
import { formatCount } from "@/lib/format";
import { useCursor } from "@/lib/useCursor";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { DataTable } from "@/ui/DataTable";
import { Pager } from "@/ui/Pager";
import { Problem } from "@/ui/Problem";
import { useDeleteColumn, useMetadata } from "./queries";

const ROWS = 10;

export function MetadataTable({ datasetId }: { datasetId: string }) {
  const { cursor = "0", pager } = useCursor();
  const { data, error } = useMetadata(datasetId, { from: Number(cursor), limit: ROWS });
  const remove = useDeleteColumn(datasetId);
  if (!data?.columns.length) return <Problem error={error} />;
  const columns = data.columns.map(({ name }) => name);
  return (
    <>
      <DataTable
        label="Metadata"
        columns={["Record", ...columns]}
        rows={data.items.map((row) => [row.name, ...columns.map((column) => valueIn(row, column))])}
      />
      <Pager of="metadata" {...pager(data.next?.toString())} />
      <Problem error={error ?? remove.error} />
      <details className="fold">
        <summary>The columns</summary>
        <ul className="rows" aria-label="Columns">
          {data.columns.map(({ name, kind, count }) => (
            <li key={name}>
              <span>
                <bdi>{name}</bdi>{" "}
                <span className="hint">{formatCount(count, kind === "date" ? "date" : "value")}</span>
              </span>
              <ConfirmButton
                label="Delete the column"
                question={`Delete the column “${name}”?`}
                disabled={remove.isPending}
                onConfirm={() => remove.mutate(name)}
              >
                <p>It is erased here, and at the next contact with each lab that was given it.</p>
              </ConfirmButton>
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}
