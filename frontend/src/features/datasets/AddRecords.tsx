import type { Dataset } from "@client";
import { formatCount } from "@/lib/format";
import { loneFile } from "./chosenFiles";
import { hasCalls, hasContigs } from "./describe";
import { useAppendRecords } from "./queries";
import { SampleDrop } from "./SampleDrop";
import { recordCountOf } from "./selection";

export function AddRecords({ dataset, onAdded }: { dataset: Dataset; onAdded?: (grown: Dataset) => void }) {
  const append = useAppendRecords(dataset.id);
  // One more draft must not become as many records as it has contigs.
  const usualFor = (files: File[]) => (loneFile(files) && hasContigs(dataset) ? "files" : undefined);
  return (
    <>
      <SampleDrop
        hint="They follow the present records, which keep their numbers and their ledger."
        offersSamples={!hasCalls(dataset)}
        datasetId={dataset.id}
        upload={append}
        onFiles={(files, samples) =>
          append.mutate({ files, samples: samples ?? usualFor(files) }, { onSuccess: onAdded })
        }
      />
      <p className="hint" role="status">
        {append.isSuccess &&
          `Added. The dataset now has ${formatCount(recordCountOf(append.data), "record")}.`}
      </p>
    </>
  );
}
