import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { ChosenDataset } from "@/features/datasets/ChosenDataset";
import { checkSize } from "@/guest/formats/refusal";
import { utf8 } from "@/lib/bytes";
import { DropZone } from "@/ui/DropZone";
import { Form } from "@/ui/Form";

import { Problem } from "@/ui/Problem";
import { SequenceBox } from "@/ui/SequenceBox";
import { SubmitRow } from "@/ui/SubmitRow";
import type { Records } from "./useRecords";

export function RecordsPicker({ records, maxRecords = Infinity }: { records: Records; maxRecords?: number }) {
  const { asText, chosen, choose } = records;
  const [pasted, setPasted] = useState("");
  const open = useMutation({
    mutationFn: async ([file, ...others]: File[]) => {
      if (others.length > 0) throw new Error("Drop one file at a time. A file may hold several sequences.");
      if (!file) return;
      checkSize("The file", file.size);
      choose({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    },
  });

  function takePasted() {
    open.reset();
    choose({ name: "Pasted sequence", bytes: utf8(pasted) });
  }

  return (
    <>
      {chosen ? (
        <ChosenDataset
          chosen={chosen}
          mustPick={chosen.dataset.records.length > maxRecords}
          onChange={({ selection = {} }) => records.select(selection)}
          onDrop={() => choose(undefined)}
        />
      ) : (
        <>
          <DropZone
            label="Drop a file here, or choose one"
            hint={`${asText ? "Any file, byte for byte." : "FASTA, plain or gzip."} It is read on this device, and is not uploaded.`}
            onFiles={open.mutate}
          />
          <details className="fold">
            <summary>Paste it instead</summary>
            <Form onSubmit={takePasted}>
              <SequenceBox
                label={asText ? "Text" : "Sequence: bare or FASTA"}
                value={pasted}
                onChange={setPasted}
              />
              <SubmitRow label="Use this sequence" disabled={!pasted.trim()} />
            </Form>
          </details>
        </>
      )}
      <Problem error={open.error ?? records.error} />
    </>
  );
}
