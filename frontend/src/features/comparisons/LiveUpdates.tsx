import {
  EventFromJSON,
  type Comparison,
  type ComparisonList,
  type ComparisonState,
  type Event,
} from "@client";
import { useQueryClient, type QueryClient } from "@tanstack/react-query";
import { useEffect, useState, type ReactNode } from "react";
import { eventsUrl } from "@/api/client";
import { ALL_COMPARISONS, COMPARISON_LISTS, comparisonQuery, EventsOpen } from "./queries";
import { keepConnected } from "./reconnectingSocket";

/** A request in flight may predate the event, so it is cancelled first. */
async function reload(queryClient: QueryClient) {
  await queryClient.cancelQueries({ queryKey: ALL_COMPARISONS });
  await queryClient.invalidateQueries({ queryKey: ALL_COMPARISONS });
}

function showProgress(queryClient: QueryClient, { comparisonId, progress }: Event) {
  const advance = (comparison: Comparison) =>
    comparison.id === comparisonId ? { ...comparison, progress } : comparison;
  queryClient.setQueryData(comparisonQuery(comparisonId).queryKey, (old) => old && advance(old));
  queryClient.setQueriesData<ComparisonList>(
    { queryKey: COMPARISON_LISTS },
    (old) => old && { ...old, items: old.items.map(advance) },
  );
}

/** Keeps the comparisons on screen current from the node's events. */
export function LiveUpdates({ children }: { children: ReactNode }) {
  const queryClient = useQueryClient();
  const [open, setOpen] = useState(false);

  useEffect(() => {
    const states = new Map<string, ComparisonState>();
    return keepConnected(eventsUrl(), {
      onOpenChange(isOpen) {
        setOpen(isOpen);
        if (isOpen) void reload(queryClient);
      },
      onMessage(text) {
        const event = EventFromJSON(JSON.parse(text));
        showProgress(queryClient, event);
        // Events carry no result, partner or notice, so a new state needs a reload. So does any event
        // about an open invitation, which means that it has a new notice.
        if (states.get(event.comparisonId) !== event.state || event.state === "invited") {
          void reload(queryClient);
        }
        states.set(event.comparisonId, event.state);
      },
    });
  }, [queryClient]);

  return <EventsOpen value={open}>{children}</EventsOpen>;
}
