import type { Lab, PartnerStanding } from "@client";
import { grouped } from "@/lib/fingerprint";
import { formatDate } from "@/lib/format";
import { Warning } from "@/ui/Warning";

export function PartnerWarnings({ lab, standing }: { lab?: Lab; standing?: PartnerStanding }) {
  if (!lab || !standing) return null;
  return (
    <>
      {standing.distrustedAt && (
        <Warning severe title="This key is distrusted">
          <p>
            Since {formatDate(standing.distrustedAt)}, this node refuses every new comparison with it. An
            administrator can trust it again under “This node”.
          </p>
        </Warning>
      )}
      {standing.cheatedAt && (
        <Warning severe title="This lab was caught cheating">
          <p>
            On {formatDate(standing.cheatedAt)}, the node with this key failed a check that an unmodified node
            always passes. Each new comparison gives it another try, so talk to the lab first.
          </p>
        </Warning>
      )}
      {standing.replacedBy && standing.status !== "key-changed" && !standing.distrustedAt && (
        <Warning severe title="This key has been replaced">
          <p>
            Someone here has confirmed a newer key for this lab, so this one may now be in other hands. Ask
            the lab. If it still uses both, confirm this key again; if not, distrust it.
          </p>
          <p>
            The newer key: <code>{grouped(standing.replacedBy)}</code>
          </p>
        </Warning>
      )}
      {standing.status === "key-changed" && !standing.distrustedAt && (
        <Warning severe title="This lab’s key has changed">
          <p>
            You knew “<bdi>{lab.name}</bdi>” by another key. They may have set up a new node, or someone may
            be posing as them. Trust nothing from this key until they have read it out to you, by phone or in
            person.
          </p>
          {standing.earlierFingerprint && (
            <p>
              The earlier key: <code>{grouped(standing.earlierFingerprint)}</code>
            </p>
          )}
        </Warning>
      )}
    </>
  );
}
