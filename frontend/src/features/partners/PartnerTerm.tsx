import type { Lab, PartnerStanding } from "@client";
import { formatDate } from "@/lib/format";
import { LabIdentity } from "@/ui/LabIdentity";
import { KeyActions } from "./KeyActions";

function inWords({ status, firstSeenAt, confirmed }: PartnerStanding): string {
  if (confirmed) return "Confirmed: someone here has checked this key with the lab.";
  switch (status) {
    case "new":
      return "New to this node.";
    case "known":
      return firstSeenAt ? `Known by this key since ${formatDate(firstSeenAt)}.` : "Known by this key.";
    case "key-changed":
      return "Not the key that this name had before.";
  }
}

const needsDecision = ({ confirmed, replacedBy, distrustedAt }: PartnerStanding) =>
  !distrustedAt && (!confirmed || replacedBy !== undefined);

interface Props {
  lab: Lab;
  standing?: PartnerStanding;
  /** Whether this node only stands in for a guest. */
  isHelper?: boolean;
  title?: string;
}

/** An entry of the list of terms. */
export function PartnerTerm({ lab, standing, isHelper, title = "The other lab" }: Props) {
  return (
    <div>
      <dt>{isHelper ? "The guest’s helper" : title}</dt>
      <dd>
        <LabIdentity lab={lab} />
      </dd>
      {isHelper && (
        <dd>This is the node that stands in for the guest. The guest is whoever had your link.</dd>
      )}
      {standing && <dd>{inWords(standing)}</dd>}
      {standing?.status !== "known" && !standing?.confirmed && (
        <dd className="hint">
          A lab can give itself any name. To be sure who it is, ask them to read out the key on their “This
          node” page.
        </dd>
      )}
      {standing && needsDecision(standing) && (
        <dd>
          <KeyActions lab={lab} standing={standing} />
        </dd>
      )}
    </div>
  );
}
