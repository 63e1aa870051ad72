import { Link, NavLink, Outlet, ScrollRestoration } from "react-router";
import { useSession } from "@/features/access/session";
import { LiveUpdates } from "@/features/comparisons/LiveUpdates";
import { LateUploads } from "@/features/datasets/LateUploads";
import { useLabTheme, useOwnLab } from "@/features/lab/ownLab";
import { LabMark } from "@/ui/LabMark";

export function Layout() {
  const { data: lab } = useOwnLab();
  const session = useSession();
  useLabTheme(lab);
  return (
    <LiveUpdates>
      <header className="banner">
        <div>
          <Link className="own-lab" to="/">
            {lab && <LabMark fingerprint={lab.fingerprint} />}
            <span>
              <small>Blindstrand</small>
              <strong>{lab?.name}</strong>
            </span>
          </Link>
          <Link className="signed-in" to="/node/account">
            <small>Signed in as</small> {session?.user}
          </Link>
          <nav aria-label="Main">
            <NavLink to="/">Comparisons</NavLink>
            <NavLink to="/propose">Propose</NavLink>
            <NavLink to="/answer">Answer</NavLink>
            <NavLink to="/agreements">Agreements</NavLink>
            <NavLink to="/networks">Networks</NavLink>
            <NavLink to="/clusters">Clusters</NavLink>
            <NavLink to="/datasets">Datasets</NavLink>
            <NavLink to="/node">This node</NavLink>
          </nav>
        </div>
      </header>
      <main className="page">
        <LateUploads />
        <Outlet />
      </main>
      <ScrollRestoration />
    </LiveUpdates>
  );
}
