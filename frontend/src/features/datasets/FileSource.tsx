import type { Dataset } from "@client";
import { useState } from "react";
import { DropZone } from "@/ui/DropZone";
import { Problem } from "@/ui/Problem";
import { PlainTextOption } from "./PlainTextOption";
import { useUpload } from "./uploads";

export function FileSource({ onPick }: { onPick: (dataset: Dataset) => void }) {
  const upload = useUpload(onPick);
  const [asText, setAsText] = useState(false);
  const [refusal, setRefusal] = useState<Error | null>(null);

  function take([file, ...others]: File[]) {
    if (!file || upload.isPending) return;
    if (others.length > 0) {
      setRefusal(new Error("Drop one file at a time. A file may hold several sequences."));
    } else if (file.size === 0) {
      setRefusal(new Error(`“${file.name}” is empty. Save or download it again, or choose another file.`));
    } else {
      setRefusal(null);
      upload.mutate({ file, asText });
    }
  }

  return (
    <>
      <DropZone
        label={
          upload.isPending ? `Reading ${upload.variables.file.name}…` : "Drop a file here, or choose one"
        }
        hint={`${asText ? "" : "FASTA, FASTQ, GenBank, EMBL or VCF, plain or compressed (gzip, xz, zstd, bzip2). "}It goes to your own lab’s node and no further.`}
        onFiles={take}
      />
      <PlainTextOption checked={asText} onChange={setAsText} />
      <Problem error={refusal ?? upload.error} />
    </>
  );
}
