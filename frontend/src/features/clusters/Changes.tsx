import type { ClusterChange } from "@client";
import { Link } from "react-router";
import { columnsOf, valueIn } from "@/lib/columns";
import { dayOf, formatCount, formatNumber } from "@/lib/format";
import { useSlice } from "@/lib/useCursor";
import { useDebounced } from "@/lib/useDebounced";
import { useKept } from "@/lib/useKept";
import { Checkbox } from "@/ui/Checkbox";
import { DataTable } from "@/ui/DataTable";
import { Pager } from "@/ui/Pager";
import { Problem } from "@/ui/Problem";
import { TextField } from "@/ui/TextField";
import { ClusterTitle } from "./ClusterRows";
import { MemberName } from "./MemberTable";
import { useChanges } from "./queries";
import { ReportDownload } from "./ReportDownload";
import { clusterPath, type ClusterScope } from "./scope";
import { StatusBadge } from "./StatusBadge";
import { clusterInBrief } from "./words";
import "./clusters.css";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
const ADDED_SHOWN = 10;
const KINDS = { new: "New", merged: "Merged", grew: "Grown" };

const aWeekAgo = () => dayOf(new Date(Date.now() - WEEK_MS));

/** The user's own midnight, with its offset, in which the report then gives its times. */
function midnightOf(day: string) {
  if (!/^[12]\d{3}-/.test(day)) return undefined;
  const zone = new Intl.DateTimeFormat("en", { timeZoneName: "longOffset" }).format(new Date(`${day}T00:00`));
  return `${day}T00:00:00${/[+-]\d\d:\d\d/.exec(zone)?.[0] ?? "Z"}`;
}

/** The clusters that are new, have merged or have grown since a day, on the page and as a file. */
export function Changes({ scope }: { scope: ClusterScope }) {
  const [day, setDay] = useKept("since", aWeekAgo());
  const [spanning, setSpanning] = useKept("spanning", false);
  const since = midnightOf(useDebounced(day));
  const request = since ? { ...scope, since, spanning } : undefined;
  const { data, error } = useChanges(request);
  const items = (request && data?.items) ?? [];
  const { shown, pager } = useSlice(items, JSON.stringify(request));
  const columns = columnsOf(items.flatMap(({ added }) => added));
  return (
    <>
      <div className="row since">
        <TextField label="Since" type="date" value={day} onChange={setDay} />
        <Checkbox label="Only those that span labs" checked={spanning} onChange={setSpanning} />
      </div>
      <Problem error={error} />
      <p className="lead" role="status">
        {request ? data && summaryOf(items) : "Give a day."}
      </p>
      {request && data && <ReportDownload request={request} columns={columns} />}
      <ul className="changes" aria-label="Changes">
        {shown.map((change) => (
          <Change key={change.cluster.name} change={change} columns={columns} scope={scope} />
        ))}
      </ul>
      <Pager of="changes" {...pager} />
    </>
  );
}

function summaryOf(changes: ClusterChange[]): string {
  if (changes.length === 0) return "No cluster is new, has grown or has merged.";
  const counts = Object.entries(KINDS).map(
    ([kind, word]) =>
      `${formatNumber(changes.filter((change) => change.kind === kind).length)} ${word.toLowerCase()}`,
  );
  return `${formatCount(changes.length, "cluster")} changed: ${counts.join(", ")}.`;
}

function Change({
  change,
  columns,
  scope,
}: {
  change: ClusterChange;
  columns: string[];
  scope: ClusterScope;
}) {
  const { kind, cluster, added, merged } = change;
  const { shown, pager } = useSlice(added, "", ADDED_SHOWN);
  return (
    <li className="stack">
      <div className="row apart">
        <p>
          <span className="kind" data-kind={kind}>
            {KINDS[kind]}
          </span>{" "}
          <Link to={clusterPath(cluster.name, scope)}>
            <ClusterTitle cluster={cluster} />
          </Link>
        </p>
        <p className="row hint">
          {clusterInBrief(cluster)} <StatusBadge status={cluster.status} />
        </p>
      </div>
      {(merged.length > 0 || kind !== "new") && (
        <p>
          {merged.length > 0 && `It took in ${merged.join(", ")}. `}
          {added.length > 0 && `It gained ${formatCount(added.length, "record")}.`}
        </p>
      )}
      {added.length > 0 && (
        <DataTable
          label={`Added to ${cluster.name}`}
          columns={["Added record", "Lab", ...columns]}
          rows={shown.map((member) => [
            <MemberName key={member.id} member={member} />,
            member.lab,
            ...columns.map((column) => valueIn(member, column)),
          ])}
        />
      )}
      <Pager of={`records added to ${cluster.name}`} {...pager} />
    </li>
  );
}
