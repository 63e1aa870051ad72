import { useMutation } from "@tanstack/react-query";
import { saveFile } from "@/lib/saveFile";

interface Download {
  name: string;
  request: () => Promise<{ raw: Response }>;
}

/** Saves a file as the node sent it, byte for byte. */
export const useSave = () =>
  useMutation({
    mutationFn: async ({ name, request }: Download) => saveFile(name, await (await request()).raw.blob()),
  });
