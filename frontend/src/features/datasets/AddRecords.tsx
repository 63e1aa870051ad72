import type { Dataset } from "@client";
import { formatCount } from "@/lib/format";
import { DropZone } from "@/ui/DropZone";
import { Problem } from "@/ui/Problem";
import { filesInWords } from "./oneFile";
import { useAppendRecords } from "./queries";

export function AddRecords({ dataset }: { dataset: Dataset }) {
  const append = useAppendRecords(dataset.id);
  return (
    <>
      <DropZone
        multiple
        label={
          append.isPending
            ? `Reading ${filesInWords(append.variables)}…`
            : "Drop a file here, or choose several"
        }
        hint="They follow the present records, which keep their numbers and their ledger."
        onFiles={(files) => files.length > 0 && append.mutate(files)}
      />
      <p className="hint" role="status">
        {append.isSuccess &&
          `Added. The dataset now has ${formatCount(append.data.records.length, "record")}.`}
      </p>
      <Problem error={append.error} />
    </>
  );
}
