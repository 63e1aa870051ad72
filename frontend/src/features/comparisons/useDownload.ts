import { useSave } from "@/api/useSave";

interface Download {
  suffix: string;
  request: (id: string) => Promise<{ raw: Response }>;
}

/** Saves a comparison's files under the start of its id. */
export function useDownload(id: string) {
  const { mutate, error } = useSave();
  return {
    error,
    mutate: ({ suffix, request }: Download) =>
      mutate({ name: `comparison-${id.slice(0, 8)}${suffix}`, request: () => request(id) }),
  };
}
