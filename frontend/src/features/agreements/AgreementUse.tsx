import type { Agreement } from "@client";
import { useState } from "react";
import { Link } from "react-router";
import { formatCount, formatDate, formatNumber } from "@/lib/format";
import { ConfirmButton } from "@/ui/ConfirmButton";
import { Form } from "@/ui/Form";
import { Problem } from "@/ui/Problem";
import { SubmitRow } from "@/ui/SubmitRow";
import { BoundFields } from "./BoundFields";
import { boundFieldsOf, dayOf } from "./bounds";
import { useMoveBounds, useStop } from "./queries";
import { holds } from "./words";

/** How much of an agreement has been used, and the ways to stop it. */
export function AgreementUse({ agreement }: { agreement: Agreement }) {
  const { id, state, spentBits, limitBits, records, comparisons, pairs, lastUsedAt, expiresAt, datasetId } =
    agreement;
  const stop = useStop(id);
  const isPausedHere = state === "paused" && !agreement.stoppedByPartner;
  const offered = formatCount(records, "record");
  return (
    <>
      <label className="field">
        {formatNumber(spentBits)} of {formatCount(limitBits, "bit")} used
        <meter
          className="wide"
          value={spentBits}
          max={Math.max(limitBits, 1)}
          high={0.8 * limitBits}
          optimum={0}
        />
      </label>
      <p>
        {holds(agreement) ? "You offer" : "They offer"}{" "}
        {datasetId ? <Link to={`/datasets/${datasetId}`}>{offered}</Link> : offered}, until{" "}
        {formatDate(expiresAt)}.{" "}
        {lastUsedAt
          ? `So far: ${formatCount(pairs, "pair")} in ${formatCount(comparisons, "comparison")}, the last on ${formatDate(lastUsedAt)}.`
          : "Nothing has been compared yet."}
      </p>
      <Problem error={stop.error} />
      {state !== "revoked" && (
        <>
          <div className="row">
            <button
              className="button small"
              disabled={stop.isPending}
              onClick={() => stop.mutate(isPausedHere ? "resume" : "pause")}
            >
              {isPausedHere ? "Resume" : "Pause"}
            </button>
            <ConfirmButton
              label="Revoke"
              question="Revoke this agreement?"
              disabled={stop.isPending}
              onConfirm={() => stop.mutate("revoke")}
            >
              <p>Its running comparisons stop, and it cannot be used again. Results stay.</p>
            </ConfirmButton>
          </div>
          {holds(agreement) && <BoundsForm agreement={agreement} />}
        </>
      )}
    </>
  );
}

function BoundsForm({ agreement: { id, limitBits, expiresAt } }: { agreement: Agreement }) {
  const [first, setFirst] = useState({ limit: String(limitBits), lastDay: dayOf(expiresAt) });
  const [bounds, setBounds] = useState(first);
  const move = useMoveBounds(id);
  const fields = boundFieldsOf(bounds);
  // Only what was edited here is sent, so that a change from another tab stays.
  const change = fields && {
    ...(bounds.limit !== first.limit && { limitBits: fields.limitBits }),
    ...(bounds.lastDay !== first.lastDay && { expiresAt: fields.expiresAt }),
  };
  return (
    <details className="fold">
      <summary>Move the limit or the last day</summary>
      <Form onSubmit={() => change && move.mutate(change, { onSuccess: () => setFirst(bounds) })}>
        <BoundFields bounds={bounds} onChange={setBounds} />
        <Problem error={move.error} />
        <SubmitRow
          label="Save"
          disabled={!change || move.isPending}
          status={move.isSuccess ? "Saved." : ""}
        />
      </Form>
    </details>
  );
}
