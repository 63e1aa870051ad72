import { useRouteError } from "react-router";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";

export function ErrorPage() {
  const error = useRouteError();
  return (
    <main className="page">
      <PageHeading title="The page ran into a fault">
        Your sequences and comparisons are safe on your node.
      </PageHeading>
      <Problem error={error instanceof Error ? error : null} />
      <a href={location.pathname}>Start the page again</a>
    </main>
  );
}
