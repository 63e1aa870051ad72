import { useState } from "react";
import { Form } from "@/ui/Form";
import { Problem } from "@/ui/Problem";
import { SubmitRow } from "@/ui/SubmitRow";

interface Props {
  first: string | undefined;
  reading: boolean;
  error: Error | null;
  onEdit: () => void;
  onRead: (invitation: string) => void;
}

export function InvitationForm({ first = "", reading, error, onEdit, onRead }: Props) {
  const [text, setText] = useState(first);
  // Mail programs wrap long lines, and an invitation holds no spaces of its own.
  const invitation = text.replace(/\s+/g, "");
  return (
    <Form
      onSubmit={() => {
        if (!reading) onRead(invitation);
      }}
    >
      <label className="field">
        Invitation
        <textarea
          rows={4}
          spellCheck={false}
          autoComplete="off"
          autoCapitalize="off"
          aria-invalid={error !== null}
          value={text}
          onChange={(event) => {
            setText(event.target.value);
            onEdit();
          }}
        />
      </label>
      <Problem error={error} />
      <SubmitRow
        label="Read the terms"
        disabled={!invitation}
        status={reading ? "Asking the other lab’s node…" : "Reading commits you to nothing."}
      />
    </Form>
  );
}
