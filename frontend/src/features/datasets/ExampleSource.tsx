import type { Example } from "@client";
import { formatCount } from "@/lib/format";
import { Problem } from "@/ui/Problem";
import { useExamples } from "./queries";
import { useLoadExample, type SourceProps } from "./uploads";

/** The collections that were made for the metric, or else the single sequences if it takes any. */
function suitable(examples: Example[], metric: SourceProps["metric"]): Example[] {
  if (!metric) return examples;
  const made = examples.filter((example) => example.metric === metric.name);
  if (made.length > 0 || !["sequences", "aligned"].includes(metric.input)) return made;
  return examples.filter((example) => !example.metric);
}

export function ExampleSource({ metric, onPick }: SourceProps) {
  const examples = useExamples();
  const load = useLoadExample(onPick);
  const offered = suitable(examples.data?.items ?? [], metric);
  return (
    <>
      <ul className="pick-list" aria-label="Examples">
        {offered.map((example) => (
          <li key={example.key}>
            <button type="button" disabled={load.isPending} onClick={() => load.mutate(example)}>
              <strong>{example.name}</strong>
              <span className="hint">
                {example.metric
                  ? `${formatCount(example.records ?? 1, "generated record")}, not real data`
                  : formatCount(example.length, "letter")}{" "}
                · {example.credit}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {examples.isSuccess && offered.length === 0 && <p className="muted">No example suits this question.</p>}
      <Problem error={examples.error ?? load.error} />
    </>
  );
}
