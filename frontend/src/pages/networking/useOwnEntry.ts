import type { RosterEntry } from "@client";
import { useOwnLab } from "@/features/lab/ownLab";

/** This lab as a roster lists it. */
export function useOwnEntry(): RosterEntry | undefined {
  const lab = useOwnLab().data;
  return lab?.peerUrl ? { name: lab.name, fingerprint: lab.fingerprint, url: lab.peerUrl } : undefined;
}
