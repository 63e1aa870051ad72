import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api } from "@/api/client";
import { formatDate } from "@/lib/format";
import { PAGE_SIZE, useCursor } from "@/lib/useCursor";
import { Pager } from "@/ui/Pager";
import { Problem } from "@/ui/Problem";
import "./audit.css";

export function AuditLog() {
  const { cursor, pager } = useCursor();
  const { data, error } = useQuery({
    queryKey: ["audit", cursor],
    queryFn: () => api.audit.listAudit({ cursor, limit: PAGE_SIZE }),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <Problem error={error} />
      <ol className="audit" aria-label="Entries">
        {data?.items.map(({ id, at, account, action, subject, detail }) => (
          <li key={id}>
            <time className="hint" dateTime={at.toISOString()} title={at.toISOString()}>
              {formatDate(at)}
            </time>
            <span>{account}</span>
            <strong>{action}</strong>
            <code className="muted">{[subject, detail].filter(Boolean).join("\n")}</code>
          </li>
        ))}
      </ol>
      <Pager of="entries" {...pager(data?.next)} />
    </>
  );
}
