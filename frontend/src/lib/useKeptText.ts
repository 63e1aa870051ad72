import { useState } from "react";
import { useLocation, useNavigate } from "react-router";

/** A filter that Back restores. It is kept in the history's entry and not in the address, as it may name a patient. */
export function useKeptText(name: string) {
  const location = useLocation();
  const kept = location.state as Partial<Record<string, string>> | null;
  const navigate = useNavigate();
  // The router answers too late for a box that is being typed in, so the text is held here too.
  const [text, setText] = useState(kept?.[name] ?? "");
  function keep(next: string) {
    setText(next);
    void navigate(location.pathname, {
      replace: true,
      preventScrollReset: true,
      state: { ...kept, [name]: next },
    });
  }
  return [text, keep] as const;
}
