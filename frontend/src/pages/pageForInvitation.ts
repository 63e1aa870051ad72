import { hasCode } from "@/api/problem";

const PAGES = { comparison: "/answer", agreement: "/agreements/join", network: "/networks/join" };

/** Where an invitation belongs, if the node has refused it as one of another kind. */
export const pageForInvitation = (refusal: Error | null) =>
  Object.entries(PAGES).find(([kind]) => hasCode(refusal, `invitation-for-${kind}`))?.[1];
