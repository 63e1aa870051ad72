import { useMemo, useState } from "react";
import { formatCount, formatNumber } from "@/lib/format";
import { COLUMNS, LABEL_HEIGHT, layOut, valuesOn, WIDTH, type Line } from "./clusterLayout";
import { membersOn, type Cluster, type Member } from "./clusters";
import { namesInWords, rangeInWords } from "./clusterWords";
import type { Grid } from "./grid";

const LONGEST_NAME = 13;

/** Names of one lab often differ only at the end, so the middle is what goes. */
function shortened(name: string): string {
  const letters = Array.from(name);
  return letters.length > LONGEST_NAME
    ? `${letters.slice(0, 4).join("")}…${letters.slice(-8).join("")}`
    : name;
}

const pathOf = (lines: Line[]) =>
  lines.map(({ ownY, theirY }) => `M${COLUMNS.own} ${ownY}L${COLUMNS.their} ${theirY}`).join("");

export function ClusterPicture({ grid, cluster }: { grid: Grid; cluster: Cluster }) {
  const { height, nodes, lines } = useMemo(() => layOut(cluster), [cluster]);
  const [pointed, setPointed] = useState<Member>();
  const range = rangeInWords(grid, cluster);
  const strong = pointed
    ? lines
        .filter(({ link }) => link[pointed.side] === pointed.index)
        .map((line): Line => ({ ...line, from: pointed.side === "own" ? "their" : "own" }))
    : lines.filter(({ isMain }) => isMain || !range);
  const size = [formatCount(cluster.members.length, "record"), range].filter(Boolean).join(", ");
  const sides = (["own", "their"] as const).map(
    (side) => `${grid[side].title}: ${namesInWords(grid[side], membersOn(cluster, side))}.`,
  );
  return (
    <figure className="cluster">
      <figcaption className="spread">
        <strong>Cluster {cluster.number}</strong> <span className="hint">{size}</span>
      </figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${height}`}
        role="img"
        aria-label={`Cluster ${cluster.number}, with ${formatCount(cluster.links.length, "link")}. ${sides.join(" ")}`}
        onPointerLeave={({ pointerType }) => pointerType !== "touch" && setPointed(undefined)}
      >
        <path className="faint" d={pathOf(lines)} />
        <path className="strong" d={pathOf(strong)} />
        {valuesOn(strong).map(({ x, y, width, text }, place) => (
          <g key={place} className="value" transform={`translate(${x} ${y})`}>
            <rect
              x={-width / 2}
              y={-LABEL_HEIGHT / 2}
              width={width}
              height={LABEL_HEIGHT}
              rx={LABEL_HEIGHT / 2}
            />
            <text>{text}</text>
          </g>
        ))}
        {nodes.map(({ side, index, y }) => {
          const name = grid[side].labels[index] ?? "";
          return (
            <g
              key={`${side}-${index}`}
              data-side={side}
              transform={`translate(${COLUMNS[side]} ${y})`}
              onPointerEnter={() => setPointed({ side, index })}
            >
              <title>{name}</title>
              {side === "own" ? <circle r={7.5} /> : <rect x={-7} y={-7} width={14} height={14} rx={2} />}
              <text x={side === "own" ? -12 : 12}>{shortened(name)}</text>
            </g>
          );
        })}
      </svg>
      {nodes.length < cluster.members.length && (
        <p className="hint">{formatNumber(nodes.length)} of its records are drawn.</p>
      )}
    </figure>
  );
}
