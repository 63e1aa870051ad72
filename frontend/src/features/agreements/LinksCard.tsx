import type { Link } from "@client";
import { useState, type ReactNode } from "react";
import { api } from "@/api/client";
import { useSave } from "@/api/useSave";
import { useCursor } from "@/lib/useCursor";
import { Card } from "@/ui/Card";
import { Checkbox } from "@/ui/Checkbox";
import { Pager } from "@/ui/Pager";
import { Problem } from "@/ui/Problem";
import { useLinks, useMarkSeen, type Scope } from "./queries";
import { titleOf, whyNoLinks, type LinkSource } from "./words";

interface Props {
  agreements: LinkSource[];
  scope: Scope;
  children: (links: Link[]) => ReactNode;
}

export function LinksCard({ agreements, scope, children }: Props) {
  const [onlyNew, setOnlyNew] = useState(false);
  const filter = { ...scope, onlyNew };
  const { cursor, pager } = useCursor(JSON.stringify(filter));
  const { data, error } = useLinks({ ...filter, cursor }, agreements);
  const markSeen = useMarkSeen();
  const save = useSave();
  const withNew = agreements.filter(({ newLinks }) => newLinks > 0).map(({ id }) => id);
  const linkless = agreements.flatMap((agreement) => {
    const why = whyNoLinks(agreement);
    return why ? [{ agreement, why }] : [];
  });
  const reasons = linkless.map(({ agreement, why }) => (
    <p className="muted" key={agreement.id}>
      {agreements.length > 1 && (
        <strong>
          <bdi>{titleOf(agreement)}</bdi>:{" "}
        </strong>
      )}
      {why}
    </p>
  ));
  if (linkless.length > 0 && linkless.length === agreements.length)
    return <Card title="Links">{reasons}</Card>;
  return (
    <Card title="Links">
      <div className="row apart">
        <Checkbox label="Only the new links" checked={onlyNew} onChange={setOnlyNew} />
        <div className="row">
          <button
            className="button small"
            disabled={withNew.length === 0 || markSeen.isPending}
            onClick={() => markSeen.mutate(withNew)}
          >
            Mark all as seen
          </button>
          <button
            className="button small"
            disabled={!data?.items.length}
            onClick={() =>
              save.mutate({ name: "links.tsv", request: () => api.queries.exportLinksRaw(filter) })
            }
          >
            Links (TSV)
          </button>
        </div>
      </div>
      <Problem error={error ?? markSeen.error ?? save.error} />
      {data?.items.length === 0 && !cursor && (
        <p className="muted">
          {onlyNew
            ? "No link is new."
            : `No link has been found${linkless.length > 0 ? " under terms that give you links" : ""}.`}
        </p>
      )}
      {reasons}
      {data && data.items.length > 0 && children(data.items)}
      <Pager of="links" {...pager(data?.next)} />
    </Card>
  );
}
