import type { Comparison, ComparisonState } from "@client";
import { useState } from "react";
import { Link } from "react-router";
import { formatDate } from "@/lib/format";
import { useCursor } from "@/lib/useCursor";
import { useDebounced } from "@/lib/useDebounced";
import type { Choice } from "@/ui/Choices";
import { Pager } from "@/ui/Pager";
import { Problem } from "@/ui/Problem";
import { Select } from "@/ui/Select";
import { TextField } from "@/ui/TextField";
import { percentDone } from "./progress";
import { useComparisons } from "./queries";
import { titleOf } from "./sides";
import { StateBadge } from "./StateBadge";
import { STATE_NAMES } from "./states";

const STATES: Choice<ComparisonState | "">[] = [
  { value: "", label: "Any" },
  ...Object.entries(STATE_NAMES).map(([value, label]) => ({ value: value as ComparisonState, label })),
];

export function ComparisonList({ resultOf }: { resultOf: (comparison: Comparison) => string }) {
  const [typed, setTyped] = useState("");
  const [state, setState] = useState<ComparisonState | "">("");
  const search = useDebounced(typed.trim());
  const { cursor, pager } = useCursor(`${state} ${search}`);
  const { data, error } = useComparisons({ q: search || undefined, state: state || undefined, cursor });
  return (
    <>
      <div className="filters" role="search">
        <TextField label="Search by dataset or lab" type="search" value={typed} onChange={setTyped} />
        <Select label="State" choices={STATES} value={state} onChange={setState} />
      </div>
      <Problem error={error} />
      {data?.items.length === 0 && (
        <p className="muted" role="status">
          {search || state
            ? "No comparison matches."
            : "None yet. To try one, propose a comparison with one of the example sequences."}
        </p>
      )}
      <ul className="rows" aria-label="Comparisons">
        {data?.items.map((comparison) => (
          <li key={comparison.id}>
            <Row comparison={comparison} result={resultOf(comparison)} />
          </li>
        ))}
      </ul>
      <Pager of="comparisons" {...pager(data?.next)} />
    </>
  );
}

function Row({ comparison, result }: { comparison: Comparison; result: string }) {
  const { id, partner, createdAt, state, progress } = comparison;
  return (
    <Link to={`/comparisons/${id}`}>
      <div>
        <strong>{titleOf(comparison)}</strong>
        <p className="hint">
          {partner && (
            <>
              with {comparison.terms.guests && "a guest, through "}
              <bdi>{partner.name}</bdi> ·{" "}
            </>
          )}
          {formatDate(createdAt)}
        </p>
      </div>
      <div className="row">
        {state === "succeeded" && <strong>{result}</strong>}
        {state === "running" && (
          <strong>{progress.stage === "queued" ? "Queued" : `${percentDone(progress)}%`}</strong>
        )}
        <StateBadge state={state} />
      </div>
    </Link>
  );
}
