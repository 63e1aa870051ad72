import { useMutation } from "@tanstack/react-query";
import { api } from "@/api/client";

/** The file takes the place of the generated model, so that the node checks the file's exact bytes. */
export const useReceiptCheck = () =>
  useMutation({
    mutationFn: (file: File) => api.receipts.verifyReceipt({ receipt: { signatures: [] } }, { body: file }),
    gcTime: 0,
  });
