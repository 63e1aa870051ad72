import type {
  AgreementChange,
  AgreementOffer,
  CancelQueryRequest,
  JoinRequest,
  ListLinksRequest,
  QueryRequest,
} from "@client";
import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { api } from "@/api/client";
import { pollInterval } from "@/api/polling";
import { useChange } from "@/api/useChange";
import { PAGE_SIZE } from "@/lib/useCursor";
import type { LinkSource } from "./words";

/** Under the comparisons' key, so that all of it is read again whenever a comparison changes its state. */
const ALL = ["comparisons", "agreements"];
const QUERIES_SHOWN = 5;

export const useAgreements = () =>
  useQuery({
    queryKey: [...ALL, "list"],
    queryFn: () => api.agreements.listAgreements(),
    refetchInterval: pollInterval,
  });

export const useAgreement = (id: string) =>
  useQuery({
    queryKey: [...ALL, "one", id],
    queryFn: () => api.agreements.getAgreement({ id }),
    refetchInterval: ({ state }) =>
      state.data !== undefined && state.data.state !== "revoked" && pollInterval(),
  });

/** It dials the holder, so it is asked for only when the user acts. */
export const useAgreementPreview = (invitation: string | undefined) =>
  useQuery({
    queryKey: ["preview", "agreement", invitation],
    queryFn: invitation ? () => api.agreements.previewAgreement({ joinRequest: { invitation } }) : skipToken,
    staleTime: Infinity,
    gcTime: 0,
    refetchOnReconnect: false,
  });

/** What a card is about: one agreement, one network, or with neither, everything. */
export interface Scope {
  agreementId?: string;
  networkId?: string;
}

export const useFollowedQuery = (id: string | undefined) =>
  useQuery({
    queryKey: [...ALL, "query", id],
    queryFn: id ? () => api.queries.getQuery({ id }) : skipToken,
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => state.data?.state === "running" && pollInterval(),
  });

export const useLatestQueries = (scope: Scope) =>
  useQuery({
    queryKey: [...ALL, "queries", scope],
    placeholderData: keepPreviousData,
    queryFn: () => api.queries.listQueries({ ...scope, limit: QUERIES_SHOWN }),
    refetchInterval: ({ state }) =>
      Boolean(state.data?.items.some((query) => query.state === "running")) && pollInterval(),
  });

/** Links are too many to poll. A partner can retract or rename one only at a contact, so they are read again after each. */
export const useLinks = (filter: ListLinksRequest, agreements: LinkSource[]) =>
  useQuery({
    queryKey: [...ALL, "links", filter, agreements.map(({ lastContactAt }) => lastContactAt)],
    gcTime: 0,
    queryFn: () => api.queries.listLinks({ ...filter, newestFirst: true, limit: PAGE_SIZE }),
    placeholderData: keepPreviousData,
  });

export const useOffer = () =>
  useChange(ALL, (agreementOffer: AgreementOffer) => api.agreements.offerAgreement({ agreementOffer }));

export const useJoin = () =>
  useChange(ALL, (joinRequest: JoinRequest) => api.agreements.joinAgreement({ joinRequest }));

export const useMoveLimits = (id: string) =>
  useChange(ALL, (agreementChange: AgreementChange) =>
    api.agreements.changeAgreement({ id, agreementChange }),
  );

export const useStop = (id: string) =>
  useChange(ALL, (action: "pause" | "resume" | "revoke") => api.agreements[`${action}Agreement`]({ id }));

export const useMarkSeen = () =>
  useChange(ALL, (ids: string[]) => Promise.all(ids.map((id) => api.agreements.markLinksSeen({ id }))));

export const useStartQuery = () =>
  useChange(ALL, (queryRequest: QueryRequest) => api.queries.startQuery({ queryRequest }));

export const useCancelQuery = () =>
  useChange(ALL, (request: CancelQueryRequest) => api.queries.cancelQuery(request));
