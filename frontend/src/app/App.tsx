import { QueryClientProvider } from "@tanstack/react-query";
import { RouterProvider, type DataRouter } from "react-router";
import { queryClient } from "./queryClient";

export function App({ router }: { router: DataRouter }) {
  return (
    <QueryClientProvider client={queryClient}>
      {/* In a transition, a control whose value is in the address would spring back until the router had caught up. */}
      <RouterProvider router={router} useTransitions={false} />
    </QueryClientProvider>
  );
}
