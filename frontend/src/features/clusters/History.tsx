import type { Cluster } from "@client";
import { formatDate } from "@/lib/format";
import { useSlice } from "@/lib/useCursor";
import { Pager } from "@/ui/Pager";
import { eventInWords } from "./words";

const EVENTS_SHOWN = 8;

export function History({ cluster: { history = [] } }: { cluster: Cluster }) {
  const { shown, pager } = useSlice(history.toReversed(), "", EVENTS_SHOWN);
  return (
    <>
      <ul className="rows" aria-label="History">
        {shown.map((event, place) => (
          <li key={place}>
            <span>{eventInWords(event)}</span> <span className="hint">{formatDate(event.at)}</span>
          </li>
        ))}
      </ul>
      <Pager of="history" {...pager} />
    </>
  );
}
