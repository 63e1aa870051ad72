import type { Comparison } from "@client";

type Sides = Pick<Comparison, "role" | "proposerLengths" | "responderLengths" | "result">;

/** Turns the API's proposer and responder into "ours" and "theirs". */
export function lengthsBySide({ role, proposerLengths, responderLengths }: Sides) {
  return role === "proposer"
    ? { ownLengths: proposerLengths, theirLengths: responderLengths }
    : { ownLengths: responderLengths, theirLengths: proposerLengths };
}

export function pairsBySide({ role, result }: Sides) {
  return result?.pairs.map(({ proposer, responder, ...outcome }) =>
    role === "proposer"
      ? { own: proposer, their: responder, ...outcome }
      : { own: responder, their: proposer, ...outcome },
  );
}

export function titleOf({ role, label, datasetName, partner }: Comparison): string {
  if (label) return label;
  if (datasetName) return datasetName;
  return role === "responder" && partner ? `Invitation from ${partner.name}` : "Comparison";
}
