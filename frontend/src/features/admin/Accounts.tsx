import type { Account, AccountChange, AccountLink, AccountRequest, AccountRole } from "@client";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/api/client";
import { useChange } from "@/api/useChange";
import { formatDate } from "@/lib/format";
import { Card } from "@/ui/Card";
import type { Choice } from "@/ui/Choices";
import { CopyField } from "@/ui/CopyField";
import { Form } from "@/ui/Form";
import { Problem } from "@/ui/Problem";
import { Select } from "@/ui/Select";
import { SubmitRow } from "@/ui/SubmitRow";
import { TextField } from "@/ui/TextField";

const ACCOUNTS = ["accounts"];
const ROLES: Choice<AccountRole>[] = [
  { value: "member", label: "Member" },
  { value: "administrator", label: "Administrator" },
];

export function AccountList({ self }: { self: string | undefined }) {
  const { data, error } = useQuery({ queryKey: ACCOUNTS, queryFn: () => api.accounts.listAccounts() });
  return (
    <Card title="Who has access">
      <Problem error={error} />
      <ul className="rows" aria-label="Accounts">
        {data?.items.map((account) => (
          <AccountRow key={account.id} account={account} isSelf={account.username === self} />
        ))}
      </ul>
    </Card>
  );
}

function AccountRow({ account, isSelf }: { account: Account; isSelf: boolean }) {
  const { id, username, role, disabled, external } = account;
  const change = useChange(ACCOUNTS, (accountChange: AccountChange) =>
    api.accounts.changeAccount({ id, accountChange }),
  );
  const link = useChange(ACCOUNTS, () => api.accounts.createSignInLink({ id }));
  const otherRole = role === "member" ? "administrator" : "member";
  const facts = [role, isSelf && "you", external && "single sign-on", disabled && "disabled"];
  return (
    <li>
      <div className="stack wide">
        <p>
          <strong>{username}</strong> <span className="hint">{facts.filter(Boolean).join(" · ")}</span>
        </p>
        {!isSelf && (
          <div className="row" role="group" aria-label={username}>
            <button
              className="button small"
              aria-disabled={change.isPending}
              onClick={() => change.mutate({ role: otherRole })}
            >
              Make {otherRole}
            </button>
            <button
              className="button small"
              aria-disabled={change.isPending}
              onClick={() => change.mutate({ disabled: !disabled })}
            >
              {disabled ? "Enable" : "Disable"}
            </button>
            {!external && !disabled && (
              <button className="button small" onClick={() => link.mutate(undefined)}>
                New sign-in link
              </button>
            )}
          </div>
        )}
        <Problem error={change.error ?? link.error} />
        {link.data && !disabled && <SignInLink link={link.data} />}
      </div>
    </li>
  );
}

export function NewAccount() {
  const [username, setUsername] = useState("");
  const [role, setRole] = useState<AccountRole>("member");
  const create = useChange(ACCOUNTS, (accountRequest: AccountRequest) =>
    api.accounts.createAccount({ accountRequest }),
  );
  return (
    <Card title="Add an account">
      <Form
        onSubmit={() =>
          create.mutate({ username: username.trim(), role }, { onSuccess: () => setUsername("") })
        }
      >
        <TextField label="Username" autoComplete="off" value={username} onChange={setUsername} />
        <Select label="Role" choices={ROLES} value={role} onChange={setRole} />
        <Problem error={create.error} />
        <SubmitRow label="Add the account" disabled={!username.trim() || create.isPending} />
      </Form>
      {create.data && <SignInLink link={create.data} />}
    </Card>
  );
}

function SignInLink({ link: { account, signInUrl, expiresAt } }: { link: AccountLink }) {
  return (
    <>
      <CopyField key={signInUrl} label="Sign-in link" text={signInUrl} />
      <p className="hint">
        Send it privately: whoever opens it becomes {account.username}. It works once, until{" "}
        {formatDate(expiresAt)}.
      </p>
    </>
  );
}
