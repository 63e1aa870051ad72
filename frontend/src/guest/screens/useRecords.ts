import type { Selection } from "@client";
import { useMemo, useState } from "react";
import { regionFault } from "@/features/datasets/selection";
import { readSequences, readText } from "@/guest/formats/readFile";
import { toDataset } from "@/guest/formats/toDataset";
import { encodeRecords } from "@/guest/protocol/encode";
import type { Setup } from "@/guest/protocol/setup";
import { tryCatch } from "@/lib/tryCatch";

interface Source {
  name: string;
  bytes: Uint8Array;
}

/** The guest's file and its choice of records. They live in this tab's memory alone. */
export function useRecords(asText: boolean) {
  const [source, setSource] = useState<Source>();
  const [selection, select] = useState<Selection>({});
  const { value: read, error } = useMemo(
    () =>
      tryCatch(() => {
        if (!source) return undefined;
        const file = (asText ? readText : readSequences)(source.bytes);
        return { file, dataset: toDataset(source.name, file) };
      }),
    [source, asText],
  );
  return {
    asText,
    file: read?.file,
    selection,
    chosen: read && { dataset: read.dataset, selection },
    error,
    select,
    choose: (next: Source | undefined) => {
      setSource(next);
      select({});
    },
  };
}

export type Records = ReturnType<typeof useRecords>;

/** The records in the briefing's codes, or why they do not fit its terms. */
export function useEncoded({ file, selection, chosen }: Records, setup: Setup | undefined) {
  // The picker itself explains a faulty region.
  const usable = chosen && regionFault(chosen) ? undefined : file;
  return useMemo(
    () =>
      tryCatch(() => usable && setup && encodeRecords(usable, selection, setup.briefing, setup.maxSymbols)),
    [usable, selection, setup],
  );
}
