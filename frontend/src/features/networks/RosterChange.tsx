import type { LabNetwork } from "@client";
import { formatCount, formatDate } from "@/lib/format";
import { Card } from "@/ui/Card";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { Problem } from "@/ui/Problem";
import { useConsentToRoster } from "./queries";
import { RosterList } from "./RosterList";

/** What is new on the roster since this lab last consented. */
export function RosterChange({ network }: { network: LabNetwork }) {
  const consent = useConsentToRoster(network.id);
  const waiting = network.members.filter(({ state }) => state === "needs-consent");
  const newKeys = waiting.filter(({ earlierFingerprint }) => earlierFingerprint).length;
  const newLabs = waiting.length - newKeys;
  const change = [
    newLabs > 0 && formatCount(newLabs, "new member"),
    newKeys > 0 && formatCount(newKeys, "new key"),
  ]
    .filter(Boolean)
    .join(" and ");
  return (
    <Card title="The roster has changed">
      <p>
        The roster that <bdi>{network.coordinator.name}</bdi> signed on {formatDate(network.signedAt)} has{" "}
        {change}. Nothing of yours is compared with them until you consent. Your syncs with the other members
        go on.
      </p>
      <RosterList members={waiting} />
      <Problem error={consent.error} />
      <div className="row">
        {/* A later roster closes an open question, so that nobody consents to one that they have not read. */}
        <ConfirmButton
          large
          key={network.version}
          label="Consent"
          question={`Consent to ${change}?`}
          disabled={consent.isPending}
          onConfirm={() => consent.mutate(network.version)}
        >
          <p>
            All your records in this network are then compared with theirs, under its terms and your limits.
          </p>
        </ConfirmButton>
      </div>
    </Card>
  );
}
