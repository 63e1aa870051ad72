import type { Terms } from "@client";
import { Checkbox } from "@/ui/Checkbox";
import { canShareLinkedNames, type NameSharing } from "./nameSharing";

interface Props {
  terms: Terms;
  /** The first of the names at stake, so that nobody shares a patient's by oversight. */
  example: string | undefined;
  value: NameSharing;
  /** A network can share the linked names alone. */
  isNetwork?: boolean;
  onChange: (value: NameSharing) => void;
}

export function ShareNames({ terms, example, value, isNetwork, onChange }: Props) {
  const shown = `${example ? `, such as “${example}”,` : ""} in place of numbers`;
  const box = (names: NameSharing) => ({
    checked: value === names,
    onChange: (checked: boolean) => onChange(checked ? names : "none"),
  });
  return (
    <>
      {!isNetwork && (
        <Checkbox
          label="Share my record names"
          hint={`The other lab then sees names${shown}, once the comparison has succeeded. They may be your files’ names.`}
          {...box("all")}
        />
      )}
      {canShareLinkedNames(terms) && (
        <Checkbox
          label="Share only the names of linked records"
          hint={`${isNetwork ? "The member that a record is linked with then sees such" : "It sees those"} names${shown}. Your other records stay numbered.`}
          {...box("linked")}
        />
      )}
    </>
  );
}
