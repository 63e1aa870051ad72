import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { api } from "@/api/client";
import { useChange } from "@/api/useChange";
import { formatDate } from "@/lib/format";
import { Card } from "@/ui/Card";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { Problem } from "@/ui/Problem";

const INBOX = ["inbox"];
const POLL_MS = 30_000;

/** It takes no room while it is empty. */
export function Inbox() {
  const { data } = useQuery({
    queryKey: INBOX,
    queryFn: () => api.inbox.listInbox(),
    refetchInterval: POLL_MS,
    gcTime: 0,
  });
  const dismiss = useChange(INBOX, (id: string) => api.inbox.dismissInvitation({ id }));
  if (!data?.items.length) return null;
  return (
    <Card title="Waiting for your answer">
      <Problem error={dismiss.error} />
      <ul className="rows" aria-label="Inbox">
        {data.items.map(({ id, sender, isAgreement, invitation, receivedAt }) => (
          <li key={id}>
            <div>
              <strong>
                <bdi>{sender.name}</bdi>{" "}
                {isAgreement ? "offers a standing agreement" : "proposes a comparison"}
              </strong>
              <p className="hint">Delivered on {formatDate(receivedAt)}</p>
            </div>
            <div className="row">
              <Link
                className="button small primary"
                to={isAgreement ? "/agreements/join" : "/answer"}
                state={{ invitation }}
              >
                Read the terms
              </Link>
              <ConfirmButton
                label="Dismiss"
                question="Dismiss this invitation?"
                onConfirm={() => dismiss.mutate(id)}
              >
                <p>It leaves the inbox of your whole lab. The other lab is not told.</p>
              </ConfirmButton>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
