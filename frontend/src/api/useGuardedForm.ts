import type { QueryKey } from "@tanstack/react-query";
import { useState } from "react";
import { hasStatus } from "./problem";
import { useChange } from "./useChange";

interface Options<Fields> {
  queryKey: QueryKey;
  stored: Fields;
  revision: string | undefined;
  put: (values: Fields, ifRevision: string | undefined) => Promise<unknown>;
}

/**
 * A form over values that someone else may change meanwhile. It holds only the fields that the user has changed, so the
 * others follow what is stored. A save names the revision that the user began from, so the node refuses a stale one.
 */
export function useGuardedForm<Fields extends object>({ queryKey, stored, revision, put }: Options<Fields>) {
  const [edits, setEdits] = useState<Partial<Fields>>({});
  const [begunAt, setBegunAt] = useState<string>();
  const values: Fields = { ...stored, ...edits };
  const save = useChange(queryKey, () => put(values, begunAt ?? revision));

  function edit(change: Partial<Fields>) {
    const changed = Object.entries(change).filter(([name, value]) => value !== values[name as keyof Fields]);
    setEdits({ ...edits, ...Object.fromEntries(changed) });
    setBegunAt(begunAt ?? revision);
    save.reset();
  }

  // These run once the stored values have been read again.
  function onSuccess() {
    setEdits({});
    setBegunAt(undefined);
  }

  function onError(error: Error) {
    if (hasStatus(error, 409)) setBegunAt(undefined);
  }

  return {
    values,
    edit,
    submit: () => save.mutate(undefined, { onSuccess, onError }),
    isPending: save.isPending,
    isSaved: save.isSuccess,
    isStale: hasStatus(save.error, 409),
    error: save.error,
  };
}
