import { Link } from "react-router";
import { Badge } from "@/features/agreements/Badge";
import { membersInBrief, needsDecision } from "@/features/networks/members";
import { useNetworks } from "@/features/networks/queries";
import { rosterLine } from "@/features/networks/roster";
import { termsInBrief } from "@/features/terms/words";
import { formatCount } from "@/lib/format";
import { Card } from "@/ui/Card";
import { CopyField } from "@/ui/CopyField";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";
import { useOwnEntry } from "./networking/useOwnEntry";

export function NetworksPage() {
  const { data, error } = useNetworks();
  const own = useOwnEntry();
  return (
    <>
      <PageHeading title="Networks of labs">
        Join once, and your new isolates are checked against every other member’s, every night. Both labs get
        each link.
      </PageHeading>
      <div className="starts">
        <Link className="card" to="/networks/new">
          <h2>Make a network</h2>
          <p className="muted">Set its terms, and sign the list of its members.</p>
        </Link>
        <Link className="card" to="/networks/join">
          <h2>Join a network</h2>
          <p className="muted">Check one key, read the terms, and bring one dataset.</p>
        </Link>
      </div>
      <section className="stack">
        <h2>Your networks</h2>
        <Problem error={error} />
        {data?.items.length === 0 && <p className="muted">None yet.</p>}
        <ul className="rows" aria-label="Networks">
          {data?.items.map(({ newLinks = 0, ...network }) => (
            <li key={network.id}>
              <Link to={`/networks/${network.id}`}>
                <div>
                  <strong>
                    <bdi>{network.name}</bdi>
                  </strong>
                  <p className="hint">
                    {termsInBrief(network.terms)} · {membersInBrief(network)}
                  </p>
                </div>
                <div className="row">
                  {newLinks > 0 && <strong>{formatCount(newLinks, "new link")}</strong>}
                  {network.members.some(needsDecision) && <strong>Needs your decision</strong>}
                  <Badge state={network.state} />
                </div>
              </Link>
            </li>
          ))}
        </ul>
      </section>
      {own && (
        <Card title="To get on a roster">
          <p>Send the coordinator this line, with your node’s name, key and address. It holds no secret.</p>
          <CopyField label="Your line" text={rosterLine(own)} />
        </Card>
      )}
    </>
  );
}
