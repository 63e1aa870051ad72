import { useState } from "react";
import { isFingerprint } from "@/lib/fingerprint";
import { TextField } from "@/ui/TextField";
import { KeyActions } from "./KeyActions";

/** For a key that a lab has announced, or warned of, before this node has met it. */
export function NewKeyForm() {
  const [name, setName] = useState("");
  const [typedKey, setTypedKey] = useState("");
  const lab = { name: name.trim(), fingerprint: typedKey.replace(/[\s:]/g, "").toLowerCase() };

  function clear() {
    setName("");
    setTypedKey("");
  }

  return (
    <details className="fold">
      <summary>Confirm or distrust a key that is not listed</summary>
      <div className="stack">
        <TextField
          label="The lab’s name, as its node gives it"
          autoComplete="off"
          value={name}
          onChange={setName}
        />
        <TextField label="The lab’s key" autoComplete="off" value={typedKey} onChange={setTypedKey} />
        {lab.name && isFingerprint(lab.fingerprint) ? (
          <KeyActions lab={lab} standing={{ status: "new" }} onDone={clear} />
        ) : (
          <p className="hint">Enter both. A key has 64 characters, 0 to 9 and a to f.</p>
        )}
      </div>
    </details>
  );
}
