import type { Helper, Policy, Security } from "@client";
import { api } from "@/api/client";
import { useGuardedForm } from "@/api/useGuardedForm";
import { LEVEL_NAMES, LEVELS } from "@/lib/security";
import { Checkbox } from "@/ui/Checkbox";
import { Choices } from "@/ui/Choices";
import { Form } from "@/ui/Form";
import { NumberField } from "@/ui/NumberField";
import { Problem } from "@/ui/Problem";
import { SubmitRow } from "@/ui/SubmitRow";
import { ASSUMPTIONS } from "./assumptions";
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

type Allowed = Record<`allows-${string}`, boolean>;

/** One entry for each field of the form, so that an edit to one leaves all others as they are stored. */
interface Fields extends Allowed, Helper {
  lowestSecurity: Security;
  helpsGuests: boolean;
  defaultBits: string;
}

const toFields = ({
  lowestSecurity,
  helpsGuests,
  excludedAssumptions = [],
  usualHelper,
  defaultLimit,
}: Policy): Fields => ({
  lowestSecurity,
  helpsGuests,
  defaultBits: String(defaultLimit?.bits ?? ""),
  ...(usualHelper ?? NO_HELPER),
  ...Object.fromEntries(
    ASSUMPTIONS.map(({ name }) => [`allows-${name}`, !excludedAssumptions.includes(name)]),
  ),
});

const toPolicy = (fields: Fields): Policy => ({
  lowestSecurity: fields.lowestSecurity,
  helpsGuests: fields.helpsGuests,
  excludedAssumptions: ASSUMPTIONS.map(({ name }) => name).filter((name) => !fields[`allows-${name}`]),
  defaultLimit: { bits: fields.defaultBits === "" ? undefined : Number(fields.defaultBits) },
  usualHelper: toHelper(fields),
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
      <fieldset className="stack">
        <legend>Assumptions that a comparison may rest on</legend>
        <p className="hint">
          Without one, the nodes choose a method that does not need it. The results are the same.
        </p>
        {ASSUMPTIONS.map(({ name, title, hint }) => (
          <Checkbox
            key={name}
            label={`Allow ${title}`}
            hint={hint}
            checked={values[`allows-${name}`] ?? false}
            onChange={(allowed) => edit({ [`allows-${name}`]: allowed })}
          />
        ))}
      </fieldset>
      <fieldset className="stack">
        <legend>Guests</legend>
        <Checkbox
          label="Help guests"
          hint="Anyone who reaches this node may use it to stand in for a browser, within its quotas. It sees their terms and lengths, but no sequence and no result."
          checked={values.helpsGuests}
          onChange={(helpsGuests) => edit({ helpsGuests })}
        />
      </fieldset>
      <fieldset className="stack">
        <legend>The usual helper</legend>
        <p className="hint">
          Filled in when someone here invites a guest. It must be a node that another organisation runs.
        </p>
        <HelperFields helper={values} onChange={(helper) => edit({ ...helper })} />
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
