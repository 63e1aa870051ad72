import type { DisclosedPair, Lab, RecordDisclosure, RecordReport } from "@client";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { api } from "@/api/client";
import { useSave } from "@/api/useSave";
import { formatCount, formatDate, formatValue } from "@/lib/format";
import { PAGE_SIZE, useCursor } from "@/lib/useCursor";
import { Pager } from "@/ui/Pager";
import { Problem } from "@/ui/Problem";

const REVEALED: Partial<Record<string, string>> = {
  nothing: "They learnt no result.",
  within: "They learnt which pairs are within the threshold.",
  links: "They learnt the close pairs, with their values.",
  nearest: "They learnt which records are nearest.",
  value: "They learnt every pair’s value.",
};

/** All that other labs were told about one record. */
export function RecordDisclosures({ datasetId: id, index }: { datasetId: string; index: number }) {
  const { cursor, pager } = useCursor();
  const { data, error } = useQuery({
    queryKey: ["record-disclosures", id, index, cursor],
    queryFn: () => api.recordDisclosures.listRecordDisclosures({ id, index, cursor, limit: PAGE_SIZE }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const save = useSave();
  const file = {
    name: "disclosures.tsv",
    request: () => api.recordDisclosures.exportRecordDisclosuresRaw({ id, index }),
  };
  if (!data) return <Problem error={error} />;
  const reports = data.reports ?? [];
  if (data.items.length + reports.length === 0)
    return <p className="muted">It has taken part in no comparison.</p>;
  return (
    <>
      <ul className="rows" aria-label="Disclosures">
        {reports.map((report) => (
          <Report key={report.networkId} report={report} />
        ))}
        {data.items.map((entry) => (
          <Entry
            key={`${entry.comparisonId} ${entry.record}`}
            entry={entry}
            isCopy={entry.datasetId !== id}
          />
        ))}
      </ul>
      <Problem error={error ?? save.error} />
      <div className="row apart">
        <button className="button small" disabled={save.isPending} onClick={() => save.mutate(file)}>
          Disclosures (TSV)
        </button>
        <Pager of="disclosures" {...pager(data.next)} />
      </div>
    </>
  );
}

function Recipient({ lab }: { lab: Lab }) {
  return (
    <>
      <strong>
        <bdi>{lab.name}</bdi>
      </strong>{" "}
      <code className="muted">{lab.fingerprint.slice(0, 4)}…</code>
    </>
  );
}

function sentInWords({ nameSent, columnsSent = [] }: Pick<RecordDisclosure, "nameSent" | "columnsSent">) {
  return [
    nameSent !== undefined && (nameSent ? "They got its name." : "They did not get its name."),
    columnsSent.length > 0 && `They got these of its columns: ${columnsSent.join(", ")}.`,
  ];
}

function Report({ report }: { report: RecordReport }) {
  const facts = ["They learnt its links in a cluster, with their values.", ...sentInWords(report)];
  return (
    <li>
      <div>
        <Recipient lab={report.coordinator} />
        <p className="hint">
          As the coordinator of <Link to={`/networks/${report.networkId}`}>a network</Link> · first reported{" "}
          {formatDate(report.at)}
        </p>
        <p>{facts.filter(Boolean).join(" ")}</p>
      </div>
    </li>
  );
}

function Entry({ entry, isCopy }: { entry: RecordDisclosure; isCopy: boolean }) {
  const { partner, at, bits, revealed = "", pairCount = 0, pairs = [], state, isDeleted } = entry;
  const facts = [
    state && state !== "succeeded" && "The comparison has not succeeded, but it counts as if it had.",
    REVEALED[revealed],
    entry.revealedSites && "They learnt the number of sites compared.",
    ...sentInWords(entry),
    isCopy && "This was a copy in another of your datasets.",
    isDeleted && "The comparison has been deleted.",
  ];
  return (
    <li>
      <div>
        <Recipient lab={partner} />
        <p className="hint">
          {isDeleted ? (
            formatDate(at)
          ) : (
            <Link to={`/comparisons/${entry.comparisonId}`}>{formatDate(at)}</Link>
          )}{" "}
          · {formatCount(bits, "bit")}
        </p>
        <p>{facts.filter(Boolean).join(" ")}</p>
        {pairCount > 0 && (
          <details className="fold">
            <summary>{formatCount(pairCount, "pair")}</summary>
            <p>
              {pairs.map(pairInWords).join(", ")}.{pairCount > pairs.length && " The TSV file has all."}
            </p>
          </details>
        )}
      </div>
    </li>
  );
}

const pairInWords = ({ partnerRecord, partnerRecordName, value }: DisclosedPair) =>
  (partnerRecordName ?? `their record ${partnerRecord + 1}`) +
  (value === undefined ? "" : ` (${formatValue(value)})`);
