import type { Partner } from "@client";
import { useState } from "react";
import { api } from "@/api/client";
import { useAction } from "@/api/useAction";
import { Form } from "@/ui/Form";
import { Problem } from "@/ui/Problem";
import { SubmitRow } from "@/ui/SubmitRow";
import { TextField } from "@/ui/TextField";

/** A lab that this node has not met cannot have confirmed its key, so it is offered nothing. */
export function Delivery({ invitation, to }: { invitation: string; to: Partner | undefined }) {
  const [typed, setTyped] = useState<string>();
  const deliver = useAction({
    mutationFn: (address: string) => api.inbox.deliverInvitation({ delivery: { invitation, address } }),
  });
  if (!to) return null;
  const address = typed ?? to.address ?? "";
  return (
    <Form onSubmit={() => deliver.mutate(address.trim())}>
      <p>
        Or put it straight into the inbox of <bdi>{to.lab.name}</bdi>. That works once they have confirmed
        your key.
      </p>
      <TextField
        label="Address of their node"
        placeholder="https://node.example.org"
        maxLength={500}
        value={address}
        onChange={setTyped}
      />
      <Problem error={deliver.error} />
      <SubmitRow
        label="Deliver"
        disabled={!address.trim() || deliver.isPending}
        status={deliver.isSuccess ? "It is in their inbox." : ""}
      />
    </Form>
  );
}
