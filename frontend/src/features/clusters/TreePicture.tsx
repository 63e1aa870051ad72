import type { ClusterMember } from "@client";
import { formatCount } from "@/lib/format";
import { LINE_HEIGHT } from "./captions";
import type { Colouring } from "./colouring";
import type { Circle, Drawing } from "./drawing";
import type { Label } from "./labels";
import { nameOf } from "./members";
import "./tree.css";

interface Props {
  title: string;
  drawing: Drawing;
  values: Label[];
  names: Map<Circle, Label>;
  colouring: Colouring;
  /** The other members fade. */
  picked?: Set<ClusterMember>;
  onPick?: (members: ClusterMember[]) => void;
}

export function TreePicture({ title, drawing, values, names, colouring, picked, onPick }: Props) {
  const { width, height, circles, lines } = drawing;
  return (
    <svg className="tree" width={width} height={height} role="img" aria-label={title}>
      <path d={lines.map(({ from, to }) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join("")} />
      {values.map(({ minX, minY, maxX, lines: [text] }, place) => (
        <g key={place} className="distance" transform={`translate(${minX} ${minY})`}>
          <rect width={maxX - minX} height={LINE_HEIGHT} rx={LINE_HEIGHT / 2} />
          <text x={(maxX - minX) / 2} y={LINE_HEIGHT / 2}>
            {text}
          </text>
        </g>
      ))}
      {circles.map((circle) => {
        const { members } = circle.bubble;
        const label = names.get(circle);
        return (
          <g
            key={members[0]?.id}
            className="bubble"
            data-faded={picked && !members.some((member) => picked.has(member))}
            onClick={() => onPick?.(members)}
          >
            <title>
              {members.length > 1 && `${formatCount(members.length, "record")}: `}
              {members.slice(0, 20).map(nameOf).join(", ")}
            </title>
            {label && <Caption circle={circle} label={label} />}
            <Pie circle={circle} colouring={colouring} />
          </g>
        );
      })}
    </svg>
  );
}

/** The names lean towards their circle, and a dotted line leads to those that stand apart. */
function Caption({ circle, label: { minX, minY, maxX, maxY, lines } }: { circle: Circle; label: Label }) {
  const [x, anchor] =
    circle.x < minX
      ? ([minX, "start"] as const)
      : circle.x > maxX
        ? ([maxX, "end"] as const)
        : ([(minX + maxX) / 2, "middle"] as const);
  const [toX, toY] = [Math.max(minX, Math.min(circle.x, maxX)), Math.max(minY, Math.min(circle.y, maxY))];
  const isApart = Math.hypot(toX - circle.x, toY - circle.y) > circle.radius + LINE_HEIGHT / 2;
  return (
    <>
      {isApart && <line x1={circle.x} y1={circle.y} x2={toX} y2={toY} />}
      {lines.map((line, row) => (
        <text key={row} x={x} y={minY + LINE_HEIGHT * (row + 0.5)} textAnchor={anchor}>
          {line}
        </text>
      ))}
    </>
  );
}

/** Each slice is a dash on a circle whose stroke is so wide that it reaches the centre. */
function Pie({ circle: { x, y, radius, bubble }, colouring }: { circle: Circle; colouring: Colouring }) {
  const slices = colouring.split(bubble.members);
  const before = (place: number) => slices.slice(0, place).flatMap(({ members }) => members).length;
  return (
    <g transform={`translate(${x} ${y}) rotate(-90)`}>
      <circle className="rim" r={radius} style={{ fill: slices[0]?.colour }} />
      {slices.slice(1).map(({ colour, members }, place) => (
        <circle
          key={place}
          r={radius / 2}
          pathLength={bubble.members.length}
          strokeWidth={radius}
          strokeDasharray={`0 ${before(place + 1)} ${members.length} ${bubble.members.length}`}
          style={{ stroke: colour }}
        />
      ))}
    </g>
  );
}
