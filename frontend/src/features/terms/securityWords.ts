import type { Plan, Security, Terms } from "@client";
import { formatBytes, formatNumber } from "@/lib/format";
import { LEVEL_NAMES } from "@/lib/security";

export const USUAL_DETERRENCE = 0.75;

/** What each level is for, to someone who chooses one. */
export const LEVEL_HINTS: Record<Security, string> = {
  "semi-honest": "For nodes that you trust to run Blindstrand unmodified.",
  covert: "A node that cheats is probably caught, for several times the running time.",
  malicious: "A node that cheats gains nothing by it, and can only make the run fail.",
};

export const levelOf = ({ security = "semi-honest" }: Terms) => security;

export function securityInWords(terms: Terms) {
  const percent = Math.round(100 * (terms.deterrence ?? USUAL_DETERRENCE));
  const assumptions: Record<Security, string> = {
    "semi-honest":
      "Both nodes are trusted to run Blindstrand unmodified. A modified one could learn more, or falsify the result, unnoticed.",
    covert: `A node that cheats is caught at least ${formatNumber(percent)} times in 100. When it is not caught, it may learn more or falsify the result.`,
    malicious:
      "Neither node is trusted. One that cheats learns no more and cannot falsify the result, though it can make the run fail.",
  };
  const level = levelOf(terms);
  return {
    name: LEVEL_NAMES[level],
    assumption: assumptions[level],
    limits: [
      "At any level, the other side may bring a made-up sequence, or break off before you have your result.",
      ...(level === "semi-honest" && !terms.guests
        ? []
        : ["If the link between the nodes breaks, the run does not resume."]),
    ].join(" "),
  };
}

export function bytesInBrief({ minBytes, maxBytes }: Plan): string {
  const [least, most] = [formatBytes(minBytes), formatBytes(maxBytes)];
  return least === most ? most : `${least} to ${most}`;
}
