import type { Agreement, Selection, Terms } from "@client";
import { useState, type ReactNode } from "react";
import { Checkbox } from "@/ui/Checkbox";
import { Problem } from "@/ui/Problem";
import { useStartQuery } from "./queries";
import { useMisfits, type Sample } from "./useMisfits";
import { originInWords, partnerNameOf, titleOf } from "./words";

interface Props {
  /** Those that this lab may query under. */
  agreements: Agreement[];
  /** Absent until a dataset has been chosen. */
  sequences: { datasetId: string; selection?: Selection } | undefined;
  sample: Sample | undefined;
  termsOf: (terms: Terms) => string;
  /** What can be done about a refusal. */
  remedy: (datasetId: string | undefined, refusal: Error | null) => ReactNode;
}

export function QueryForm({ agreements, sequences, sample, termsOf, remedy }: Props) {
  const [ticks, setTicks] = useState<Partial<Record<string, boolean>>>({});
  const start = useStartQuery();
  const isChoice = agreements.length > 1;
  const misfits = useMisfits(agreements, isChoice ? sample : undefined);
  const agreementIds = agreements
    .filter((agreement) => !isChoice || (ticks[agreement.id] ?? !misfits.of(agreement)))
    .map(({ id }) => id);
  const { records, from, to } = sequences?.selection ?? {};
  const hasRegion = from !== undefined || to !== undefined;
  const request = sequences &&
    !hasRegion &&
    agreementIds.length > 0 && { datasetId: sequences.datasetId, records, agreementIds };
  return (
    <>
      {isChoice &&
        agreements.map((agreement) => {
          const misfit = misfits.of(agreement);
          const facts = [
            agreement.label && partnerNameOf(agreement),
            termsOf(agreement.terms),
            originInWords(agreement),
          ];
          return (
            <Checkbox
              key={agreement.id}
              label={titleOf(agreement)}
              hint={
                facts.filter(Boolean).join(" · ") +
                (misfit ? `. Your records do not fit its terms. ${misfit}` : "")
              }
              checked={agreementIds.includes(agreement.id)}
              onChange={(checked) => setTicks({ ...ticks, [agreement.id]: checked })}
            />
          );
        })}
      <Problem error={start.error} />
      {remedy(start.variables?.datasetId, start.error)}
      <div className="row">
        <button
          className="button primary"
          disabled={!request || misfits.isPending || start.isPending}
          onClick={() => request && start.mutate(request)}
        >
          Compare the new pairs
        </button>
        <span className="hint">
          {hasRegion
            ? "A query compares whole records. Clear “From position” and “To position”."
            : "Pairs that have been compared are left out."}
        </span>
      </div>
    </>
  );
}
