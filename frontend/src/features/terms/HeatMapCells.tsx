import { memo } from "react";
import { formatValue } from "@/lib/format";
import type { Pair } from "./grid";
import type { Shade } from "./shades";

interface Props {
  rows: number;
  columns: number;
  shades: Shade[];
  withText: boolean;
}

const square = ({ own, their }: Pair) => `M${their} ${own}h1v1h-1z`;
const percent = (index: number, count: number) => `${(100 * (index + 0.5)) / count}%`;

/** One path for each shade: an element for each of 10,000 cells would make every key press slow. */
export const HeatMapCells = memo(function HeatMapCells({ rows, columns, shades, withText }: Props) {
  return (
    <svg aria-hidden="true">
      <svg viewBox={`0 0 ${columns} ${rows}`} preserveAspectRatio="none">
        {shades.map(({ strength, pairs }) => (
          <path key={strength} data-strength={strength} d={pairs.map(square).join("")} />
        ))}
      </svg>
      {withText &&
        shades.map(({ strength, pairs }) => (
          <g key={strength} data-strength={strength}>
            {pairs.map(({ own, their, value }) => (
              <text key={`${own}-${their}`} x={percent(their, columns)} y={percent(own, rows)}>
                {value === undefined ? "✓" : formatValue(value)}
              </text>
            ))}
          </g>
        ))}
    </svg>
  );
});
