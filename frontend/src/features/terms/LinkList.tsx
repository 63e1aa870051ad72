import type { Agreement, Link } from "@client";
import { Link as PageLink } from "react-router";
import { formatDate, formatValue } from "@/lib/format";
import { metricOf } from "./metrics";
import { recordNumber } from "./records";
import { unitOf } from "./words";

const partnerRecordOf = ({ partnerRecordName, partnerPseudonym, partnerRecord }: Link) =>
  partnerRecordName ?? (partnerPseudonym ? `Record ${partnerPseudonym}` : recordNumber(partnerRecord));

/** The links of many comparisons and partners. */
export function LinkList({
  links,
  agreements,
}: {
  links: Link[];
  agreements: Pick<Agreement, "id" | "terms">[];
}) {
  function valueInWords(value: number, agreementId: string) {
    const terms = agreements.find(({ id }) => id === agreementId)?.terms;
    return terms && metricOf(terms).isDistance
      ? `${formatValue(value)} ${unitOf(terms, value)}`
      : formatValue(value);
  }

  return (
    <ul className="rows" aria-label="Links">
      {links.map((link) => (
        <li key={`${link.comparisonId} ${link.record} ${link.partnerRecord}`}>
          <PageLink to={`/comparisons/${link.comparisonId}`}>
            <div>
              <strong>
                <bdi>{link.recordName}</bdi> and <bdi>{partnerRecordOf(link)}</bdi>
              </strong>
              <p className="hint">
                <bdi>{link.partner.name}</bdi> · {link.cluster === undefined && "the nearest · "}
                {link.clusterName && `${link.clusterName} · `}
                {formatDate(link.foundAt)}
              </p>
            </div>
            <div className="row">
              {link.value !== undefined && <strong>{valueInWords(link.value, link.agreementId)}</strong>}
              {link.isNew && (
                <span className="state" data-state="succeeded">
                  New
                </span>
              )}
            </div>
          </PageLink>
        </li>
      ))}
    </ul>
  );
}
