import { useState } from "react";

export const PAGE_SIZE = 20;

/** A place in a list that the node serves by pages. Another filter starts again from the top. */
export function useCursor(filter = "") {
  const [visited, setVisited] = useState({ filter, cursors: [] as string[] });
  const cursors = visited.filter === filter ? visited.cursors : [];
  return {
    cursor: cursors.at(-1),
    /** The props of a Pager, given the cursor that follows the page on screen. */
    pager: (next: string | undefined) => ({
      onPrevious:
        cursors.length > 0 ? () => setVisited({ filter, cursors: cursors.slice(0, -1) }) : undefined,
      onNext:
        next && next !== cursors.at(-1)
          ? () => setVisited({ filter, cursors: [...cursors, next] })
          : undefined,
    }),
  };
}

/** The same for a list that is here in full, but may be too long to draw. */
export function useSlice<Item>(items: Item[], filter?: string, size = PAGE_SIZE) {
  const { cursor = "0", pager } = useCursor(filter);
  const start = Number(cursor);
  const end = start + size;
  return {
    start,
    shown: items.slice(start, end),
    pager: pager(end < items.length ? String(end) : undefined),
  };
}
