import type { Agreement, Terms } from "@client";
import { Link } from "react-router";
import { formatCount, formatShare } from "@/lib/format";
import { Badge } from "./Badge";
import { holds, partnerNameOf, titleOf } from "./words";

export function AgreementList({
  agreements,
  termsOf,
}: {
  agreements: Agreement[];
  termsOf: (terms: Terms) => string;
}) {
  return (
    <ul className="rows" aria-label="Agreements">
      {agreements.map((agreement) => (
        <li key={agreement.id}>
          <Link to={`/agreements/${agreement.id}`}>
            <div>
              <strong>{titleOf(agreement)}</strong>
              <p className="hint">
                {termsOf(agreement.terms)} · {holds(agreement) ? "queried by" : "you query"}{" "}
                <bdi>{partnerNameOf(agreement)}</bdi> ·{" "}
                {formatShare(agreement.spentBits, agreement.limitBits)} of the limit used
              </p>
            </div>
            <div className="row">
              {agreement.newLinks > 0 && <strong>{formatCount(agreement.newLinks, "new link")}</strong>}
              <Badge state={agreement.state} byPartner={agreement.stoppedByPartner} />
            </div>
          </Link>
        </li>
      ))}
    </ul>
  );
}
