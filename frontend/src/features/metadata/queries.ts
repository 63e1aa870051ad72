import type { GetMetadataRequest, GetNetworkSharingRequest, UploadMetadataRequest } from "@client";
import { skipToken, useQuery } from "@tanstack/react-query";
import { api } from "@/api/client";
import { useChange } from "@/api/useChange";

/** Under the records' key, since a row comes and goes with its record. */
const ALL = ["records", "metadata"];

export const useMetadata = (id: string | undefined, page: Omit<GetMetadataRequest, "id">) =>
  useQuery({
    queryKey: [...ALL, id, page],
    queryFn: id ? () => api.metadata.getMetadata({ id, ...page }) : skipToken,
    placeholderData: (earlier, query) => (query?.queryKey.includes(id) ? earlier : undefined),
    gcTime: 0,
  });

export const useUploadMetadata = (id: string) =>
  useChange(ALL, (upload: Pick<UploadMetadataRequest, "body" | "dateOrder">) =>
    api.metadata.uploadMetadata({ id, ...upload }),
  );

export const useDeleteColumn = (id: string) =>
  useChange(ALL, (column: string) => api.metadata.deleteMetadataColumn({ id, column }));

/** What would go out under a choice, which need not be the stored one. */
export const useSharing = (of: "Network" | "Agreement", tried: GetNetworkSharingRequest) =>
  useQuery({
    queryKey: ["sharing", of, tried],
    queryFn: () =>
      of === "Network"
        ? api.networkSharing.getNetworkSharing(tried)
        : api.agreementSharing.getAgreementSharing(tried),
    gcTime: 0,
  });
