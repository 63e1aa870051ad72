import { useMutation, type UseMutationOptions } from "@tanstack/react-query";
import { useRef } from "react";

/** A mutation that runs once at a time. A button is disabled only by the next render, and a double click is quicker. */
export function useAction<Reply, Request = void>(options: UseMutationOptions<Reply, Error, Request>) {
  const isUnderWay = useRef(false);
  const mutation = useMutation<Reply, Error, Request>({
    ...options,
    onSettled: async (...outcome) => {
      await options.onSettled?.(...outcome);
      isUnderWay.current = false;
    },
  });
  const mutate: typeof mutation.mutate = (...request) => {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    mutation.mutate(...request);
  };
  return { ...mutation, mutate };
}
