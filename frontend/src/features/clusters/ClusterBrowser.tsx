import type { ClusterStatus } from "@client";
import { formatCount } from "@/lib/format";
import { PAGE_SIZE, useCursor } from "@/lib/useCursor";
import { useDebounced } from "@/lib/useDebounced";
import { useKept } from "@/lib/useKept";
import { Checkbox } from "@/ui/Checkbox";
import { Pager } from "@/ui/Pager";
import { Problem } from "@/ui/Problem";
import { Select } from "@/ui/Select";
import { TextField } from "@/ui/TextField";
import { ClusterRows } from "./ClusterRows";
import { useClusters } from "./queries";
import type { ClusterScope } from "./scope";
import { STATUSES } from "./words";

const ANY: { value: ClusterStatus | ""; label: string } = { value: "", label: "Any" };

/** A scope's clusters, by pages. The search may be a record's name, so it stays out of the address. */
export function ClusterBrowser({ scope, asOf }: { scope: ClusterScope; asOf: unknown }) {
  const [typed, setTyped] = useKept("search", "");
  const [status, setStatus] = useKept("status", ANY.value);
  const [spanning, setSpanning] = useKept("spanning", false);
  const q = useDebounced(typed.trim());
  const filter = { ...scope, q: q || undefined, status: status || undefined, spanning };
  const { cursor, pager } = useCursor(JSON.stringify(filter));
  const { data, error } = useClusters({ ...filter, cursor, limit: PAGE_SIZE }, asOf);
  return (
    <>
      <div className="filters">
        <TextField
          label="Search"
          type="search"
          placeholder="A cluster, a record or a place"
          value={typed}
          onChange={setTyped}
        />
        <Select label="Status" choices={[ANY, ...STATUSES]} value={status} onChange={setStatus} />
      </div>
      <div className="row apart">
        <Checkbox label="Only those that span labs" checked={spanning} onChange={setSpanning} />
        <p className="muted" role="status">
          {data && formatCount(data.total, "cluster")}
        </p>
      </div>
      <Problem error={error} />
      {data && <ClusterRows clusters={data.items} scope={scope} />}
      <Pager of="clusters" {...pager(data?.next)} />
    </>
  );
}
