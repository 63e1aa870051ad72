import type { LabNetwork, RosterEntry } from "@client";
import { useState } from "react";
import { asKey, isFingerprint } from "@/lib/fingerprint";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { Form } from "@/ui/Form";
import { LabIdentity } from "@/ui/LabIdentity";
import { Problem } from "@/ui/Problem";
import { SubmitRow } from "@/ui/SubmitRow";
import { TextField } from "@/ui/TextField";
import { useSetMembers } from "./queries";
import { readRoster } from "./roster";
import { RosterField } from "./RosterField";

/** The version makes the node refuse a change to a roster that another tab has replaced. */
const rosterOf = ({ version }: LabNetwork, members: RosterEntry[]) => ({
  version,
  members: members.map(({ name, fingerprint, url }) => ({ name, fingerprint, url })),
});

export function AddMembers({ network, own }: { network: LabNetwork; own: RosterEntry | undefined }) {
  const [text, setText] = useState("");
  const sign = useSetMembers(network.id);
  const { members, fault } = readRoster(text);
  const isListed = network.members.some(({ fingerprint }) => fingerprint === own?.fingerprint);
  return (
    <details className="fold">
      <summary>Add members</summary>
      <Form
        onSubmit={() =>
          sign.mutate(rosterOf(network, [...network.members, ...members]), { onSuccess: () => setText("") })
        }
      >
        <RosterField label="New members" text={text} own={isListed ? undefined : own} onChange={setText} />
        <Problem error={sign.error} />
        <SubmitRow
          label="Sign the new roster"
          disabled={fault !== undefined || members.length === 0 || sign.isPending}
          status={
            sign.isSuccess && !text
              ? "Signed. Send them the invitation. Each member meets them once it has consented."
              : ""
          }
        />
      </Form>
    </details>
  );
}

/** The coordinator's changes to one entry. */
export function EditMember({ network, member }: { network: LabNetwork; member: RosterEntry }) {
  const [key, setKey] = useState("");
  const [url = member.url, setUrl] = useState<string>();
  const sign = useSetMembers(network.id);
  const changed = { name: member.name, fingerprint: asKey(key) || member.fingerprint, url: url.trim() };
  const isRekeyed = changed.fingerprint !== member.fingerprint;
  const replaceBy = (...entries: RosterEntry[]) =>
    sign.mutate(
      rosterOf(
        network,
        network.members.flatMap((entry) => (entry.fingerprint === member.fingerprint ? entries : [entry])),
      ),
    );
  return (
    <>
      <div className="fields">
        <TextField label="New key" autoComplete="off" value={key} onChange={setKey} />
        <TextField label="Address" maxLength={500} value={url} onChange={setUrl} />
      </div>
      <Problem error={sign.error} />
      <div className="row">
        <ConfirmButton
          label="Sign the change"
          question={isRekeyed ? "Did they read out this very key?" : "Change their address?"}
          disabled={
            !isFingerprint(changed.fingerprint) ||
            (!isRekeyed && changed.url === member.url) ||
            sign.isPending
          }
          onConfirm={() => replaceBy(changed)}
        >
          <LabIdentity lab={changed} host={changed.url} />
          {isRekeyed && (
            <p>
              The earlier key is removed at once, with its links. Each member meets the new key once it has
              consented.
            </p>
          )}
        </ConfirmButton>
        <ConfirmButton
          label="Remove"
          question={`Remove ${member.name}?`}
          disabled={sign.isPending}
          onConfirm={() => replaceBy()}
        >
          <p>
            Each member stops comparing with it as soon as it gets the new roster, and drops their links. The
            lab keeps whatever it has saved.
          </p>
        </ConfirmButton>
        {!isFingerprint(changed.fingerprint) && <span className="hint">A key has 64 characters.</span>}
      </div>
    </>
  );
}
