import type { Policy, Security } from "@client";
import { api } from "@/api/client";
import { useGuardedForm } from "@/api/useGuardedForm";
import { LEVEL_NAMES, LEVELS } from "@/lib/security";
import { Checkbox } from "@/ui/Checkbox";
import { Choices } from "@/ui/Choices";
import { Form } from "@/ui/Form";
import { NumberField } from "@/ui/NumberField";
import { Problem } from "@/ui/Problem";
import { SubmitRow } from "@/ui/SubmitRow";
import { hasValidKey, lacksAddress, NO_HELPER, toHelper } from "./helper";
import { HelperFields } from "./HelperFields";
import { policyInWords } from "./policyInWords";
import { POLICY } from "./queries";

const EFFECTS: Record<Security, string> = {
  "semi-honest": "Any level may be used.",
  covert: "Cheating must at least risk being caught.",
  malicious: "Cheating must gain nothing.",
};
const CHOICES = LEVELS.map((level) => ({ value: level, label: LEVEL_NAMES[level], hint: EFFECTS[level] }));

/** One entry for each field of the form, so that an edit to one leaves all others as they are stored. */
const toFields = ({
  lowestSecurity,
  helpsGuests,
  silentTransfers = true,
  usualHelper,
  defaultLimit,
}: Policy) => ({
  lowestSecurity,
  helpsGuests,
  silentTransfers,
  defaultBits: String(defaultLimit?.bits ?? ""),
  ...(usualHelper ?? NO_HELPER),
});

type Fields = ReturnType<typeof toFields>;

const toPolicy = ({
  lowestSecurity,
  helpsGuests,
  silentTransfers,
  defaultBits,
  ...helper
}: Fields): Policy => ({
  lowestSecurity,
  helpsGuests,
  silentTransfers,
  defaultLimit: { bits: defaultBits === "" ? undefined : Number(defaultBits) },
  usualHelper: toHelper(helper),
});

export function PolicyForm({ stored }: { stored: Policy }) {
  const { values, edit, ...form } = useGuardedForm({
    queryKey: POLICY,
    stored: toFields(stored),
    revision: stored.revision,
    put: (fields, ifRevision) => api.policy.setPolicy({ policy: { ...toPolicy(fields), ifRevision } }),
  });

  return (
    <Form onSubmit={form.submit}>
      <Choices
        legend="The lowest security level that this node accepts"
        choices={CHOICES}
        value={values.lowestSecurity}
        onChange={(lowestSecurity) => edit({ lowestSecurity })}
      />
      <NumberField
        label="Default disclosure limit in bits"
        min={0}
        step={1}
        placeholder="No limit"
        value={values.defaultBits}
        onChange={(defaultBits) => edit({ defaultBits })}
      />
      <p className="hint">It holds for every dataset whose owner has set no limit.</p>
      <Checkbox
        label="Allow silent transfers"
        hint="They save most of the traffic of collections, and assume that learning parity with noise is hard."
        checked={values.silentTransfers}
        onChange={(silentTransfers) => edit({ silentTransfers })}
      />
      <Checkbox
        label="Help guests"
        hint="Anyone who reaches this node may use it to stand in for a browser, within its quotas. It sees their terms and lengths, but no sequence and no result."
        checked={values.helpsGuests}
        onChange={(helpsGuests) => edit({ helpsGuests })}
      />
      <fieldset className="stack">
        <legend>The usual helper</legend>
        <p className="hint">
          Filled in when someone here invites a guest. It must be a node that another organisation runs.
        </p>
        <HelperFields helper={values} onChange={edit} />
      </fieldset>
      <Problem error={form.error} />
      {form.isStale && <p>{policyInWords(stored)} The form shows that policy with your changes.</p>}
      <SubmitRow
        primary
        label="Save the policy"
        disabled={form.isPending || lacksAddress(values) || !hasValidKey(toHelper(values))}
        status={form.isSaved ? "Saved." : ""}
      />
    </Form>
  );
}
