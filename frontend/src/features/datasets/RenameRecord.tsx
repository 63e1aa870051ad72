import { useState } from "react";
import { Form } from "@/ui/Form";
import { Problem } from "@/ui/Problem";
import { SubmitRow } from "@/ui/SubmitRow";
import { TextField } from "@/ui/TextField";
import { useRename } from "./queries";

export function RenameRecord({ datasetId, index, name }: { datasetId: string; index: number; name: string }) {
  const [typed = name, setTyped] = useState<string>();
  const rename = useRename(datasetId, index);
  return (
    <Form onSubmit={() => rename.mutate(typed.trim())}>
      <TextField label="Name" value={typed} onChange={setTyped} />
      <p className="hint">
        It keeps its links. A partner that knows its name gets the new one when the nodes next speak.
      </p>
      <Problem error={rename.error} />
      <SubmitRow
        label="Rename"
        disabled={["", name].includes(typed.trim()) || rename.isPending}
        status={rename.isSuccess && typed.trim() === name ? "Renamed." : ""}
      />
    </Form>
  );
}
