import type { DisclosureLedger } from "@client";
import { api } from "@/api/client";
import { useGuardedForm } from "@/api/useGuardedForm";
import { formatCount } from "@/lib/format";
import { Form } from "@/ui/Form";
import { NumberField } from "@/ui/NumberField";
import { Problem } from "@/ui/Problem";
import { SubmitRow } from "@/ui/SubmitRow";
import { ledgerKey } from "./queries";

export function LimitForm({ datasetId, ledger }: { datasetId: string; ledger: DisclosureLedger }) {
  const { ownLimitBits, otherAccountsLimitBits, defaultLimitBits, revision } = ledger;
  const form = useGuardedForm({
    queryKey: ledgerKey(datasetId),
    stored: { bits: String(ownLimitBits ?? "") },
    revision,
    put: ({ bits }, ifRevision) =>
      api.disclosures.setDisclosureLimit({
        id: datasetId,
        disclosureLimit: { limitBits: bits === "" ? undefined : Number(bits), ifRevision },
      }),
  });
  return (
    <Form onSubmit={form.submit}>
      <NumberField
        label="Limit in bits"
        min={0}
        step={1}
        placeholder={ledger.limitBits === undefined ? "No limit" : "None of your own"}
        value={form.values.bits}
        onChange={(bits) => form.edit({ bits })}
      />
      <p className="hint">
        It holds for these records in all your datasets.
        {defaultLimitBits !== undefined &&
          ` Where you have set none, this node’s default of ${formatCount(defaultLimitBits, "bit")} holds.`}
        {otherAccountsLimitBits !== undefined &&
          ` Another account’s limit of ${formatCount(otherAccountsLimitBits, "bit")} holds too, and only that account can lift it.`}
      </p>
      <Problem error={form.error} />
      <SubmitRow
        label="Save the limit"
        disabled={form.isPending}
        status={form.isSaved ? "Saved." : "Nothing runs that would pass it."}
      />
    </Form>
  );
}
