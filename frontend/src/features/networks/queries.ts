import type { NetworkChange, NetworkJoinRequest, NetworkRequest, RosterRequest } from "@client";
import { skipToken, useQuery } from "@tanstack/react-query";
import { api } from "@/api/client";
import { pollInterval } from "@/api/polling";
import { useChange } from "@/api/useChange";

/** Under the agreements' key, since a network's queries and links are theirs, and a change to either touches both. */
const ALL = ["comparisons", "agreements"];

export const useNetworks = () =>
  useQuery({
    queryKey: [...ALL, "networks"],
    queryFn: () => api.networks.listNetworks(),
    refetchInterval: pollInterval,
  });

export const useNetwork = (id: string) =>
  useQuery({
    queryKey: [...ALL, "network", id],
    queryFn: () => api.networks.getNetwork({ id }),
    refetchInterval: ({ state }) => state.data !== undefined && pollInterval(),
  });

/** It dials the coordinator, so it is asked for only when the user acts. */
export const useNetworkPreview = (networkJoinRequest: NetworkJoinRequest | undefined) =>
  useQuery({
    queryKey: ["preview", "network", networkJoinRequest],
    queryFn: networkJoinRequest ? () => api.networks.previewNetwork({ networkJoinRequest }) : skipToken,
    staleTime: Infinity,
    gcTime: 0,
    refetchOnReconnect: false,
  });

export const useCreateNetwork = () =>
  useChange(ALL, (networkRequest: NetworkRequest) => api.networks.createNetwork({ networkRequest }));

export const useJoinNetwork = () =>
  useChange(ALL, (networkJoinRequest: NetworkJoinRequest) =>
    api.networks.joinNetwork({ networkJoinRequest }),
  );

export const useChangeNetwork = (id: string) =>
  useChange(ALL, (networkChange: NetworkChange) => api.networks.changeNetwork({ id, networkChange }));

export const useSetMembers = (id: string) =>
  useChange(ALL, (rosterRequest: RosterRequest) => api.networks.setNetworkMembers({ id, rosterRequest }));

export const useConsentToRoster = (id: string) =>
  useChange(ALL, (version: number) => api.networks.consentToRoster({ id, rosterConsent: { version } }));

export const useResumeMember = (id: string) =>
  useChange(ALL, (fingerprint: string) => api.networks.resumeNetworkMember({ id, fingerprint }));

export const useSync = () => useChange(ALL, (id: string) => api.networks.syncNetwork({ id }));

export const useLeave = () => useChange(ALL, (id: string) => api.networks.leaveNetwork({ id }));
