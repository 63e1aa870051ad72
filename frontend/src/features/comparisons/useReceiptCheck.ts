import { useMutation } from "@tanstack/react-query";
import { api } from "@/api/client";
import { hasStatus } from "@/api/problem";

/** The file takes the place of the generated model, so that the node checks the file's exact bytes. */
async function check(file: File) {
  try {
    return await api.receipts.verifyReceipt({ receipt: { signatures: [] } }, { body: file });
  } catch (error) {
    // The node then speaks of a request's body and its fields.
    if (!hasStatus(error, 400)) throw error;
    throw new Error(
      "This file is not a whole receipt. Choose the file that “Signed receipt” saves from a result.",
      { cause: error },
    );
  }
}

export const useReceiptCheck = () => useMutation({ mutationFn: check, gcTime: 0 });
