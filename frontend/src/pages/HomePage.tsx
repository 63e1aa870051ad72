import { Link } from "react-router";
import { PasswordOffer } from "@/features/access/PasswordOffer";
import { ComparisonList } from "@/features/comparisons/ComparisonList";
import { Inbox } from "@/features/inbox/Inbox";
import { resultInBrief } from "@/features/terms/resultInBrief";
import { termsInBrief } from "@/features/terms/words";
import { PageHeading } from "@/ui/PageHeading";

export function HomePage() {
  return (
    <>
      <PageHeading title="Compare sequences without sharing them">
        You and another lab learn exactly how alike your sequences are. Yours stays on your node, and theirs
        on theirs.
      </PageHeading>
      <PasswordOffer />
      <Inbox />
      <div className="starts">
        <Link className="card" to="/propose">
          <h2>Propose a comparison</h2>
          <p className="muted">Choose a sequence, set the terms and get an invitation to send.</p>
        </Link>
        <Link className="card" to="/answer">
          <h2>Answer an invitation</h2>
          <p className="muted">Read what each lab would learn, then accept or decline.</p>
        </Link>
      </div>
      <section className="stack">
        <h2>Your comparisons</h2>
        <ComparisonList termsOf={termsInBrief} resultOf={resultInBrief} />
      </section>
    </>
  );
}
