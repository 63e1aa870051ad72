import type { Dataset } from "@client";
import { useState } from "react";
import { useNavigate } from "react-router";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { DropZone } from "@/ui/DropZone";
import { Problem } from "@/ui/Problem";
import { filesInWords } from "./chosenFiles";
import { hasCalls, recordTitle } from "./describe";
import { UploadProgress } from "./Preparing";
import { useAppendRecords } from "./queries";
import { indexCountOf } from "./selection";

interface Props {
  dataset: Dataset;
  record: { name: string; index: number; contigs?: number };
}

export function ReplaceRecord({ dataset, record }: Props) {
  const [files, setFiles] = useState<File[]>([]);
  const append = useAppendRecords(dataset.id);
  const navigate = useNavigate();
  // A draft's successor is a draft. Any other file with several records is refused, and not joined into one.
  const samples = record.contigs !== undefined && !hasCalls(dataset) ? "files" : undefined;

  function choose(chosen: File[]) {
    setFiles(chosen);
    append.reset();
  }

  async function replace() {
    const changed = await append
      .mutateAsync({ files, samples, replaces: record.index })
      .catch(() => undefined);
    // The new record has the last index.
    if (changed?.appended?.replaced)
      await navigate(`/datasets/${dataset.id}/records/${indexCountOf(changed) - 1}`, { replace: true });
  }

  return (
    <>
      <UploadProgress sending={append.sending} datasetId={dataset.id} />
      <DropZone
        multiple
        label={files.length > 0 ? filesInWords(files) : "Drop a corrected file here, or choose one"}
        hint="It must hold one sample, which takes this record’s name."
        onFiles={choose}
      />
      <Problem error={append.error} />
      <div className="row">
        <ConfirmButton
          large
          label="Replace"
          question={`Replace “${recordTitle(record)}”?`}
          disabled={files.length === 0 || append.isPending}
          onConfirm={() => void replace()}
        >
          <p>
            The stored record is erased for good, and its links are retracted. The next query compares the new
            one.
          </p>
        </ConfirmButton>
        <span className="hint" role="status">
          {append.data?.appended?.replaced === 0 && "The file holds the same record, so nothing has changed."}
        </span>
      </div>
    </>
  );
}
