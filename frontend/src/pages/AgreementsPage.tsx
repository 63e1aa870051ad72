import { useMemo } from "react";
import { Link } from "react-router";
import { AgreementList } from "@/features/agreements/AgreementList";
import { useAgreements } from "@/features/agreements/queries";
import { isUsed } from "@/features/agreements/words";
import { Inbox } from "@/features/inbox/Inbox";
import { linkSourcesOf } from "@/features/networks/members";
import { useNetworks } from "@/features/networks/queries";
import { termsInBrief } from "@/features/terms/words";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";
import { LinksSection, QuerySection } from "./agreeing/sections";

export function AgreementsPage() {
  const { data, error } = useAgreements();
  const agreements = data?.items ?? [];
  const networks = useNetworks().data;
  // The node lists the links of agreements and of networks as one.
  const used = useMemo(
    () => [...(data?.items.filter(isUsed) ?? []), ...(networks?.items.flatMap(linkSourcesOf) ?? [])],
    [data, networks],
  );
  return (
    <>
      <PageHeading title="Standing agreements">
        Agree once, and new isolates can be checked against a partner’s collection every night, with nobody at
        either side.
      </PageHeading>
      <Inbox />
      <div className="starts">
        <Link className="card" to="/agreements/offer">
          <h2>Offer your collection</h2>
          <p className="muted">Let one partner query it, under fixed terms and within your limits.</p>
        </Link>
        <Link className="card" to="/agreements/join">
          <h2>Join an agreement</h2>
          <p className="muted">Read a partner’s terms, in order to query their collection.</p>
        </Link>
      </div>
      <section className="stack">
        <h2>Your agreements</h2>
        <Problem error={error} />
        {data?.items.length === 0 && <p className="muted">None yet.</p>}
        <AgreementList agreements={agreements} termsOf={termsInBrief} />
      </section>
      <QuerySection agreements={agreements} />
      <LinksSection agreements={used} />
    </>
  );
}
