import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { hasCode } from "@/api/problem";
import { useAction } from "@/api/useAction";
import { lengthsOf } from "@/guest/protocol/encode";
import type { InvitationLink } from "@/guest/protocol/links";
import { setupFromLink, type Setup } from "@/guest/protocol/setup";
import { nodeAt } from "@/guest/protocol/nodeAt";
import { findAccepted } from "@/guest/runs/status";
import { useEnter, type OnEntered } from "@/guest/runs/useEnter";
import { formatDate } from "@/lib/format";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { Notices } from "@/ui/Notices";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";
import { Step } from "@/ui/Step";
import { Cautions } from "./Cautions";
import { MessageScreen } from "./MessageScreen";
import { GuestTerms } from "./GuestTerms";
import { RecordsPicker } from "./RecordsPicker";
import { useEncoded, useRecords } from "./useRecords";

interface Props {
  link: InvitationLink;
  onEntered: OnEntered;
}

export function InvitedScreen({ link, onEntered }: Props) {
  const opened = useQuery({
    queryKey: ["invitation", link],
    queryFn: async () => {
      const accepted = await findAccepted(link.invitation);
      return accepted ? { accepted } : { setup: await setupFromLink(link, location.origin) };
    },
  });
  const { accepted, setup } = opened.data ?? {};
  useEffect(() => accepted && onEntered(accepted.id, accepted.run), [accepted, onEntered]);
  if (setup) return <Invitation link={link} setup={setup} onEntered={onEntered} />;
  if (opened.isFetching || accepted) {
    return (
      <p className="muted" role="status">
        Asking the helper for the terms…
      </p>
    );
  }
  return (
    <>
      <MessageScreen title="This invitation cannot be used" error={opened.error}>
        {hasCode(opened.error, "invitation-used")
          ? "If you accepted it yourself, open this link in the browser that you used then, or open your return link."
          : "Opening it has sent nothing about any sequence of yours."}
      </MessageScreen>
      <div className="row">
        <button className="button" onClick={() => void opened.refetch()}>
          Try again
        </button>
      </div>
    </>
  );
}

function Invitation({ link, setup, onEntered }: Props & { setup: Setup }) {
  const { briefing, nodes } = setup;
  const { terms, proposerLengths, expiresAt } = briefing;
  const records = useRecords(terms.alphabet === "text");
  const { chosen } = records;
  const { value: encoded, error: encodingError } = useEncoded(records, setup);
  const accept = useEnter(onEntered);
  const decline = useAction({
    mutationFn: () => nodeAt(link.helper).declineAsGuest({ declineRequest: { invitation: link.invitation } }),
  });
  if (decline.isSuccess)
    return (
      <MessageScreen title="You declined">Nothing was compared, and the link no longer works.</MessageScreen>
    );

  const busy = accept.isPending || accept.isSuccess || decline.isPending;
  return (
    <>
      <PageHeading title="You are invited to compare sequences">
        Learn how alike your sequence and theirs are, without showing yours to anyone. You need no account,
        and nothing about your sequence leaves this device until you accept.
      </PageHeading>
      <div className="columns">
        <div className="stack">
          <Step number={1} title="Read the terms">
            <GuestTerms
              briefing={briefing}
              nodes={nodes}
              ownLengths={encoded && lengthsOf(encoded)}
              theirLengths={proposerLengths}
            />
          </Step>
        </div>
        <div className="stack">
          <Step number={2} title="Choose your sequence">
            <RecordsPicker records={records} maxRecords={terms.maxRecords ?? 1} />
            <Problem error={encodingError} />
            <Notices notices={encoded?.notices} />
            <Cautions chosen={chosen} terms={terms} role="responder" theirLengths={proposerLengths} />
          </Step>
          <Step number={3} title="Decide">
            <p>
              If you accept, your browser splits the sequence into two shares and seals one for each node.
            </p>
            <Problem error={accept.submittedAt > decline.submittedAt ? accept.error : decline.error} />
            <div className="row">
              <button
                className="button primary"
                disabled={busy || !encoded}
                onClick={() =>
                  chosen && encoded && accept.mutate({ setup, encoded, title: chosen.dataset.name })
                }
              >
                Accept and compare
              </button>
              <ConfirmButton
                large
                label="Decline"
                question="Decline this invitation?"
                disabled={busy}
                onConfirm={() => decline.mutate()}
              >
                <p>The other side is told, and the link stops working.</p>
              </ConfirmButton>
            </div>
            <p className="hint">
              {!encoded && "To accept, choose a sequence that fits the terms. "}
              {expiresAt && `The invitation is open until ${formatDate(expiresAt)}.`}
            </p>
          </Step>
        </div>
      </div>
    </>
  );
}
