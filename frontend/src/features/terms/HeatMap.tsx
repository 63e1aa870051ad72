import { memo, useId, useMemo, useState, type CSSProperties } from "react";
import { formatValue } from "@/lib/format";
import { Checkbox } from "@/ui/Checkbox";
import { outcomeInWords, pairFinder, type Grid } from "./grid";
import { HeatMapCells } from "./HeatMapCells";
import { shadesOf } from "./shades";
import { useGridCursor } from "./useGridCursor";
import "./heatMap.css";

/** With more records a side, the map opens as an overview without names. */
const MOST_NAMED = 30;
/** Cells show no numbers beyond this many pairs, because drawing them takes seconds. */
const MOST_WRITTEN = 10_000;

const Labels = memo(function Labels({ className, labels }: { className: string; labels: string[] }) {
  return (
    <div className={className} aria-hidden="true">
      {labels.map((label, index) => (
        <bdi key={index} title={label}>
          {label}
        </bdi>
      ))}
    </div>
  );
});

const longestValue = ({ pairs }: Grid) =>
  [...new Set(pairs.map(({ value = 0 }) => value))].reduce(
    (most, value) => Math.max(most, formatValue(value).length),
    0,
  );

export function HeatMap({ grid }: { grid: Grid }) {
  const { terms, own, their, pairs } = grid;
  const [rows, columns] = [own.labels.length, their.labels.length];
  const isLarge = Math.max(rows, columns) > MOST_NAMED;
  const [named, setNamed] = useState(!isLarge);
  const { shades, pairAt, digits } = useMemo(
    () => ({ shades: shadesOf(grid), pairAt: pairFinder(grid), digits: longestValue(grid) }),
    [grid],
  );
  const { row, column, marker, handlers } = useGridCursor(rows, columns);
  const id = useId();
  const outcome = outcomeInWords(terms, pairAt(row, column));
  const sizes = { "--rows": rows, "--columns": columns, "--digits": digits } as CSSProperties;

  return (
    <div className="stack heat">
      <div className="row apart">
        <ul className="row heat-legend" aria-label="Shades, from the most alike">
          {shades.map(({ strength, label }) => (
            <li key={strength} data-strength={strength}>
              {label}
            </li>
          ))}
        </ul>
        {isLarge && <Checkbox label="Zoom in, with names" checked={named} onChange={setNamed} />}
      </div>
      <div className="heat-window" data-named={named} style={sizes}>
        <div className="heat-sheet">
          <p className="heat-corner hint">
            <span>{their.title} →</span> <span>{own.title} ↓</span>
          </p>
          {named && <Labels className="heat-columns" labels={their.labels} />}
          {named && <Labels className="heat-rows" labels={own.labels} />}
          {/* Only the cell under the cursor exists for a screen reader, as in any virtual grid. */}
          <div
            className="heat-cells"
            role="grid"
            tabIndex={0}
            aria-label="Heat map"
            aria-readonly="true"
            aria-rowcount={rows}
            aria-colcount={columns}
            aria-activedescendant={`${id}-${row}-${column}`}
            {...handlers}
          >
            <HeatMapCells
              rows={rows}
              columns={columns}
              shades={shades}
              withText={named && pairs.length <= MOST_WRITTEN}
            />
            <div role="row" aria-rowindex={row + 1}>
              <div
                id={`${id}-${row}-${column}`}
                role="gridcell"
                ref={marker}
                aria-colindex={column + 1}
                aria-label={`${own.labels[row] ?? ""} and ${their.labels[column] ?? ""}: ${outcome}`}
                style={{ top: `${(100 * row) / rows}%`, left: `${(100 * column) / columns}%` }}
              />
            </div>
          </div>
        </div>
      </div>
      <p className="spread">
        <span className="heat-reading">
          <bdi>{own.labels[row]}</bdi> and <bdi>{their.labels[column]}</bdi>: <strong>{outcome}</strong>
        </span>
        <span className="hint">Point at a cell, or use the arrow keys.</span>
      </p>
    </div>
  );
}
