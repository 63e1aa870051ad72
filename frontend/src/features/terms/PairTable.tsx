import { useMemo, useState } from "react";
import { formatCount, formatNumber, formatValue } from "@/lib/format";
import { PAGE_SIZE, useSlice } from "@/lib/useCursor";
import { Pager } from "@/ui/Pager";
import { TextField } from "@/ui/TextField";
import type { Axis, Grid } from "./grid";
import { degreeOf, isKinship } from "./kinship";
import { isSearch, metricOf } from "./metrics";
import { findPairs, firstOrder, sortPairs, type Column } from "./pairOrder";
import { lengthInWords, siteWords } from "./records";
import "./pairTable.css";

function resultTitle({ terms }: Grid): string {
  if (terms.reveal?.what === "within") return isSearch(terms) ? "Found" : "Within";
  const { isDistance, unit } = metricOf(terms);
  if (isDistance) return "Distance";
  if (isKinship(terms)) return "Kinship";
  return unit === "variant" ? "Shared" : "Score";
}

export function PairTable({ grid }: { grid: Grid }) {
  const { terms, own, their, pairs } = grid;
  const hasResult = terms.reveal?.what !== "nearest";
  const hasSites = terms.reveal?.sites === true;
  const [order, setOrder] = useState(firstOrder(grid, hasResult ? "result" : "own"));
  const [search, setSearch] = useState("");
  const sorted = useMemo(() => sortPairs(grid, order), [grid, order]);
  const listed = useMemo(() => findPairs(grid, sorted, search), [grid, sorted, search]);
  const { start, shown, pager } = useSlice(listed, JSON.stringify([order, search]));

  const heading = (by: Column, title: string) => (
    <th
      scope="col"
      data-column={by}
      aria-sort={by === order.by ? (order.descending ? "descending" : "ascending") : undefined}
    >
      <button
        type="button"
        onClick={() =>
          setOrder(by === order.by ? { by, descending: !order.descending } : firstOrder(grid, by))
        }
      >
        {title}
      </button>
    </th>
  );
  const record = ({ labels, lengths }: Axis, index: number) => (
    <td>
      <bdi>{labels[index]}</bdi> <span className="hint">{lengthInWords(terms, lengths[index] ?? 0)}</span>
    </td>
  );

  return (
    <>
      {pairs.length > PAGE_SIZE && (
        <div className="filters">
          <TextField type="search" label="Find a record" value={search} onChange={setSearch} />
        </div>
      )}
      <table className="pairs" aria-label="Pairs">
        <thead>
          <tr>
            {heading("own", own.title)}
            {heading("their", their.title)}
            {hasSites && heading("sites", siteWords(terms).site === "locus" ? "Loci" : "Sites")}
            {hasResult && heading("result", resultTitle(grid))}
          </tr>
        </thead>
        <tbody>
          {shown.map((pair) => (
            <tr key={`${pair.own}-${pair.their}`}>
              {record(own, pair.own)}
              {record(their, pair.their)}
              {hasSites && <td data-column="sites">{formatNumber(pair.sites ?? 0)}</td>}
              {hasResult && (
                <td data-column="result" data-within={pair.within}>
                  {pair.value === undefined ? (pair.within ? "Yes" : "No") : formatValue(pair.value)}
                  {isKinship(terms) && pair.value !== undefined && (
                    <p className="hint">{degreeOf(pair.value)}</p>
                  )}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {pairs.length > PAGE_SIZE && (
        <div className="row">
          <Pager of="pairs" {...pager} />
          <span className="hint" role="status">
            {listed.length === 0
              ? "No record has that name."
              : `${formatNumber(start + 1)} to ${formatNumber(start + shown.length)} of ${formatCount(listed.length, "pair")}`}
          </span>
        </div>
      )}
    </>
  );
}
