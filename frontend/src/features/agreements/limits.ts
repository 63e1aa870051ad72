import type { Agreement, AgreementChange } from "@client";

/** One lab's own limits under an agreement, as they are typed. */
export interface Limits {
  partnerRecordsPerWeek: string;
  pauseAtLinks: string;
  /** As a date field holds it, such as 2030-06-30. */
  lastDay: string;
  /** The holder's alone, and empty for none. */
  limitBits: string;
}

const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

/** In the browser's time zone. */
const dayOf = (date: Date) =>
  new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 10);

export const firstLimits = (lastDay = new Date(Date.now() + YEAR_MS)): Limits => ({
  partnerRecordsPerWeek: "1000",
  pauseAtLinks: "100",
  lastDay: dayOf(lastDay),
  limitBits: "",
});

export type StoredLimits = Pick<
  Agreement,
  "partnerRecordsPerWeek" | "pauseAtLinks" | "expiresAt" | "limitBits"
>;

export const limitsOf = (agreement: StoredLimits): Limits => ({
  partnerRecordsPerWeek: String(agreement.partnerRecordsPerWeek),
  pauseAtLinks: String(agreement.pauseAtLinks),
  lastDay: dayOf(agreement.expiresAt),
  limitBits: String(agreement.limitBits ?? ""),
});

function wholeNumber(text: string | undefined) {
  if (text === undefined) return undefined;
  return /^\d{1,15}$/.test(text) ? Number(text) : NaN;
}

/** The fields of a request for the given limits, unless one of them is empty or no whole number. */
export function limitFieldsOf(limits: Partial<Limits>): AgreementChange | undefined {
  const fields = {
    partnerRecordsPerWeek: wholeNumber(limits.partnerRecordsPerWeek),
    pauseAtLinks: wholeNumber(limits.pauseAtLinks),
    expiresAt: limits.lastDay === undefined ? undefined : new Date(`${limits.lastDay}T23:59:59`),
    limitBits: limits.limitBits === "" ? undefined : wholeNumber(limits.limitBits),
  };
  return Object.values(fields).some((value) => Number.isNaN(Number(value ?? 0))) ? undefined : fields;
}
