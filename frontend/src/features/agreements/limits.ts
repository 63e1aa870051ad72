import type { Agreement, AgreementChange, NetworkChange } from "@client";
import { dayOf } from "@/lib/format";

/** One lab's own limits under an agreement, as they are typed. */
export interface Limits {
  partnerRecordsPerWeek: string;
  pauseAtLinks: string;
  /** As a date field holds it, such as 2030-06-30. */
  lastDay: string;
  /** The holder's alone, and empty for none. */
  limitBits: string;
  /** A network's alone, and empty for the node's default. */
  partnerFirstRecords: string;
}

type FirstRecords = Pick<NetworkChange, "partnerFirstRecords">;

const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

export const firstLimits = (lastDay = new Date(Date.now() + YEAR_MS)): Limits => ({
  partnerRecordsPerWeek: "1000",
  pauseAtLinks: "100",
  lastDay: dayOf(lastDay),
  limitBits: "",
  partnerFirstRecords: "",
});

export type StoredLimits = Pick<
  Agreement,
  "partnerRecordsPerWeek" | "pauseAtLinks" | "expiresAt" | "limitBits"
> &
  FirstRecords;

export const limitsOf = (agreement: StoredLimits): Limits => ({
  partnerRecordsPerWeek: String(agreement.partnerRecordsPerWeek),
  pauseAtLinks: String(agreement.pauseAtLinks),
  lastDay: dayOf(agreement.expiresAt),
  limitBits: String(agreement.limitBits ?? ""),
  partnerFirstRecords: String(agreement.partnerFirstRecords ?? ""),
});

function wholeNumber(text: string | undefined) {
  if (text === undefined) return undefined;
  return /^\d{1,15}$/.test(text) ? Number(text) : NaN;
}

const unlessEmpty = (text: string | undefined) => (text === "" ? undefined : wholeNumber(text));

/** The fields of a request for the given limits, unless one of them is empty or no whole number. */
export function limitFieldsOf(limits: Partial<Limits>): (AgreementChange & FirstRecords) | undefined {
  const fields = {
    partnerRecordsPerWeek: wholeNumber(limits.partnerRecordsPerWeek),
    pauseAtLinks: wholeNumber(limits.pauseAtLinks),
    expiresAt: limits.lastDay === undefined ? undefined : new Date(`${limits.lastDay}T23:59:59`),
    limitBits: unlessEmpty(limits.limitBits),
    partnerFirstRecords: unlessEmpty(limits.partnerFirstRecords),
  };
  return Object.values(fields).some((value) => Number.isNaN(Number(value ?? 0))) ? undefined : fields;
}
