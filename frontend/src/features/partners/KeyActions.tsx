import type { Lab, PartnerStanding } from "@client";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { LabIdentity } from "@/ui/LabIdentity";
import { Problem } from "@/ui/Problem";
import { useConfirmKey, useDistrustKey, useTrustKey } from "./queries";

interface Props {
  lab: Lab;
  standing: PartnerStanding;
  mayTrustAgain?: boolean;
  onDone?: () => void;
}

/** What can be decided about a key, given how it stands. */
export function KeyActions({ lab, standing, mayTrustAgain, onDone }: Props) {
  const confirm = useConfirmKey();
  const distrust = useDistrustKey();
  const trust = useTrustKey();
  const then = { onSuccess: onDone };
  if (standing.distrustedAt) {
    return (
      mayTrustAgain && (
        <div className="row">
          <ConfirmButton
            label="Trust this key again"
            question="Compare with this key again?"
            onConfirm={() => trust.mutate(lab.fingerprint, then)}
          >
            <LabIdentity lab={lab} />
            <p>Everyone on this node can then compare with it.</p>
          </ConfirmButton>
          <Problem error={trust.error} />
        </div>
      )
    );
  }
  return (
    <div className="row">
      {(!standing.confirmed || standing.replacedBy) && (
        <ConfirmButton
          label="Confirm this key"
          question="Did they read out this very key?"
          onConfirm={() => confirm.mutate(lab, then)}
        >
          <LabIdentity lab={lab} />
          <p>
            This counts for everyone on this node. Any key that had this name before then draws a warning.
          </p>
        </ConfirmButton>
      )}
      <ConfirmButton
        label="Distrust this key"
        question="Refuse all comparisons with this key?"
        onConfirm={() => distrust.mutate(lab.fingerprint, then)}
      >
        <LabIdentity lab={lab} />
        <p>
          This counts for everyone on this node, and only an administrator can undo it. A comparison that is
          already running goes on unless you cancel it.
        </p>
      </ConfirmButton>
      <Problem error={confirm.error ?? distrust.error} />
    </div>
  );
}
