import type { Agreement, Terms } from "@client";
import { Link } from "react-router";
import { formatCount, formatNumber } from "@/lib/format";
import { Badge } from "./Badge";
import { hasManyLinks, holds, originInWords, partnerNameOf, titleOf } from "./words";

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
                <bdi>{partnerNameOf(agreement)}</bdi> · {originInWords(agreement)} · {weekInBrief(agreement)}
              </p>
            </div>
            <div className="row">
              {agreement.newLinks > 0 && <strong>{formatCount(agreement.newLinks, "new link")}</strong>}
              {agreement.lastRefusal && <strong>A query was refused</strong>}
              {hasManyLinks(agreement) && <strong>Needs your decision</strong>}
              <Badge state={agreement.state} byPartner={agreement.stoppedByPartner} />
            </div>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function weekInBrief(agreement: Agreement): string {
  const {
    partnerRecordsThisWeek = 0,
    partnerRecordsPerWeek,
    waitingPartnerRecords = 0,
    waitingOwnRecords = 0,
  } = agreement;
  const waiting = waitingPartnerRecords + waitingOwnRecords;
  const week = `${formatNumber(partnerRecordsThisWeek)} of ${formatCount(partnerRecordsPerWeek, "new record")} this week`;
  return waiting > 0 ? `${week} · ${formatNumber(waiting)} waiting` : week;
}
