import type { ClusterMember } from "@client";
import { useLayoutEffect, useMemo, useRef, useState, type PointerEvent } from "react";
import { useWidth } from "@/lib/useWidth";
import type { Colouring } from "./colouring";
import { draw, heightFor, type Circle } from "./drawing";
import { labelsFor, placeLabels } from "./labels";
import type { SpanningTree } from "./spanningTree";
import { TreePicture } from "./TreePicture";

const ZOOMS = [1, 1.4, 2, 2.8, 4, 5.6, 8, 11, 16, 23, 32];

interface Props {
  title: string;
  tree: SpanningTree;
  colouring: Colouring;
  picked: Set<ClusterMember> | undefined;
  onPick: (members: ClusterMember[]) => void;
}

/** The frame scrolls as any other does, so keys, wheels and fingers need no code. */
export function ZoomableTree({ title, tree, colouring, picked, onPick }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const width = useWidth(scroller);
  const frame = useMemo(() => ({ width, height: heightFor(tree, width) }), [tree, width]);
  const [zoom, setZoom] = useState(1);
  const drawing = useMemo(() => draw(tree, frame, zoom), [tree, frame, zoom]);
  const labels = useMemo(() => labelsFor(drawing, picked), [drawing, picked]);

  /** The point in the middle of the frame, as shares of the drawing's sides. */
  const middle = useRef({ x: 0.5, y: 0.5 });
  useLayoutEffect(() => {
    const { x, y } = middle.current;
    scroller.current?.scrollTo((x * zoom - 0.5) * frame.width, (y * zoom - 0.5) * frame.height);
  }, [zoom, frame]);

  function zoomTo(next: number | undefined) {
    const { scrollLeft = 0, scrollTop = 0 } = scroller.current ?? {};
    const focus = drawing.circles.find(({ bubble }) => bubble.members.some((member) => picked?.has(member)));
    const { x, y }: Pick<Circle, "x" | "y"> = focus ?? {
      x: scrollLeft + frame.width / 2,
      y: scrollTop + frame.height / 2,
    };
    middle.current = { x: x / drawing.width, y: y / drawing.height };
    setZoom(next ?? zoom);
  }

  function namesAll(tried: number) {
    const spread = draw(tree, frame, tried);
    return placeLabels(spread, spread.circles).names.size === spread.circles.length;
  }

  function drag({ pointerType, buttons, movementX, movementY, currentTarget }: PointerEvent) {
    if (pointerType === "mouse" && buttons === 1)
      currentTarget.parentElement?.scrollBy(-movementX, -movementY);
  }

  const button = (name: string, next: number | undefined, text = name) => (
    <button className="button small" aria-label={name} aria-disabled={!next} onClick={() => zoomTo(next)}>
      {text}
    </button>
  );
  return (
    <div className="tree-frame">
      <div className="row" role="group" aria-label="Zoom">
        {labels.names.size < drawing.circles.length && (
          <button className="button small" onClick={() => zoomTo(ZOOMS.find(namesAll) ?? ZOOMS.at(-1))}>
            Show all names
          </button>
        )}
        {zoom > 1 && button("Fit", 1)}
        {button("Zoom out", ZOOMS[ZOOMS.indexOf(zoom) - 1], "−")}
        {button("Zoom in", ZOOMS[ZOOMS.indexOf(zoom) + 1], "+")}
      </div>
      <div
        ref={scroller}
        className="tree-scroller"
        data-zoomed={zoom > 1}
        style={{ height: frame.height }}
        role="group"
        aria-label="The tree’s frame"
        // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the arrow keys scroll it
        tabIndex={0}
      >
        <div onPointerMove={drag}>
          <TreePicture {...{ title, drawing, colouring, picked, onPick, ...labels }} />
        </div>
      </div>
    </div>
  );
}
