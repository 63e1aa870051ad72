import { useState } from "react";

function read(key: string) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** A preference that this browser remembers. It must never hold anything about a sequence. */
export function useStored(key: string, initial: string) {
  const [value, setValue] = useState(() => read(key) ?? initial);
  function store(next: string) {
    setValue(next);
    try {
      localStorage.setItem(key, next);
    } catch {
      // With storage switched off, it lasts as long as the screen does.
    }
  }
  return [value, store] as const;
}
