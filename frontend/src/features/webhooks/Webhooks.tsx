import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/api/client";
import { useChange } from "@/api/useChange";
import { formatDate } from "@/lib/format";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { CopyField } from "@/ui/CopyField";
import { Form } from "@/ui/Form";
import { Problem } from "@/ui/Problem";
import { SubmitRow } from "@/ui/SubmitRow";
import { TextField } from "@/ui/TextField";

const WEBHOOKS = ["webhooks"];

export function Webhooks() {
  const [typed, setTyped] = useState("");
  const webhooks = useQuery({ queryKey: WEBHOOKS, queryFn: () => api.webhooks.listWebhooks() });
  const add = useChange(WEBHOOKS, (url: string) => api.webhooks.addWebhook({ webhookRequest: { url } }));
  const remove = useChange(WEBHOOKS, (id: string) => api.webhooks.deleteWebhook({ id }));
  const made = webhooks.data?.items.some(({ id }) => id === add.data?.id) ? add.data : undefined;
  return (
    <>
      <Form onSubmit={() => add.mutate(typed.trim(), { onSuccess: () => setTyped("") })}>
        <TextField
          label="Address"
          placeholder="https://hooks.example.org/blindstrand"
          maxLength={2000}
          value={typed}
          onChange={setTyped}
        />
        <Problem error={add.error} />
        <SubmitRow label="Add a webhook" disabled={!typed.trim() || add.isPending} />
      </Form>
      {made?.secret && (
        <>
          <CopyField key={made.id} label="Secret" text={made.secret} />
          <p className="hint">
            The receiver checks each post’s signature with it. It is shown only this once.
          </p>
        </>
      )}
      <Problem error={webhooks.error ?? remove.error} />
      <ul className="rows" aria-label="Webhooks">
        {webhooks.data?.items.map(({ id, url, lastTriedAt, lastFailure }) => (
          <li key={id}>
            <div>
              <code>{url}</code>
              <p className="hint">
                {lastTriedAt
                  ? `Last post: ${formatDate(lastTriedAt)}. ${lastFailure ?? "It was taken."}`
                  : "Nothing has been posted yet."}
              </p>
            </div>
            <ConfirmButton
              label="Delete"
              question="Delete this webhook?"
              disabled={remove.isPending}
              onConfirm={() => remove.mutate(id)}
            >
              <p>Posts that are still waiting are dropped.</p>
            </ConfirmButton>
          </li>
        ))}
      </ul>
    </>
  );
}
