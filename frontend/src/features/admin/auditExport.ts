import type { AuditEntry, ListAuditRequest } from "@client";
import { api } from "@/api/client";

const LARGEST_PAGE = 200;

/** Users choose a token's name, so no cell may be one that a spreadsheet would run as a formula. */
function cell(text = ""): string {
  const line = text.replace(/\p{Cc}/gu, " ").replace(/^\s*[=+\-@＝＋－＠]/, "'$&");
  return /[",;]/.test(line) ? `"${line.replaceAll('"', '""')}"` : line;
}

const lineOf = ({ at, account, action, subject, detail }: AuditEntry) =>
  [at.toISOString(), account, action, subject, detail].map((text) => cell(text)).join("\t");

/** Every entry that the filter keeps, as the node recorded it. */
export async function auditTable(filter: ListAuditRequest): Promise<Blob> {
  const lines = ["at\taccount\taction\tsubject\tdetail"];
  let cursor: string | undefined;
  do {
    const page = await api.audit.listAudit({ ...filter, cursor, limit: LARGEST_PAGE });
    lines.push(...page.items.map(lineOf));
    cursor = page.next;
  } while (cursor);
  return new Blob([`${lines.join("\n")}\n`], { type: "text/tab-separated-values" });
}
