import type { Role } from "@client";
import type { ReactNode } from "react";
import { formatCount, formatNumber } from "@/lib/format";
import { Clusters } from "./Clusters";
import type { Grid } from "./grid";
import { HeatMap } from "./HeatMap";
import { matchMeans } from "./kinship";
import { directionInWords, isSearch, metricOf } from "./metrics";
import { PairTable } from "./PairTable";
import { hasClusters, hasThreshold, resultKindOf } from "./reveal";
import { conditionOf, nearestInWords, verdictOf } from "./words";

/** A map of more pairs has cells that are too small to see, and takes seconds to draw. */
const MOST_MAPPED = 100_000;

/** `reader` is absent for someone who is neither side. */
function summary({ terms, own, their, pairs }: Grid, reader: Role | undefined): string {
  const metric = metricOf(terms);
  switch (resultKindOf(terms)) {
    case "links":
      return `For ${formatNumber(pairs.length)} of ${formatCount(own.lengths.length * their.lengths.length, "pair")}, the ${metric.noun} is ${conditionOf(terms, true)}. Neither lab learns the value of any other pair.`;
    case "value":
      return `${formatCount(pairs.length, "pair")}. ${directionInWords(metric)}`;
    case "within":
      return `For ${formatNumber(pairs.filter((pair) => pair.within).length)} of ${formatCount(pairs.length, "pair")}, the ${metric.noun} is ${conditionOf(terms, true)}.`;
    case "nearest":
      return `This shows ${nearestInWords(terms, reader)}. Neither lab learns a value or a rank, so even the nearest may be far. Of equals, the earlier record is chosen.${terms.reveal?.minSites ? " A record with too few calls has no nearest." : ""}`;
  }
}

interface Props {
  grid: Grid;
  role: Role;
  reader: Role | undefined;
  clusters?: ReactNode;
}

export function ManyResults({ grid, role, reader, clusters }: Props) {
  const hasMap =
    resultKindOf(grid.terms) !== "links" && grid.own.labels.length * grid.their.labels.length <= MOST_MAPPED;
  const { title } = metricOf(grid.terms);
  const isVerdict = isSearch(grid.terms) && hasThreshold(grid.terms);
  const isFound = grid.pairs.some(({ within }) => within !== false);
  const headings = {
    value: " of each pair",
    within: " of each pair",
    nearest: ": the nearest",
    links: ": the close pairs",
  };
  return (
    <>
      <h2>{title + headings[resultKindOf(grid.terms)]}</h2>
      {isVerdict && <p className="figure verdict">{verdictOf(grid.terms, isFound)}</p>}
      <p>{[summary(grid, reader), ...matchMeans(grid.terms)].join(" ")}</p>
      {hasClusters(grid.terms) && (isFound && clusters ? clusters : <Clusters grid={grid} role={role} />)}
      {hasMap && <HeatMap grid={grid} />}
      {grid.pairs.length > 0 && <PairTable grid={grid} />}
    </>
  );
}
