import type { Account, AccountChange, AccountLink, AccountRequest, AccountRole } from "@client";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/api/client";
import { useChange } from "@/api/useChange";
import { formatDate } from "@/lib/format";
import { Card } from "@/ui/Card";
import type { Choice } from "@/ui/Choices";
import { ConfirmButton } from "@/ui/ConfirmButton";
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

/** An account has one sign-in link at a time, so only its newest is shown, in the card where it was made. */
export function Accounts({ self }: { self: string | undefined }) {
  const [added, setAdded] = useState<AccountLink>();
  return (
    <div className="columns">
      <AccountList
        self={self}
        onLinkEnded={(id) => setAdded((link) => (link?.account.id === id ? undefined : link))}
      />
      <NewAccount link={added} onAdded={setAdded} />
    </div>
  );
}

const useAccounts = () => useQuery({ queryKey: ACCOUNTS, queryFn: () => api.accounts.listAccounts() });

interface ListProps {
  self: string | undefined;
  onLinkEnded: (accountId: string) => void;
}

function AccountList({ self, onLinkEnded }: ListProps) {
  const { data, error } = useAccounts();
  return (
    <Card title="Who has access">
      <Problem error={error} />
      <ul className="rows" aria-label="Accounts">
        {data?.items.map((account) => (
          <AccountRow key={account.id} account={account} self={self} onLinkEnded={onLinkEnded} />
        ))}
      </ul>
    </Card>
  );
}

function AccountRow({ account, self, onLinkEnded }: ListProps & { account: Account }) {
  const { id, username, role, disabled, external } = account;
  const isSelf = username === self;
  const link = useChange(ACCOUNTS, () => {
    // Even if the reply is lost, the earlier link may have been replaced.
    onLinkEnded(id);
    return api.accounts.createSignInLink({ id });
  });
  const change = useChange(ACCOUNTS, (accountChange: AccountChange) => {
    // An account that is enabled again does not get its link back.
    if (accountChange.disabled !== undefined) {
      link.reset();
      onLinkEnded(id);
    }
    return api.accounts.changeAccount({ id, accountChange });
  });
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
            {disabled ? (
              <button
                className="button small"
                aria-disabled={change.isPending}
                onClick={() => change.mutate({ disabled: false })}
              >
                Enable
              </button>
            ) : (
              <ConfirmButton
                label="Disable"
                question={`Disable ${username}?`}
                disabled={change.isPending}
                onConfirm={() => change.mutate({ disabled: true })}
              >
                <p>
                  They can no longer sign in, and their open invitations stop working. Their datasets and
                  results stay.
                </p>
              </ConfirmButton>
            )}
            {!external && !disabled && (
              <button className="button small" onClick={() => link.mutate(undefined)}>
                New sign-in link
              </button>
            )}
          </div>
        )}
        <Problem error={change.error ?? link.error} />
        {link.data && <SignInLink link={link.data} />}
      </div>
    </li>
  );
}

function NewAccount({
  link,
  onAdded,
}: {
  link: AccountLink | undefined;
  onAdded: (link: AccountLink) => void;
}) {
  const [username, setUsername] = useState("");
  const [role, setRole] = useState<AccountRole>("member");
  const create = useChange(ACCOUNTS, (accountRequest: AccountRequest) =>
    api.accounts.createAccount({ accountRequest }),
  );
  return (
    <Card title="Add an account">
      <Form
        onSubmit={() =>
          create.mutate(
            { username: username.trim(), role },
            {
              onSuccess: (made) => {
                setUsername("");
                onAdded(made);
              },
            },
          )
        }
      >
        <TextField label="Username" autoComplete="off" value={username} onChange={setUsername} />
        <Select label="Role" choices={ROLES} value={role} onChange={setRole} />
        <Problem error={create.error} />
        <SubmitRow label="Add the account" disabled={!username.trim() || create.isPending} />
      </Form>
      {link && <SignInLink link={link} />}
    </Card>
  );
}

function SignInLink({ link: { account, signInUrl, expiresAt } }: { link: AccountLink }) {
  const isDisabled = useAccounts().data?.items.find(({ id }) => id === account.id)?.disabled;
  if (isDisabled) return null;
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
