import type { ClusterMember } from "@client";
import { valueIn } from "@/lib/columns";
import { isDate } from "./epiCurve";

/** A partner's record has its name only if the partner shares it. */
export const nameOf = ({ name, pseudonym, id }: ClusterMember) => name ?? `Record ${pseudonym ?? id}`;

/** Four digits alone may be a sequence type, so some value must have a month. */
export function holdsDates(members: ClusterMember[], column: string): boolean {
  const values = members.flatMap((member) => valueIn(member, column) ?? []);
  return values.every(isDate) && values.some((value) => value.includes("-"));
}

export const matches = (member: ClusterMember, search: string) =>
  [nameOf(member), member.lab, ...Object.values(member.metadata ?? {})].some((text) =>
    text.toLowerCase().includes(search.trim().toLowerCase()),
  );
