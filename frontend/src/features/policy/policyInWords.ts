import type { Policy } from "@client";
import { formatCount } from "@/lib/format";
import { LEVEL_NAMES } from "@/lib/security";
import { assumptionTitle } from "./assumptions";

export function policyInWords({
  lowestSecurity,
  helpsGuests,
  excludedAssumptions = [],
  usualHelper,
  defaultLimit,
}: Policy): string {
  const bits = defaultLimit?.bits;
  return [
    `The lowest security level that this node accepts is ${LEVEL_NAMES[lowestSecurity].toLowerCase()}.`,
    bits === undefined
      ? "It has no default disclosure limit."
      : `Its default disclosure limit is ${formatCount(bits, "bit")}.`,
    ...excludedAssumptions.map((name) => `It rules out ${assumptionTitle(name)}.`),
    `It ${helpsGuests ? "helps" : "does not help"} guests.`,
    usualHelper ? `Its usual helper is ${usualHelper.url}.` : "It has no usual helper.",
  ].join(" ");
}
