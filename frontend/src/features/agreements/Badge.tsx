/** The comparisons' badges have the same looks, under their own states' names. */
const LOOKS: Partial<Record<string, string>> = {
  offered: "invited",
  waiting: "invited",
  partial: "invited",
  active: "succeeded",
};

const NAMES: Partial<Record<string, string>> = {
  succeeded: "Finished",
  partial: "Partly done",
  "not-joined": "Coordinating",
};

/** The state of an agreement, of a network or a member, or of a part of a query. */
export function Badge({ state, name, byPartner }: { state: string; name?: string; byPartner?: boolean }) {
  return (
    <span className="state" data-state={LOOKS[state] ?? state}>
      {name ?? NAMES[state] ?? state.replace(/^./, (first) => first.toUpperCase())}
      {byPartner && " by them"}
    </span>
  );
}
