import type { Role } from "@client";
import { formatCount, formatNumber } from "@/lib/format";
import type { Grid } from "./grid";
import { HeatMap } from "./HeatMap";
import { directionInWords, metricOf } from "./metrics";
import { PairTable } from "./PairTable";
import { conditionOf, nearestInWords } from "./words";

/** `reader` is absent for someone who is neither side. */
function summary({ terms, pairs }: Grid, reader: Role | undefined): string {
  const metric = metricOf(terms);
  switch (terms.reveal?.what ?? "value") {
    case "value":
      return `${formatCount(pairs.length, "pair")}. ${directionInWords(metric)}`;
    case "within":
      return `For ${formatNumber(pairs.filter((pair) => pair.within).length)} of ${formatCount(pairs.length, "pair")}, the ${metric.noun} is ${conditionOf(terms, true)}.`;
    case "nearest":
      return `This shows ${nearestInWords(terms, reader)}. Neither lab learns a value or a rank, so even the nearest may be far. Of equals, the earlier record is chosen.`;
  }
}

export function ManyResults({ grid, reader }: { grid: Grid; reader: Role | undefined }) {
  const { title } = metricOf(grid.terms);
  return (
    <>
      <h2>{grid.terms.reveal?.what === "nearest" ? `${title}: the nearest` : `${title} of each pair`}</h2>
      <p>{summary(grid, reader)}</p>
      <HeatMap grid={grid} />
      <PairTable grid={grid} />
    </>
  );
}
