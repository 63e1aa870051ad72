import type { Agreement, Lab, Link } from "@client";
import { useMemo, type CSSProperties } from "react";
import { Link as PageLink } from "react-router";
import { hueBeside } from "@/lib/fingerprint";
import { formatCount, formatDate, formatValue } from "@/lib/format";
import { useSlice } from "@/lib/useCursor";
import { Pager } from "@/ui/Pager";
import { ClusterPicture } from "./ClusterPicture";
import { mergedClusters, partnerRecordOf } from "./mergedClusters";
import { metricOf } from "./metrics";
import { unitOf } from "./words";
import "./clusters.css";

const MOST_DRAWN = 24;

interface Props {
  links: Link[];
  agreements: Pick<Agreement, "id" | "terms">[];
  own: Lab;
}

/** The links of many comparisons and partners, as clusters and as a table. */
export function MergedLinks({ links, agreements, own }: Props) {
  const { partners, pictures, newestFirst } = useMemo(() => {
    const labs = [...new Map(links.map(({ partner }) => [partner.fingerprint, partner])).values()];
    // Partners share the half of the colour wheel that begins at the first one's colour.
    const first = hueBeside(own.fingerprint, labs[0]?.fingerprint ?? own.fingerprint);
    const hues = new Map(
      labs.map(({ fingerprint }, place) => [fingerprint, first + (150 * place) / labs.length]),
    );
    return {
      partners: labs.map((lab) => ({
        lab,
        hue: hues.get(lab.fingerprint),
        count: links.filter(({ partner }) => partner.fingerprint === lab.fingerprint).length,
      })),
      pictures: mergedClusters(links, agreements, ({ partner }) => hues.get(partner.fingerprint) ?? first),
      newestFirst: links.toReversed(),
    };
  }, [links, agreements, own]);
  const { shown, pager } = useSlice(newestFirst);

  function valueInWords(value: number, agreementId: string) {
    const terms = agreements.find(({ id }) => id === agreementId)?.terms;
    return terms && metricOf(terms).isDistance
      ? `${formatValue(value)} ${unitOf(terms, value)}`
      : formatValue(value);
  }

  return (
    <div className="stack clusters">
      <ul className="row cluster-legend" aria-label="Labs">
        <li data-side="own">
          <bdi>{own.name}</bdi> (you)
        </li>
        {partners.map(({ lab, hue, count }) => (
          <li key={lab.fingerprint} data-side="their" style={{ "--their-hue": hue } as CSSProperties}>
            <bdi>{lab.name}</bdi>: {formatCount(count, "link")}
          </li>
        ))}
      </ul>
      <div className="cluster-pictures">
        {pictures.slice(0, MOST_DRAWN).map((picture, place) => (
          <ClusterPicture key={place} {...picture} />
        ))}
      </div>
      {pictures.length > MOST_DRAWN && <p className="hint">The {MOST_DRAWN} largest clusters are drawn.</p>}
      <ul className="rows" aria-label="Links">
        {shown.map((link) => (
          <li key={`${link.comparisonId} ${link.record} ${link.partnerRecord}`}>
            <PageLink to={`/comparisons/${link.comparisonId}`}>
              <div>
                <strong>
                  <bdi>{link.recordName}</bdi> and <bdi>{partnerRecordOf(link)}</bdi>
                </strong>
                <p className="hint">
                  <bdi>{link.partner.name}</bdi> ·{" "}
                  {link.cluster === undefined ? "the nearest" : `cluster ${link.cluster}`} ·{" "}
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
      <Pager of="links" {...pager} />
    </div>
  );
}
