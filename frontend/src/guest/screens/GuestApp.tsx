import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { useEffect, useSyncExternalStore } from "react";
import icon from "@/ui/icon.svg";
import { ErrorBoundary } from "./MessageScreen";
import { Screen } from "./Screen";
import "@/features/datasets/datasets.css";
import "./guest.css";

// Every request counts against a guest's traffic, so none is repeated unasked.
const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: "always",
      retry: false,
      staleTime: Infinity,
      gcTime: 0,
      structuralSharing: false,
    },
    mutations: { networkMode: "always", gcTime: 0 },
  },
});

function onHashChange(notify: () => void) {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

export function GuestApp() {
  const fragment = useSyncExternalStore(onHashChange, () => location.hash.slice(1));
  useEffect(() => {
    scrollTo(0, 0);
  }, [fragment]);
  return (
    <QueryClientProvider client={queryClient}>
      <header className="banner">
        <div>
          <a className="own-lab" href="#start">
            <img src={icon} alt="" />
            <span>
              <small>Blindstrand</small>
              <strong>Take part as a guest</strong>
            </span>
          </a>
        </div>
      </header>
      <main className="page">
        <ErrorBoundary key={fragment}>
          <Screen fragment={fragment} />
        </ErrorBoundary>
      </main>
    </QueryClientProvider>
  );
}
