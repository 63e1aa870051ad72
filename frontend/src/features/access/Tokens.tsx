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

const TOKENS = ["tokens"];

export function Tokens() {
  const [name, setName] = useState("");
  const tokens = useQuery({ queryKey: TOKENS, queryFn: () => api.access.listTokens() });
  const create = useChange(TOKENS, (name: string) => api.access.createToken({ tokenRequest: { name } }));
  const revoke = useChange(TOKENS, (id: string) => api.access.revokeToken({ id }));
  const made = tokens.data?.items.some(({ id }) => id === create.data?.id) ? create.data : undefined;

  return (
    <>
      <Form onSubmit={() => create.mutate(name.trim(), { onSuccess: () => setName("") })}>
        <TextField label="What the token is for" value={name} onChange={setName} />
        <Problem error={create.error} />
        <SubmitRow label="Make a token" disabled={!name.trim() || create.isPending} />
      </Form>
      {made && (
        <>
          <CopyField key={made.id} label="Token" text={made.token} />
          <p className="hint">Keep it somewhere safe. It is shown only this once.</p>
        </>
      )}
      <Problem error={tokens.error ?? revoke.error} />
      <ul className="rows" aria-label="Tokens">
        {tokens.data?.items.map(({ id, name, createdAt, lastUsedAt }) => (
          <li key={id}>
            <div>
              <strong>{name}</strong>
              <p className="hint">Made {formatDate(createdAt)}</p>
              <p className="hint">{lastUsedAt ? `Last used ${formatDate(lastUsedAt)}` : "Never used"}</p>
            </div>
            <ConfirmButton
              label="Revoke"
              disabled={revoke.isPending}
              question={`Revoke “${name}”?`}
              onConfirm={() => revoke.mutate(id)}
            >
              <p>Scripts that use this token stop working at once.</p>
            </ConfirmButton>
          </li>
        ))}
      </ul>
    </>
  );
}
