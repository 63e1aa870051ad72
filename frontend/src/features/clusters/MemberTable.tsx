import type { ClusterEdge, ClusterMember } from "@client";
import { Link } from "react-router";
import { columnsOf, valueIn } from "@/lib/columns";
import { formatDay, formatValue } from "@/lib/format";
import { useSlice } from "@/lib/useCursor";
import { DataTable } from "@/ui/DataTable";
import { Pager } from "@/ui/Pager";
import { nameOf } from "./members";

const ROWS = 25;

interface Props {
  members: ClusterMember[];
  /** The closest first. */
  edges: ClusterEdge[];
  picked: Set<ClusterMember> | undefined;
}

/** The latest sample comes first, and those with no date come last. */
export function MemberTable({ members, edges, picked }: Props) {
  const listed = [...(picked ?? members)].sort((one, other) =>
    (other.date ?? "").localeCompare(one.date ?? ""),
  );
  const { shown, pager } = useSlice(listed, String(listed.map(({ id }) => id)), ROWS);
  const columns = columnsOf(members);

  /** A minimum spanning tree holds each member's closest link. */
  function nearest({ id }: ClusterMember) {
    const edge = edges.find(({ from, to }) => from === id || to === id);
    const other = members.find((member) => member.id === (edge?.from === id ? edge.to : edge?.from));
    return other && (edge?.value === undefined ? "" : `${formatValue(edge.value)} to `) + nameOf(other);
  }

  return (
    <>
      <DataTable
        label="Members"
        columns={["Name", "Lab", ...columns, "Closest link", "Joined"]}
        rows={shown.map((member) => [
          <MemberName key={member.id} member={member} />,
          member.lab,
          ...columns.map((column) => valueIn(member, column)),
          nearest(member),
          formatDay(member.addedAt),
        ])}
      />
      <Pager of="members" {...pager} />
    </>
  );
}

export function MemberName({ member }: { member: ClusterMember }) {
  const { datasetId, record } = member;
  if (datasetId === undefined || record === undefined) return nameOf(member);
  return <Link to={`/datasets/${datasetId}/records/${record}`}>{nameOf(member)}</Link>;
}
