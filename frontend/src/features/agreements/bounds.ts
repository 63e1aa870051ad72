/** An agreement's limit and last day, as they are typed. */
export interface Bounds {
  limit: string;
  /** As a date field holds it, such as 2030-06-30. */
  lastDay: string;
}

const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

/** In the browser's time zone. */
export const dayOf = (date: Date) =>
  new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 10);

export const firstBounds = (): Bounds => ({ limit: "", lastDay: dayOf(new Date(Date.now() + YEAR_MS)) });

export const limitOf = ({ limit }: Bounds) => (/^\d{1,15}$/.test(limit) ? Number(limit) : undefined);

/** The fields of a request, once both have been filled in. */
export function boundFieldsOf(bounds: Bounds) {
  const limitBits = limitOf(bounds);
  const expiresAt = new Date(`${bounds.lastDay}T23:59:59`);
  return limitBits === undefined || Number.isNaN(expiresAt.getTime()) ? undefined : { limitBits, expiresAt };
}
