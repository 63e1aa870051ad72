import type { Helper } from "@client";
import { TextField } from "@/ui/TextField";
import { hasValidKey, lacksAddress, toHelper } from "./helper";

export function HelperFields({ helper, onChange }: { helper: Helper; onChange: (helper: Helper) => void }) {
  const keyIsValid = hasValidKey(toHelper(helper));
  return (
    <>
      <TextField
        label="The helper’s address"
        inputMode="url"
        placeholder="https://helper.example.org"
        aria-invalid={lacksAddress(helper)}
        value={helper.url}
        onChange={(url) => onChange({ ...helper, url })}
      />
      {lacksAddress(helper) && (
        <p className="hint">Fill in “The helper’s address”, or empty the two fields below it.</p>
      )}
      <TextField
        label="The helper’s key (optional)"
        autoComplete="off"
        placeholder="Whichever key it has"
        aria-invalid={!keyIsValid}
        value={helper.fingerprint ?? ""}
        onChange={(fingerprint) => onChange({ ...helper, fingerprint })}
      />
      {!keyIsValid && <p className="hint">A key has 64 characters, 0 to 9 and a to f.</p>}
      <TextField
        label="Address of the guests’ page (optional)"
        inputMode="url"
        placeholder="The helper’s own copy"
        value={helper.pageUrl ?? ""}
        onChange={(pageUrl) => onChange({ ...helper, pageUrl })}
      />
    </>
  );
}
