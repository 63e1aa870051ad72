import type { DisclosedPair, RecordDisclosure } from "@client";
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
  if (data.items.length === 0) return <p className="muted">It has taken part in no comparison.</p>;
  return (
    <>
      <ul className="rows" aria-label="Disclosures">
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

function Entry({ entry, isCopy }: { entry: RecordDisclosure; isCopy: boolean }) {
  const { partner, at, bits, revealed = "", nameSent, pairCount = 0, pairs = [], state, isDeleted } = entry;
  const facts = [
    state && state !== "succeeded" && "The comparison has not succeeded, but it counts as if it had.",
    REVEALED[revealed],
    entry.revealedSites && "They learnt the number of sites compared.",
    nameSent !== undefined && (nameSent ? "They got its name." : "They did not get its name."),
    entry.columnsSent && `They got these of its columns: ${entry.columnsSent.join(", ")}.`,
    isCopy && "This was a copy in another of your datasets.",
    isDeleted && "The comparison has been deleted.",
  ];
  return (
    <li>
      <div>
        <strong>
          <bdi>{partner.name}</bdi>
        </strong>{" "}
        <code className="muted">{partner.fingerprint.slice(0, 4)}…</code>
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
