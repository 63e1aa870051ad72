import type { Agreement } from "@client";
import { grouped } from "@/lib/fingerprint";
import { formatCount, formatDate } from "@/lib/format";

export const holds = ({ side }: Agreement) => side === "holder";

export const isUsed = ({ comparisons }: Agreement) => comparisons > 0;

type Named = Pick<Agreement, "label" | "partnerName" | "partnerFingerprint">;

/** An agreement, or this lab's tie to one member of a network, as far as its links need it. */
export type LinkSource = Named & Pick<Agreement, "id" | "terms" | "newLinks" | "noLinks" | "lastContactAt">;

export const partnerNameOf = ({ partnerName, partnerFingerprint }: Named) =>
  partnerName ?? `the key ${grouped(partnerFingerprint.slice(0, 8))}…`;

export const titleOf = (agreement: Named) => agreement.label ?? `Agreement with ${partnerNameOf(agreement)}`;

/** Whether this node has paused it for the owner's decision. */
export const hasManyLinks = ({ findings = [] }: Agreement) =>
  findings.some(({ code }) => code === "many-links");

/** What a limit comes to, in the unit that a lab thinks in. */
export function limitInWords(limitBits: number | undefined, bitsPerRecord: number): string {
  if (bitsPerRecord === 0) return "The querier learns no result, so its queries count nothing.";
  const each = `Today, each queried record counts ${formatCount(bitsPerRecord, "bit")}`;
  if (limitBits === undefined) return `${each}.`;
  return `${each}, so the limit allows about ${formatCount(Math.floor(limitBits / bitsPerRecord), "record")}. A larger collection allows fewer.`;
}

/** Tells apart agreements with one lab that have no label. */
export const originInWords = (agreement: Agreement) =>
  `${formatCount(agreement.records, "record")} · ${holds(agreement) ? "offered" : "joined"} ${formatDate(agreement.createdAt)}`;

const NO_LINKS: Partial<Record<string, string>> = {
  "not-due": "Only the other lab learns the results, so you are not told whether there are links.",
  "every-value":
    "The terms reveal every value and have no threshold, so they give no links. Each comparison’s page has the values.",
};

/** Why this lab gets no links under these terms, whatever the records are. */
export const whyNoLinks = ({ noLinks }: LinkSource) =>
  noLinks && (NO_LINKS[noLinks] ?? "The terms give you no links.");
