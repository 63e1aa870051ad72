import type { Dataset } from "@client";
import { findingsOf, hasCode } from "@/api/problem";
import { formatCount, formatNumber } from "@/lib/format";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { loneFile } from "./chosenFiles";
import { hasCalls, hasContigs } from "./describe";
import { useAppendRecords } from "./queries";
import { SampleDrop } from "./SampleDrop";
import { recordCountOf } from "./selection";

export function AddRecords({ dataset, onAdded }: { dataset: Dataset; onAdded?: (grown: Dataset) => void }) {
  const append = useAppendRecords(dataset.id);
  const refused =
    hasCode(append.error, "record-exists") &&
    findingsOf(append.error).some(({ field }) => field === "existing") &&
    append.variables;
  // One more draft must not become as many records as it has contigs.
  const usualFor = (files: File[]) => (loneFile(files) && hasContigs(dataset) ? "files" : undefined);
  return (
    <>
      <SampleDrop
        hint="They follow the present records. Those that the dataset has already are skipped."
        offersSamples={!hasCalls(dataset)}
        datasetId={dataset.id}
        upload={append}
        onFiles={(files, samples) =>
          append.mutate({ files, samples: samples ?? usualFor(files) }, { onSuccess: onAdded })
        }
      />
      {refused && (
        <div className="row">
          <ConfirmButton
            label="Replace the stored records"
            question="Replace the records that have these names?"
            onConfirm={() => append.mutate({ ...refused, existing: "replace" }, { onSuccess: onAdded })}
          >
            <p>
              Each stored record that differs from its namesake in your files is erased for good, and its
              links are retracted. The next query compares the new one. The files’ other records are added.
            </p>
          </ConfirmButton>
        </div>
      )}
      <p className="hint" role="status">
        {append.isSuccess && outcomeOf(append.data)}
      </p>
    </>
  );
}

function outcomeOf(dataset: Dataset): string {
  const { added = 0, replaced = 0, skipped = 0 } = dataset.appended ?? {};
  return [
    added > 0 && `Added ${formatCount(added, "record")}.`,
    replaced > 0 && `Replaced ${formatCount(replaced, "record")}.`,
    skipped > 0 && `Skipped ${formatNumber(skipped)} that the dataset had already.`,
    `It ${added > 0 ? "now" : "still"} has ${formatCount(recordCountOf(dataset), "record")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
