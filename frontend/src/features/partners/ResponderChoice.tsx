import { asKey, grouped } from "@/lib/fingerprint";
import { useKept } from "@/lib/useKept";
import { LabIdentity } from "@/ui/LabIdentity";
import { Select } from "@/ui/Select";
import { TextField } from "@/ui/TextField";
import { PartnerWarnings } from "./PartnerWarnings";
import { usePartners } from "./queries";

const ANYONE = "anyone";
const TYPED = "typed";

interface Props {
  /** An agreement is always for one key. */
  isStanding?: boolean;
  /** Reports the key as it stands, whole or not, or undefined for anyone. */
  onChange: (fingerprint: string | undefined) => void;
}

export function ResponderChoice({ isStanding, onChange }: Props) {
  const partners = usePartners().data?.items ?? [];
  const [choice, setChoice] = useKept("invitee", isStanding ? TYPED : ANYONE);
  const [typed, setTyped] = useKept("typed key", "");
  const key = choice === TYPED ? asKey(typed) : choice;
  const partner = partners.find(({ lab }) => lab.fingerprint === key);
  const known = partners
    .filter(
      ({ lab }, index) => partners.findIndex((other) => other.lab.fingerprint === lab.fingerprint) === index,
    )
    .map(({ lab }) => ({
      value: lab.fingerprint,
      label: `${lab.name} (${grouped(lab.fingerprint.slice(0, 8))}…)`,
    }));

  function update(nextChoice: string, nextTyped: string) {
    setChoice(nextChoice);
    setTyped(nextTyped);
    if (nextChoice === TYPED) onChange(asKey(nextTyped));
    else onChange(nextChoice === ANYONE ? undefined : nextChoice);
  }

  return (
    <>
      <Select
        label={isStanding ? "Who may query" : "Who may accept"}
        choices={[
          ...(isStanding ? [] : [{ value: ANYONE, label: "Whoever has the invitation" }]),
          ...known,
          { value: TYPED, label: "A lab whose key I will paste" },
        ]}
        value={choice}
        onChange={(next) => update(next, typed)}
      />
      {choice === TYPED && (
        <TextField
          label="Their key, from their “This node” page"
          autoComplete="off"
          value={typed}
          onChange={(next) => update(choice, next)}
        />
      )}
      {partner && <LabIdentity lab={partner.lab} />}
      <PartnerWarnings lab={partner?.lab} standing={partner?.standing} />
    </>
  );
}
