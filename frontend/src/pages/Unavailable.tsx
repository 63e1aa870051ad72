import { Link } from "react-router";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";

interface Props {
  what: string;
  error: Error | null;
  /** The path and the name of the list that it belongs to. */
  back: string;
  list: string;
}

/** Stands in for a page whose subject is still being read, or cannot be. */
export function Unavailable({ what, error, back, list }: Props) {
  if (!error) return <p className="muted">Loading…</p>;
  return (
    <>
      <PageHeading title={`This ${what} cannot be shown`} />
      <Problem error={error} />
      <Link to={back}>Back to your {list}</Link>
    </>
  );
}
