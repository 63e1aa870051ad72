import { useEffect, useState } from "react";

const PAUSE_MS = 250;

/** Follows the value only once it has stopped changing for a moment. */
export function useDebounced<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** Whether a request has stopped changing, so that not every keystroke is sent. */
export function useSettled(request: unknown): boolean {
  const asked = JSON.stringify(request);
  return useDebounced(asked) === asked;
}
