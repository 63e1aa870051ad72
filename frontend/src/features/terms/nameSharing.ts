import type { Terms } from "@client";

export type NameSharing = "none" | "linked" | "all";

/** Our node must know the links to pick the names, and the names would tell the other lab of them. */
export const canShareLinkedNames = ({ reveal }: Terms) =>
  reveal?.what === "links" && (reveal.to ?? "both") === "both";

/** The fields of a request. A choice that the terms no longer allow shares nothing. */
export const nameFieldsOf = (sharing: NameSharing, terms: Terms) => ({
  shareNames: sharing === "all",
  ...(sharing === "linked" && canShareLinkedNames(terms) && { shareLinkedNames: true }),
});
