import { Link, NavLink, Outlet, ScrollRestoration } from "react-router";
import { LiveUpdates } from "@/features/comparisons/LiveUpdates";
import { useLabTheme, useOwnLab } from "@/features/lab/ownLab";
import { LabMark } from "@/ui/LabMark";

export function Layout() {
  const { data: lab } = useOwnLab();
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
          <nav aria-label="Main">
            <NavLink to="/">Comparisons</NavLink>
            <NavLink to="/propose">Propose</NavLink>
            <NavLink to="/answer">Answer</NavLink>
            <NavLink to="/datasets">Datasets</NavLink>
            <NavLink to="/node">This node</NavLink>
          </nav>
        </div>
      </header>
      <main className="page">
        <Outlet />
      </main>
      <ScrollRestoration />
    </LiveUpdates>
  );
}
