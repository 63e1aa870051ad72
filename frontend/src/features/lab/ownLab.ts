import type { Lab } from "@client";
import { useQuery } from "@tanstack/react-query";
import { useLayoutEffect } from "react";
import { api } from "@/api/client";
import { huesOf } from "@/lib/fingerprint";

export const useOwnLab = () => useQuery({ queryKey: ["node"], queryFn: () => api.node.getNode() });

/** Gives the tab the lab's name and colour, so that two nodes side by side are not mistaken. */
export function useLabTheme(lab: Lab | undefined) {
  useLayoutEffect(() => {
    if (!lab) return;
    document.title = `${lab.name} · Blindstrand`;
    const { accent, mark } = huesOf(lab.fingerprint);
    document.documentElement.style.setProperty("--hue", String(accent));
    document.documentElement.style.setProperty("--mark-hue", String(mark));
  }, [lab]);
}
