import type { Role } from "@client";
import { ExactTerms } from "@/features/terms/ExactTerms";
import { TermsSummary } from "@/features/terms/TermsSummary";
import type { Briefing } from "@/guest/protocol/briefing";
import type { KnownNode } from "@/guest/runs/saved";
import { NodeIdentity } from "./NodeIdentity";
import { Trust } from "./Trust";

interface Props {
  briefing: Briefing;
  /** Their names and addresses, if this browser has seen them. */
  nodes?: Record<Role, KnownNode>;
  ownLengths?: number[];
  theirLengths?: number[];
}

/** All but the nodes' names and addresses comes from the briefing's text, to which the shares are bound. */
export function GuestTerms({ briefing, nodes, ...lengths }: Props) {
  const { terms, role } = briefing;
  const fingerprints = { proposer: briefing.proposerNode, responder: briefing.responderNode };
  const knownNode = (side: Role) => ({
    name: "The node with this key",
    ...nodes?.[side],
    fingerprint: fingerprints[side],
  });
  return (
    <>
      <TermsSummary
        terms={terms}
        role={role}
        {...lengths}
        traffic="The two nodes do the heavy work. You send a few bytes for each symbol, and can then leave."
        partner={
          <>
            <div>
              <dt>{terms.guests === "both" ? "The other guest’s helper" : "The lab that invites you"}</dt>
              <dd>
                <NodeIdentity node={knownNode(role === "proposer" ? "responder" : "proposer")} />
              </dd>
            </div>
            <div>
              <dt>Your helper</dt>
              <dd>
                <NodeIdentity node={knownNode(role)} />
              </dd>
              <dd className="hint">
                Each of the two is a node: a server that runs Blindstrand. Your helper works in your place,
                and sees no sequence and no result. A node can give itself any name, so ask those who run them
                to read out their keys.
              </dd>
            </div>
          </>
        }
        disclosure={<Trust terms={terms} />}
      />
      <ExactTerms terms={terms} />
    </>
  );
}
