import { useMemo } from "react";
import { useOwnLab } from "@/features/lab/ownLab";
import { useNetworks } from "@/features/networks/queries";

/** The labs in the order of their colours: this one, and then a network's other members. */
export function useLabs(networkId: string | undefined): string[] {
  const own = useOwnLab().data;
  const members = useNetworks().data?.items.find(({ id }) => id === networkId)?.members ?? [];
  const others = members.filter(({ fingerprint }) => fingerprint !== own?.fingerprint);
  // Networks are polled, and a reply with the same names must not draw a tree again.
  const names = JSON.stringify([...(own ? [own] : []), ...others].map(({ name }) => name));
  return useMemo(() => JSON.parse(names) as string[], [names]);
}
