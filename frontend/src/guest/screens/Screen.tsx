import type { GuestRun } from "@client";
import { useEffect, useState } from "react";
import { readInvitationLink, readReturnLink, type ReturnLink } from "@/guest/protocol/links";
import { keep, savedRun } from "@/guest/runs/saved";
import { tryCatch } from "@/lib/tryCatch";
import { MessageScreen } from "./MessageScreen";
import { InvitedScreen } from "./InvitedScreen";
import { RunScreen } from "./RunScreen";
import { StartScreen } from "./StartScreen";

/** The reply to an entry is kept for the next screen, which then need not ask again. */
let entered: { id: string; run?: GuestRun } | undefined;

/** The address bar then holds no secret, for anyone to copy by mistake. */
const showSaved = (id: string) => location.replace(`#saved=${id}`);

function onEntered(id: string, run?: GuestRun) {
  entered = { id, run };
  showSaved(id);
}

function forgetEntered() {
  entered = undefined;
}

function Returning({ link }: { link: ReturnLink }) {
  useEffect(() => showSaved(keep(link)), [link]);
  return null;
}

function Saved({ id }: { id: string }) {
  const [{ saved, first }] = useState({
    saved: savedRun(id),
    first: entered?.id === id ? entered.run : undefined,
  });
  useEffect(forgetEntered, []);
  if (saved) return <RunScreen saved={saved} first={first} />;
  return (
    <MessageScreen title="This browser does not have that comparison">
      Open it in the browser that started it, or by its return link.
    </MessageScreen>
  );
}

/** Chooses the screen by the address's fragment, which no server sees. */
export function Screen({ fragment }: { fragment: string }) {
  // Browsers offer WebCrypto only to a page that came over HTTPS.
  if (!("subtle" in crypto) || !isSecureContext) {
    return (
      <MessageScreen title="This page cannot encrypt here">
        Your browser offers its cryptography (WebCrypto) only to pages with an https:// address, so nothing
        can be compared. Ask for a link that starts with https://.
      </MessageScreen>
    );
  }
  const fields = new URLSearchParams(fragment);
  const id = fields.get("saved");
  if (id !== null) return <Saved id={id} />;
  if (fragment === "" || fragment === "start") return <StartScreen onEntered={onEntered} />;
  const { value: link, error } = tryCatch(() =>
    fields.has("resume") ? readReturnLink(fragment) : readInvitationLink(fragment),
  );
  if (!link) return <MessageScreen title="This link cannot be used" error={error} />;
  return "resume" in link ? <Returning link={link} /> : <InvitedScreen link={link} onEntered={onEntered} />;
}
