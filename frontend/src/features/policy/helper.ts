import type { Helper } from "@client";
import { isFingerprint } from "@/lib/fingerprint";

export const NO_HELPER: Helper = { url: "" };

/** What was typed, as the node takes it. Undefined without an address. */
export function toHelper({ url, fingerprint = "", pageUrl = "" }: Helper): Helper | undefined {
  if (!url.trim()) return undefined;
  return {
    url: url.trim(),
    fingerprint: fingerprint.replace(/\s/g, "").toLowerCase() || undefined,
    pageUrl: pageUrl.trim() || undefined,
  };
}

/** Whether a key or a page was typed for a helper that has no address, so that saving would drop it. */
export const lacksAddress = ({ url, fingerprint = "", pageUrl = "" }: Helper) =>
  !url.trim() && (fingerprint + pageUrl).trim() !== "";

/** The usual helper's key would only spoil an invitation through another one. */
export function withoutStaleKey(helper: Helper, usual: Helper | undefined): Helper {
  const isStale = helper.url !== usual?.url && helper.fingerprint === usual?.fingerprint;
  return isStale ? { ...helper, fingerprint: undefined } : helper;
}

export const hasValidKey = (helper: Helper | undefined) =>
  helper?.fingerprint === undefined || isFingerprint(helper.fingerprint);
