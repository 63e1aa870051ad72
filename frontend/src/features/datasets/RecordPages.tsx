import type { Dataset, DatasetRecord, DatasetRecordList, ListRecordsRequest } from "@client";
import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { PAGE_SIZE, useCursor } from "@/lib/useCursor";
import { useDebounced } from "@/lib/useDebounced";
import { Pager } from "@/ui/Pager";
import { Problem } from "@/ui/Problem";
import { TextField } from "@/ui/TextField";
import { indexed, isListedWhole, recordCountOf } from "./selection";

export type ListRecords = (request: ListRecordsRequest) => Promise<DatasetRecordList>;

interface Props {
  dataset: Dataset;
  /** Asks the node, for a dataset that lists only its first records. A guest's lists them all. */
  listRecords?: ListRecords;
  children: (records: (DatasetRecord & { index: number })[]) => ReactNode;
}

function pageOf({ records }: Dataset, search: string, from: number): DatasetRecordList {
  const found = indexed(records).filter(
    ({ name, index }) => index >= from && name.toLowerCase().includes(search.toLowerCase()),
  );
  return { items: found.slice(0, PAGE_SIZE), next: found[PAGE_SIZE]?.index };
}

/** A dataset's records, a page at a time, with a search by name. */
export function RecordPages({ dataset, listRecords, children }: Props) {
  const [typed, setTyped] = useState("");
  const search = useDebounced(typed.trim());
  const { cursor = "0", pager } = useCursor(search);
  const request = { id: dataset.id, q: search || undefined, from: Number(cursor), limit: PAGE_SIZE };
  const asksNode = listRecords && !isListedWhole(dataset);
  const { data, error } = useQuery({
    queryKey: ["records", request, recordCountOf(dataset), dataset.withdrawnCount],
    queryFn: asksNode ? () => listRecords(request) : skipToken,
    placeholderData: keepPreviousData,
  });
  const page = asksNode ? data : pageOf(dataset, search, request.from);
  return (
    <>
      {(recordCountOf(dataset) > PAGE_SIZE || typed) && (
        <TextField label="Find a record" type="search" value={typed} onChange={setTyped} />
      )}
      <Problem error={error} />
      {page?.items.length === 0 ? (
        <p className="muted" role="status">
          {search ? "No record matches." : request.from > 0 ? "No further record." : "No record is left."}
        </p>
      ) : (
        children(page?.items.map(({ index = 0, ...record }) => ({ ...record, index })) ?? [])
      )}
      <Pager of="records" {...pager(page?.next?.toString())} />
    </>
  );
}
