import type { ClusterStatus } from "@client";
import { STATUSES } from "./words";

/** The comparisons' badges have these looks. */
const LOOKS = { open: "succeeded", watching: "undecided", closed: "closed" };

export function StatusBadge({ status }: { status: ClusterStatus }) {
  return (
    <span className="state" data-state={LOOKS[status]}>
      {STATUSES.find(({ value }) => value === status)?.label}
    </span>
  );
}
