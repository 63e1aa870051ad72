import type { RosterEntry } from "@client";
import { grouped } from "@/lib/fingerprint";
import { useSlice } from "@/lib/useCursor";
import { LabIdentity } from "@/ui/LabIdentity";
import { Pager } from "@/ui/Pager";
import "./networks.css";

const SHOWN = 10;

export function RosterList({ members }: { members: (RosterEntry & { earlierFingerprint?: string })[] }) {
  const { shown, pager } = useSlice(members, String(members.length), SHOWN);
  if (members.length === 0) return null;
  return (
    <>
      <ul className="roster" aria-label="Roster">
        {shown.map((member, place) => (
          <li key={place}>
            <LabIdentity lab={member} host={member.url} />
            {member.earlierFingerprint && (
              <p className="hint">
                <strong>This is a new key.</strong> The earlier one:{" "}
                <code>{grouped(member.earlierFingerprint)}</code>
              </p>
            )}
          </li>
        ))}
      </ul>
      <Pager of="members" {...pager} />
    </>
  );
}
