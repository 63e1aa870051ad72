import type { Helper } from "@client";
import { Choices } from "@/ui/Choices";
import { withoutStaleKey } from "./helper";
import { HelperFields } from "./HelperFields";
import { usePolicy } from "./queries";

interface Props {
  invitesGuest: boolean;
  guestsAllowed: boolean;
  helper: Helper;
  onInvitesGuest: (invitesGuest: boolean) => void;
  onHelper: (helper: Helper) => void;
}

export function InviteeChoice({ invitesGuest, guestsAllowed, helper, onInvitesGuest, onHelper }: Props) {
  const usual = usePolicy().data?.usualHelper;
  return (
    <>
      <Choices
        legend="Whom do you invite?"
        choices={[
          { value: "lab", label: "A lab with a node", hint: "It runs Blindstrand too." },
          {
            value: "guest",
            label: "A guest",
            hint: guestsAllowed ? "It needs only a browser." : "Only for sequences, and without a panel.",
            disabled: !guestsAllowed,
          },
        ]}
        value={invitesGuest ? "guest" : "lab"}
        onChange={(invitee) => onInvitesGuest(invitee === "guest")}
      />
      {invitesGuest && (
        <>
          <p className="hint">
            A helper stands in for the guest: a node that someone else runs, and that the guest trusts not to
            collude with you. It sees no sequence and no result.
          </p>
          <HelperFields
            helper={helper}
            onChange={(next) => onHelper(next.url === helper.url ? next : withoutStaleKey(next, usual))}
          />
        </>
      )}
    </>
  );
}
