import { useLocation } from "react-router";

/** An invitation that another screen has passed on. It travels in the history's entry, as an address would be logged. */
export const useHandedInvitation = () => (useLocation().state as { invitation?: string } | null)?.invitation;
