import type { Session } from "@client";
import { useState } from "react";
import { Form } from "@/ui/Form";
import { Problem } from "@/ui/Problem";
import { SubmitRow } from "@/ui/SubmitRow";
import { TextField } from "@/ui/TextField";
import { useSetPassword } from "./session";

const BLANK = { current: "", chosen: "", repeated: "" };

export function PasswordForm({ session }: { session: Session }) {
  const save = useSetPassword();
  const [username, setUsername] = useState(session.user);
  const [typed, setTyped] = useState(BLANK);
  const [mismatch, setMismatch] = useState(false);
  const asksCurrent = session.hasPassword && session.needsCurrentPassword;

  function submit() {
    setMismatch(typed.chosen !== typed.repeated);
    if (typed.chosen !== typed.repeated) return;
    save.mutate(
      {
        newPassword: typed.chosen,
        currentPassword: asksCurrent ? typed.current : undefined,
        username: session.hasPassword ? undefined : username.trim(),
      },
      { onSuccess: () => setTyped(BLANK) },
    );
  }

  const secret = (label: string, key: keyof typeof BLANK) => (
    <TextField
      label={label}
      type="password"
      autoComplete={key === "current" ? "current-password" : "new-password"}
      required
      value={typed[key]}
      onChange={(value) => setTyped({ ...typed, [key]: value })}
    />
  );

  return (
    <Form onSubmit={submit}>
      {!session.hasPassword && (
        <TextField
          label="Username"
          autoComplete="username"
          required
          value={username}
          onChange={setUsername}
        />
      )}
      {asksCurrent && secret("Current password", "current")}
      {secret("New password", "chosen")}
      {secret("Repeat it", "repeated")}
      <Problem error={mismatch ? new Error("The two new passwords differ.") : save.error} />
      <SubmitRow
        label={session.hasPassword ? "Change the password" : "Set the password"}
        disabled={save.isPending}
        status={save.isSuccess && !mismatch ? "Saved." : "A few unrelated words make a good one."}
      />
    </Form>
  );
}
