import type { Dataset } from "@client";
import { formatCount } from "@/lib/format";
import { Problem } from "@/ui/Problem";
import { useExamples } from "./queries";
import { useLoadExample } from "./uploads";

export function ExampleSource({ onPick }: { onPick: (dataset: Dataset) => void }) {
  const examples = useExamples();
  const load = useLoadExample(onPick);
  return (
    <>
      <ul className="pick-list" aria-label="Examples">
        {examples.data?.items.map((example) => (
          <li key={example.key}>
            <button type="button" disabled={load.isPending} onClick={() => load.mutate(example.key)}>
              <strong>{example.name}</strong>
              <span className="hint">
                {formatCount(example.length, "letter")} · {example.credit}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <Problem error={examples.error ?? load.error} />
    </>
  );
}
