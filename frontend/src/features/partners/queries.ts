import type { Lab } from "@client";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/api/client";

/** The queries whose replies hold a key's standing. */
const WITH_STANDING = ["partners", "preview", "comparisons"];

export const usePartners = () =>
  useQuery({ queryKey: ["partners"], queryFn: () => api.partners.listPartners() });

function useKeyDecision<Request>(mutationFn: (request: Request) => Promise<unknown>) {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn,
    onSettled: () =>
      Promise.all(WITH_STANDING.map((key) => queryClient.invalidateQueries({ queryKey: [key] }))),
  });
}

export const useConfirmKey = () =>
  useKeyDecision(({ fingerprint, name }: Lab) => api.partners.confirmPartner({ fingerprint, name }));

export const useDistrustKey = () =>
  useKeyDecision((fingerprint: string) => api.partners.distrustPartner({ fingerprint }));

export const useTrustKey = () =>
  useKeyDecision((fingerprint: string) => api.partners.trustPartner({ fingerprint }));
