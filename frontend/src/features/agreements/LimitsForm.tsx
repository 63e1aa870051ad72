import type { AgreementChange } from "@client";
import type { UseMutationResult } from "@tanstack/react-query";
import { useState } from "react";
import { Form } from "@/ui/Form";
import { Problem } from "@/ui/Problem";
import { SubmitRow } from "@/ui/SubmitRow";
import { LimitFields } from "./LimitFields";
import { limitFieldsOf, limitsOf, type Limits, type StoredLimits } from "./limits";

interface Props {
  stored: StoredLimits;
  takesBits?: boolean;
  isNetwork?: boolean;
  move: Pick<
    UseMutationResult<unknown, Error, AgreementChange>,
    "mutate" | "reset" | "error" | "isPending" | "isSuccess"
  >;
}

export function LimitsForm({ stored, takesBits, isNetwork, move }: Props) {
  // Only what was edited here is sent, so that a change from another tab stays.
  const [edits, setEdits] = useState<Partial<Limits>>({});
  const hasBits = stored.limitBits !== undefined;
  const removesLimit = (hasBits && edits.limitBits === "") || edits.partnerFirstRecords === "";
  const change = removesLimit ? undefined : limitFieldsOf(edits);
  const bitsHint = hasBits ? "A limit that is set can be moved, but not removed." : "";

  function edit(next: Partial<Limits>) {
    setEdits({ ...edits, ...next });
    move.reset();
  }

  return (
    <details className="fold">
      <summary>Move your limits</summary>
      <Form onSubmit={() => change && move.mutate(change, { onSuccess: () => setEdits({}) })}>
        <LimitFields
          limits={{ ...limitsOf(stored), ...edits }}
          bitsHint={takesBits ? bitsHint : undefined}
          isNetwork={isNetwork}
          onChange={edit}
        />
        <Problem error={move.error} />
        <SubmitRow
          label="Save"
          disabled={!change || Object.keys(edits).length === 0 || move.isPending}
          status={move.isSuccess ? "Saved." : ""}
        />
      </Form>
    </details>
  );
}
