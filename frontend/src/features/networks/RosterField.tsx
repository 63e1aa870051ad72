import type { RosterEntry } from "@client";
import { Problem } from "@/ui/Problem";
import { readRoster, rosterLine } from "./roster";
import { RosterList } from "./RosterList";

interface Props {
  label: string;
  text: string;
  /** This lab, while it can still be added. */
  own: RosterEntry | undefined;
  onChange: (text: string) => void;
}

export function RosterField({ label, text, own, onChange }: Props) {
  const { members, fault } = readRoster(text);
  return (
    <>
      <label className="field">
        {label}
        <textarea
          rows={5}
          spellCheck={false}
          autoComplete="off"
          autoCapitalize="off"
          placeholder="Name, key, address"
          aria-invalid={fault !== undefined}
          value={text}
          onChange={(event) => onChange(event.target.value)}
        />
      </label>
      <p className="hint">
        One lab on each line. Each finds its line on its own “Networks” page. Members trust these keys on your
        word, so have each lab read its key out to you.
      </p>
      {own && !members.some(({ fingerprint }) => fingerprint === own.fingerprint) && (
        <div className="row">
          <button
            type="button"
            className="button small"
            onClick={() => onChange(`${rosterLine(own)}\n${text}`)}
          >
            Add your own lab
          </button>
          <span className="hint">Without it, you coordinate and compare nothing.</span>
        </div>
      )}
      <Problem error={fault ? new Error(fault) : null} />
      <RosterList members={members} />
    </>
  );
}
