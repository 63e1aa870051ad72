import type { Failure, Query, QueryPart } from "@client";
import type { ReactNode } from "react";
import { formatCount, formatDate } from "@/lib/format";
import { useSlice } from "@/lib/useCursor";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { distinct, Findings } from "@/ui/Findings";
import { Pager } from "@/ui/Pager";
import { Problem } from "@/ui/Problem";
import { Badge } from "./Badge";
import { useCancelQuery, useLatestQueries } from "./queries";

const PARTS_SHOWN = 10;

interface Props {
  /** Given for the parts under that one alone. */
  agreementId?: string;
  remedy: (datasetId: string, failure: Failure) => ReactNode;
  progress: (comparisonIds: string[]) => ReactNode;
  /** What a part ran under, where the list mixes agreements and networks. */
  origin?: (query: Query, part: QueryPart) => string | undefined;
}

export function LatestQueries({ agreementId, remedy, progress, origin }: Props) {
  const { data, error } = useLatestQueries({ agreementId });
  const queries = data?.items ?? [];
  const partsOf = (query?: Query) =>
    query?.parts.filter((part) => !agreementId || part.agreementId === agreementId) ?? [];
  const rows = queries.flatMap((query) => partsOf(query).map((part) => ({ query, part })));
  const { shown, pager } = useSlice(rows, queries[0]?.id, PARTS_SHOWN);
  return (
    <>
      <Problem error={error} />
      {data && rows.length === 0 && <p className="muted">None yet.</p>}
      <ul className="rows" aria-label="Queries">
        {shown.map(({ query, part }) => (
          <li key={`${query.id} ${part.agreementId ?? part.partner.fingerprint}`}>
            <div>
              <strong>
                <bdi>{part.partner.name}</bdi>
              </strong>
              <p className="hint">
                {[query.label, formatDate(query.createdAt), pairsInWords(part)].filter(Boolean).join(" · ")}
              </p>
              {origin && <p className="hint">{origin(query, part)}</p>}
              {part.state === "running" && progress(part.comparisonIds)}
              {part.error && <p className="hint">{part.error.detail}</p>}
              {part.error && remedy(query.datasetId, part.error)}
            </div>
            <div className="row">
              <CancelPart query={query} part={part} />
              <Badge state={part.state} />
            </div>
          </li>
        ))}
      </ul>
      <Pager of="queries" {...pager} />
      <Findings findings={distinct(partsOf(queries[0]).flatMap((part) => part.findings ?? []))} />
    </>
  );
}

export function CancelPart({
  query,
  part: { agreementId, partner, state },
}: {
  query: Query;
  part: QueryPart;
}) {
  const cancel = useCancelQuery();
  // Without an agreement to name, the request would stop every part.
  if (!agreementId || (state !== "waiting" && state !== "running")) return null;
  const isAlone = query.parts.length === 1;
  return (
    <>
      <ConfirmButton
        label={isAlone ? "Cancel the query" : "Cancel this part"}
        question={`Stop comparing with ${partner.name}?`}
        disabled={cancel.isPending}
        onConfirm={() => cancel.mutate({ id: query.id, agreementId })}
      >
        <p>
          Links that have been found stay, and the next query takes up the pairs that are left.
          {!isAlone && " The parts with other labs go on."}
        </p>
      </ConfirmButton>
      <Problem error={cancel.error} />
    </>
  );
}

export function pairsInWords({ pairs, state }: QueryPart) {
  if (state === "partial") return `${formatCount(pairs, "pair")}, and some are left`;
  if (pairs > 0) return formatCount(pairs, "pair");
  return state === "succeeded" ? "nothing was new" : undefined;
}
