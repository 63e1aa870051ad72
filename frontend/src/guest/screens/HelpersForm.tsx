import type { Role } from "@client";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { findHelpers, type Helpers } from "@/guest/protocol/setup";
import { Form } from "@/ui/Form";
import { Problem } from "@/ui/Problem";
import { SubmitRow } from "@/ui/SubmitRow";
import { TextField } from "@/ui/TextField";
import { NodeIdentity } from "./NodeIdentity";

const LABELS: [Role, string][] = [
  ["proposer", "Your helper’s address"],
  ["responder", "The other guest’s helper’s address"],
];

/** Reports the helpers only while the boxes hold the addresses that were checked. */
export function HelpersForm({ onChange }: { onChange: (helpers: Helpers | undefined) => void }) {
  const [typed, setTyped] = useState({ proposer: "", responder: "" });
  const check = useMutation({ mutationFn: findHelpers });

  function edit(role: Role, address: string) {
    check.reset();
    onChange(undefined);
    setTyped({ ...typed, [role]: address });
  }

  return (
    <Form onSubmit={() => check.mutate(typed, { onSuccess: onChange })}>
      <p className="hint">
        A helper is a Blindstrand node that takes guests. Choose two that different organisations run, and
        that you both trust not to collude.
      </p>
      {LABELS.map(([role, label]) => (
        <div key={role} className="stack">
          <TextField
            label={label}
            inputMode="url"
            placeholder="https://helper.example.org"
            value={typed[role]}
            onChange={(address) => edit(role, address)}
          />
          {check.data && <NodeIdentity node={check.data[role]} />}
        </div>
      ))}
      <Problem error={check.error} />
      {!check.isSuccess && (
        <SubmitRow
          label="Check the helpers"
          disabled={!typed.proposer.trim() || !typed.responder.trim()}
          status={check.isPending ? "Asking them for their keys…" : ""}
        />
      )}
    </Form>
  );
}
