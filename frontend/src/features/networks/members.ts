import type { LabNetwork, NetworkMember } from "@client";
import { formatBytes, formatCount, formatNumber } from "@/lib/format";

/** Whether this lab is in it now, if only paused or past its last day. */
export const takesPart = ({ state }: LabNetwork) => ["active", "paused", "expired"].includes(state);

/** Each member that has been met, as the agreement that holds its links. */
export const linkSourcesOf = ({ members, terms, newLinks = 0 }: LabNetwork) =>
  members.flatMap(({ agreementId: id, fingerprint, lastReachedAt }) =>
    id ? [{ id, terms, newLinks, partnerFingerprint: fingerprint, lastContactAt: lastReachedAt }] : [],
  );

export const needsDecision = ({ state }: NetworkMember) => state === "needs-consent" || state === "paused";

const isUpToDate = ({ state, pairsLeft, refusal }: NetworkMember) =>
  state === "active" && pairsLeft === 0 && !refusal;

/** Those that wait for this lab come first, then those that refused. The others keep the roster's order. */
export function inOrderOfNeed(members: NetworkMember[]) {
  const rank = (member: NetworkMember) => (needsDecision(member) ? 0 : member.refusal ? 1 : 2);
  return members.toSorted((one, other) => rank(one) - rank(other));
}

const STANDINGS: Partial<Record<string, { state: string; name: string }>> = {
  self: { state: "self", name: "Your lab" },
  "needs-consent": { state: "undecided", name: "Needs your consent" },
  paused: { state: "undecided", name: "Needs your decision" },
  "not-met": { state: "not-met", name: "Not met yet" },
  "not-joined": { state: "not-joined", name: "Has not joined" },
  "has-not-consented": { state: "not-met", name: "Has not consented" },
  "paused-by-member": { state: "paused", name: "Paused by them" },
  left: { state: "left", name: "Has left" },
};

/** Whether the member's state is its refusal, so that its badge says all. */
export const isExplained = ({ state }: NetworkMember) =>
  ["not-joined", "has-not-consented", "paused-by-member", "left"].includes(state);

/** A member's badge. */
export function standingOf(member: NetworkMember): { state: string; name?: string } {
  if (isUpToDate(member)) return { state: "succeeded", name: "Up to date" };
  if (member.refusal && ["active", "not-met"].includes(member.state))
    return { state: "failed", name: "Last try failed" };
  if (member.state === "active") return { state: "waiting", name: "Sync is due" };
  return STANDINGS[member.state] ?? { state: member.state };
}

export function membersInBrief(network: LabNetwork): string {
  if (!takesPart(network)) return formatCount(network.members.length, "member");
  const others = network.members.filter(({ state }) => state !== "self");
  const sum = (of: (member: NetworkMember) => number) =>
    others.reduce((total, member) => total + of(member), 0);
  return [
    `Up to date with ${formatNumber(others.filter(isUpToDate).length)} of ${formatCount(others.length, "other member")}`,
    `${formatCount(
      sum(({ pairsLeft = 0 }) => pairsLeft),
      "pair",
    )} known to be left`,
    `${formatBytes(sum(({ bytes }) => bytes))} of traffic`,
  ].join(" · ");
}
