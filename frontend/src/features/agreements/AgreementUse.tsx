import type { Agreement } from "@client";
import { Link } from "react-router";
import { formatCount, formatDate, formatNumber } from "@/lib/format";
import { Warning } from "@/ui/Warning";
import { holds } from "./words";

/** How much of an agreement has been used. */
export function AgreementUse({ agreement }: { agreement: Agreement }) {
  const { spentBits, limitBits, records, comparisons, pairs, lastUsedAt, datasetId } = agreement;
  const { partnerRecordsPerWeek, partnerRecordsThisWeek = 0, partnerLimitPerWeek } = agreement;
  const { lastContactAt, lastRefusal, pairsLeft } = agreement;
  const offered = formatCount(records, "record");
  return (
    <>
      <Meter used={partnerRecordsThisWeek} limit={partnerRecordsPerWeek}>
        {`New records from them in the last 7 days: ${formatNumber(partnerRecordsThisWeek)} of ${formatNumber(partnerRecordsPerWeek)}`}
      </Meter>
      {limitBits !== undefined && (
        <Meter used={spentBits} limit={limitBits}>
          {`${formatNumber(spentBits)} of ${formatCount(limitBits, "bit")} used`}
        </Meter>
      )}
      <p>
        {holds(agreement) ? "You offer" : "They offer"}{" "}
        {datasetId ? <Link to={`/datasets/${datasetId}`}>{offered}</Link> : offered}, {endInWords(agreement)}.{" "}
        {partnerLimitPerWeek !== undefined &&
          `They take ${formatCount(partnerLimitPerWeek, "new record")} of yours a week. `}
        {lastUsedAt
          ? `So far: ${formatCount(pairs, "pair")} in ${formatCount(comparisons, "comparison")}, the last on ${formatDate(lastUsedAt)}.`
          : "Nothing has been compared yet."}{" "}
        {lastContactAt &&
          `The nodes last spoke on ${formatDate(lastContactAt)}${pairsLeft ? `, with ${formatCount(pairsLeft, "pair")} left` : ""}.`}
      </p>
      {lastRefusal && (
        <Warning title="The latest query was refused">
          <p>{lastRefusal.detail}</p>
        </Warning>
      )}
    </>
  );
}

const endInWords = ({ expiresAt, partnerExpiresAt }: Agreement) =>
  partnerExpiresAt && partnerExpiresAt < expiresAt
    ? `until their last day, ${formatDate(partnerExpiresAt)}`
    : `until ${formatDate(expiresAt)}`;

function Meter({ used, limit, children }: { used: number; limit: number; children: string }) {
  return (
    <label className="field">
      {children}
      <meter className="wide" value={used} max={Math.max(limit, 1)} high={0.8 * limit} optimum={0} />
    </label>
  );
}
