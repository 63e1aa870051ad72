import type { Cluster, ClusterList, ClusterMember } from "@client";
import { useMemo, useState } from "react";
import { columnsOf } from "@/lib/columns";
import { formatCount, formatNumber } from "@/lib/format";
import { useDebounced } from "@/lib/useDebounced";
import { Card } from "@/ui/Card";
import { Select } from "@/ui/Select";
import { TextField } from "@/ui/TextField";
import { byColumn, byLab } from "./colouring";
import { Legend } from "./Legend";
import { matches } from "./members";
import { MemberTable } from "./MemberTable";
import { layOut } from "./spanningTree";
import { Timeline } from "./Timeline";
import { measureOf } from "./words";
import { ZoomableTree } from "./ZoomableTree";
import "./clusters.css";

interface Props {
  cluster: Cluster;
  list: ClusterList;
  /** In the order of their colours. */
  labs: string[];
  /** Whether this is the coordinator's view, which has the links of all labs. */
  isReported: boolean;
}

/** The tree, the timeline and the table of one cluster. They share their colours, and the members that are picked. */
export function Explorer({ cluster: { members, tree: edges }, list, labs, isReported }: Props) {
  const { isDistance } = list;
  const [column, setColumn] = useState("");
  const [typed, setTyped] = useState("");
  const [clicked, setClicked] = useState<string[]>([]);
  const search = useDebounced(typed.trim());

  const tree = useMemo(() => layOut(members, edges ?? [], isDistance), [members, edges, isDistance]);
  const colouring = useMemo(
    () => (column ? byColumn(members, column) : byLab(members, labs)),
    [members, column, labs],
  );
  const picked = useMemo(() => {
    const ids = new Set(clicked);
    if (ids.size > 0) return new Set(members.filter(({ id }) => ids.has(id)));
    return search ? new Set(members.filter((member) => matches(member, search))) : undefined;
  }, [members, clicked, search]);

  /** A second click on the same members lets go of them. */
  function pick(some: ClusterMember[]) {
    const ids = some.map(({ id }) => id);
    setClicked(String(ids) === String(clicked) ? [] : ids);
    setTyped("");
  }

  const hidesDistances = !isReported && members.filter(({ own }) => !own).length > 1;
  const views = { colouring, picked, onPick: pick };
  return (
    <>
      <section className="card stack" aria-label="Tree and timeline">
        <div className="explorer-head">
          <h2>Minimum spanning tree</h2>
          <Select
            label="Colour by"
            choices={[
              { value: "", label: "Lab" },
              ...columnsOf(members).map((value) => ({ value, label: value })),
            ]}
            value={column}
            onChange={setColumn}
          />
          <TextField
            label="Find members"
            type="search"
            value={typed}
            onChange={(text) => {
              setTyped(text);
              setClicked([]);
            }}
          />
        </div>
        <div className="row apart">
          <Legend groups={colouring.groups} onPick={pick} />
          <p className="row hint" role="status">
            {picked && (
              <>
                {formatNumber(picked.size)} of {formatNumber(members.length)} picked
                <button className="button small" onClick={() => pick([])}>
                  Show all
                </button>
              </>
            )}
          </p>
        </div>
        <ZoomableTree
          title={`A tree of ${formatCount(members.length, "record")}. The table of members gives each one’s nearest.`}
          tree={tree}
          {...views}
        />
        <p className="hint">
          {edges?.some(({ value }) => value !== undefined) && `${measureOf(list)} is written on the lines. `}
          {tree.bubbles.length < members.length && "Records at no distance share a circle. "}
          Lines are not to scale, and have no direction.
          {list.notices.map((notice) => ` ${notice}`)}
          {hidesDistances &&
            " Your node does not know the distances among other labs’ records, so they may be closer than they look."}
        </p>
        <h2>Timeline</h2>
        <Timeline members={members} {...views} />
      </section>
      <Card title="Members">
        <MemberTable members={members} edges={edges ?? []} picked={picked} />
      </Card>
    </>
  );
}
