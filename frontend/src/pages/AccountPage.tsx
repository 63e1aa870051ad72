import { PasswordForm } from "@/features/access/PasswordForm";
import { useSession } from "@/features/access/session";
import { SignOutButton } from "@/features/access/SignOutButton";
import { Tokens } from "@/features/access/Tokens";
import { Webhooks } from "@/features/webhooks/Webhooks";
import { Card } from "@/ui/Card";
import { PageHeading } from "@/ui/PageHeading";

export function AccountPage() {
  const session = useSession();
  if (!session) return null;
  const needsLink = !session.hasPassword && !session.external;
  return (
    <>
      <PageHeading title="Your account">
        You are signed in as {session.user},{" "}
        {session.role === "administrator" ? "an administrator" : "a member"}.
      </PageHeading>
      <div className="columns">
        <div className="stack">
          {!session.external && (
            <Card title="Password">
              <PasswordForm session={session} />
            </Card>
          )}
          <Card title="This browser">
            <p className="hint">
              Running comparisons carry on after you sign out.
              {needsLink && " Without a password, you need a new sign-in link to come back."}
            </p>
            <SignOutButton />
          </Card>
        </div>
        <div className="stack">
          <Card title="API tokens">
            <p className="hint">
              A token lets a script act as you. Send it as <code>Authorization: Bearer TOKEN</code>. The{" "}
              <a href="/docs">API docs</a> list what it can do.
            </p>
            <Tokens />
          </Card>
          <Card title="Webhooks">
            <p className="hint">
              Your node posts a signed message when a comparison ends, links are found, an invitation is
              delivered, or an agreement nears its limit. It holds ids and counts alone.
            </p>
            <Webhooks />
          </Card>
        </div>
      </div>
    </>
  );
}
