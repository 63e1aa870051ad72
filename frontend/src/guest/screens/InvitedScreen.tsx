import { useMutation, useQuery } from "@tanstack/react-query";
import { lengthsOf } from "@/guest/protocol/encode";
import type { InvitationLink } from "@/guest/protocol/links";
import { setupFromLink, type Setup } from "@/guest/protocol/setup";
import { nodeAt } from "@/guest/protocol/nodeAt";
import { useEnter, type OnEntered } from "@/guest/runs/useEnter";
import { formatDate } from "@/lib/format";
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
  const setup = useQuery({ queryKey: ["setup", link], queryFn: () => setupFromLink(link, location.origin) });
  if (setup.data) return <Invitation link={link} setup={setup.data} onEntered={onEntered} />;
  if (setup.isFetching) {
    return (
      <p className="muted" role="status">
        Asking the helper for the terms…
      </p>
    );
  }
  return (
    <>
      <MessageScreen title="This invitation cannot be used" error={setup.error}>
        Nothing about any sequence of yours has been sent.
      </MessageScreen>
      <div className="row">
        <button className="button" onClick={() => void setup.refetch()}>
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
  const decline = useMutation({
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
              <button className="button" disabled={busy} onClick={() => decline.mutate()}>
                Decline
              </button>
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
