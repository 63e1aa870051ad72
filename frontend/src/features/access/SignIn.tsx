import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { Link, Navigate, useNavigate, useSearchParams } from "react-router";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";
import { providerRefusal } from "./providerRefusal";
import { sessionQuery, useSignIn } from "./session";
import { SignedOut } from "./SignedOut";

/** Where a sign-in link lands, and a failed OIDC sign-in. A link's code is sent once and taken out of the address bar. */
export function SignIn() {
  const [params, setParams] = useSearchParams();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const code = params.get("code");
  const sent = useRef<string>(null);
  const signIn = useSignIn();
  const {
    mutate,
    data: held,
    error,
    isPending,
  } = useMutation({
    gcTime: 0,
    mutationFn: async (code: string) => {
      const session = await queryClient.query(sessionQuery);
      if (session) return { code, user: session.user };
      await signIn.mutateAsync({ code });
      return null;
    },
  });

  useEffect(() => {
    if (code && code !== sent.current) mutate(code);
    sent.current = code;
    if (code) setParams({}, { replace: true });
  }, [code, mutate, setParams]);

  if (code || isPending)
    return (
      <p className="visually-hidden" role="status">
        Signing in…
      </p>
    );
  if (held) return <AlreadySignedIn {...held} />;
  const problem = providerRefusal(params.get("error")) ?? error;
  if (!problem) return <Navigate to="/" replace />;
  return <SignedOut error={problem} onSignedIn={() => void navigate("/", { replace: true })} />;
}

/** An administrator who tries out a member's link would otherwise become that member, and use the link up. */
function AlreadySignedIn({ code, user }: { code: string; user: string }) {
  const signIn = useSignIn();
  if (signIn.isSuccess) return <Navigate to="/" replace />;
  return (
    <main className="signed-out stack">
      <p className="wordmark">Blindstrand</p>
      <div className="card stack">
        <PageHeading title="You are already signed in" />
        <p>
          This browser is signed in as <strong>{user}</strong>. The link signs it in as whoever the link was
          made for, and works only once. If it is for someone else, send it to them unused.
        </p>
        <Problem error={signIn.error} />
        <Link className="button primary" to="/" replace>
          Stay signed in as {user}
        </Link>
        <button className="button" disabled={signIn.isPending} onClick={() => signIn.mutate({ code })}>
          Use the link
        </button>
      </div>
    </main>
  );
}
