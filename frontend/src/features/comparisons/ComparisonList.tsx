import type { Comparison, ComparisonState, Terms } from "@client";

import { Link } from "react-router";
import { formatDate } from "@/lib/format";
import { useCursor } from "@/lib/useCursor";
import { useDebounced } from "@/lib/useDebounced";
import { useKeptText } from "@/lib/useKeptText";
import type { Choice } from "@/ui/Choices";
import { Pager } from "@/ui/Pager";
import { Problem } from "@/ui/Problem";
import { Select } from "@/ui/Select";
import { TextField } from "@/ui/TextField";
import { progressInBrief } from "./progress";
import { useComparisons } from "./queries";
import { titleOf } from "./sides";
import { StateBadge } from "./StateBadge";
import { STATE_NAMES } from "./states";

const STATES: Choice<ComparisonState | "">[] = [
  { value: "", label: "Any" },
  ...Object.entries(STATE_NAMES).map(([value, label]) => ({ value: value as ComparisonState, label })),
];

const INVITED = { proposer: "you proposed", responder: "you answered" };
const QUERIED = { proposer: "queried by", responder: "you queried" };

interface Props {
  termsOf: (terms: Terms) => string;
  resultOf: (comparison: Comparison) => string;
}

export function ComparisonList({ termsOf, resultOf }: Props) {
  const [typed, setTyped] = useKeptText("search");
  const [keptState, setState] = useKeptText("state");
  const state = keptState as ComparisonState | "";
  const search = useDebounced(typed.trim());
  const { cursor, pager } = useCursor(`${state} ${search}`);
  const { data, error } = useComparisons({ q: search || undefined, state: state || undefined, cursor });
  return (
    <>
      <div className="filters" role="search">
        <TextField label="Search by name, lab or metric" type="search" value={typed} onChange={setTyped} />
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
            <Row comparison={comparison} terms={termsOf(comparison.terms)} result={resultOf(comparison)} />
          </li>
        ))}
      </ul>
      <Pager of="comparisons" {...pager(data?.next)} />
    </>
  );
}

function Row({ comparison, terms, result }: { comparison: Comparison; terms: string; result: string }) {
  const { id, role, partner, createdAt, state, progress } = comparison;
  return (
    <Link to={`/comparisons/${id}`}>
      <div>
        <strong>{titleOf(comparison)}</strong>
        <p className="hint">
          {terms} · {(comparison.agreementId ? QUERIED : INVITED)[role]}
          {partner && (
            <>
              {role === "proposer" && !comparison.agreementId ? " to " : " "}
              {comparison.terms.guests && "a guest, through "}
              <bdi>{partner.name}</bdi>
            </>
          )}{" "}
          · {formatDate(createdAt)}
        </p>
      </div>
      <div className="row">
        {state === "succeeded" && <strong>{result}</strong>}
        {state === "running" && <strong>{progressInBrief(progress)}</strong>}
        <StateBadge state={state} />
      </div>
    </Link>
  );
}
