import type { ClusterMember } from "@client";
import { useMemo, useRef } from "react";
import { formatCount, formatNumber } from "@/lib/format";
import { useWidth } from "@/lib/useWidth";
import type { Colouring } from "./colouring";
import { epiCurve } from "./epiCurve";

const AXIS = { left: 34, top: 8, bottom: 26 };
const TALLEST = 170;
const NARROWEST_BAR = 14;
const WIDEST_BAR = 56;
const TALLEST_BOX = 28;
/** Boxes that are any lower merge into bars. */
const LOWEST_BOX = 7;
const ROOM_FOR_A_DATE = 100;

interface Props {
  members: ClusterMember[];
  colouring: Colouring;
  picked: Set<ClusterMember> | undefined;
  onPick: (members: ClusterMember[]) => void;
}

/** An epidemic curve, with a box for each member. */
export function Timeline({ members, colouring, picked, onPick }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);
  const room = width - AXIS.left;
  const curve = useMemo(() => epiCurve(members, ({ date }) => date, room / NARROWEST_BAR), [members, room]);
  const { bars = [], period = "", undated = 0, inexact = 0 } = curve ?? {};
  const most = bars.reduce((largest, bar) => Math.max(largest, bar.members.length), 1);
  const step = Math.min(WIDEST_BAR, room / bars.length);
  const box = Math.min(TALLEST_BOX, TALLEST / most);
  const base = AXIS.top + most * box;
  const told = bars
    .filter((bar) => bar.members.length > 0)
    .map((bar) => `${bar.title}: ${bar.members.length}`);

  /** Bottom up, and those that are picked first. */
  function piecesOf(inBar: ClusterMember[]) {
    const isFaded = (member: ClusterMember) => picked !== undefined && !picked.has(member);
    let count = 0;
    return [false, true].flatMap((faded) =>
      colouring
        .split(inBar.filter((member) => isFaded(member) === faded))
        .flatMap((group) =>
          box < LOWEST_BOX ? [group] : group.members.map((member) => ({ ...group, members: [member] })),
        )
        .map(({ colour, members: { length } }) => ({ colour, faded, length, top: (count += length) })),
    );
  }

  return (
    <div ref={frame} className="timeline">
      {curve && (
        <svg
          width={width}
          height={base + AXIS.bottom}
          role="img"
          aria-label={`Records by ${period}. ${told.join(". ")}.`}
        >
          {[...new Set([0, Math.floor(most / 2), most])].map((count) => (
            <g key={count} transform={`translate(${AXIS.left} ${base - count * box})`}>
              <line x2={step * bars.length} />
              <text x={-6} className="count">
                {formatNumber(count)}
              </text>
            </g>
          ))}
          {bars.map(({ title, members: inBar }, place) => (
            <g key={title} transform={`translate(${AXIS.left + place * step} ${base})`}>
              <g className="pile" onClick={() => onPick(inBar)}>
                <title>{`${title}: ${formatCount(inBar.length, "record")}`}</title>
                {piecesOf(inBar).map(({ colour, faded, length, top }) => (
                  <rect
                    key={top}
                    y={-top * box}
                    width={step}
                    height={length * box}
                    data-faded={faded}
                    style={{ fill: colour }}
                  />
                ))}
              </g>
              {place % Math.ceil(ROOM_FOR_A_DATE / step) === 0 &&
                place * step < room - 0.75 * ROOM_FOR_A_DATE && (
                  <>
                    <line y2={20} />
                    <text x={4} y={14}>
                      {title}
                    </text>
                  </>
                )}
            </g>
          ))}
        </svg>
      )}
      <p className="hint">
        {!curve && "No member has a date. Add a table of metadata on the dataset’s page."}
        {curve && `Records by ${period}${period === "week" ? ", from Monday" : ""}.`}
        {undated > 0 && ` Left out, with no date: ${formatNumber(undated)}.`}
        {inexact > 0 && ` Left out, with a date that gives no ${period}: ${formatNumber(inexact)}.`}
      </p>
    </div>
  );
}
