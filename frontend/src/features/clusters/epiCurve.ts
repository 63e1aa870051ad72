import type { ClusterMember } from "@client";
import { utcDay, utcMonday, utcMonth, utcYear } from "d3-time";

const inWords = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat("en-GB", { ...options, year: "numeric", timeZone: "UTC" });

/** `letters` is the length of an ISO date that is exact enough for the period. */
const YEAR = { name: "year", interval: utcYear, letters: 4, format: inWords({}) };
const PERIODS = [
  { name: "day", interval: utcDay, letters: 10, format: inWords({ day: "numeric", month: "short" }) },
  { name: "week", interval: utcMonday, letters: 10, format: inWords({ day: "numeric", month: "short" }) },
  { name: "month", interval: utcMonth, letters: 7, format: inWords({ month: "short" }) },
  YEAR,
];

export const isDate = (text: string) => /^\d{4}(-\d\d){0,2}$/.test(text) && !Number.isNaN(Date.parse(text));

/** An ISO day, month or year, as exact as it is and no more. */
export function dateInWords(date: string): string {
  const period = PERIODS.find(({ letters }) => letters === date.length);
  return period && isDate(date) ? period.format.format(new Date(date)) : date;
}

/**
 * Counts the members by the shortest period that gives few enough bars, and that most dates are exact enough for.
 * A date that is less exact is left out, since the first of its month or year would be a guess.
 */
export function epiCurve(
  members: ClusterMember[],
  dateOf: (member: ClusterMember) => string | undefined,
  mostBars: number,
) {
  const dated = members
    .map((member) => ({ member, date: dateOf(member) ?? "" }))
    .filter(({ date }) => isDate(date))
    .sort((one, other) => one.date.localeCompare(other.date));

  function countBy(period: typeof YEAR) {
    const exact = dated.filter(({ date }) => date.length >= period.letters);
    const [first, last] = [exact[0], exact.at(-1)].map((end) => new Date(end?.date ?? NaN)) as [Date, Date];
    return { period, exact, first, count: period.interval.count(first, last) + 1 };
  }

  if (dated.length === 0) return undefined;
  const { period, exact, first, count } =
    PERIODS.map(countBy).find((tried) => tried.count <= mostBars && 2 * tried.exact.length > dated.length) ??
    countBy(YEAR);
  const bars = Array.from({ length: count }, (_, place) => ({
    title: period.format.format(period.interval.offset(period.interval.floor(first), place)),
    members: [] as ClusterMember[],
  }));
  for (const { member, date } of exact)
    bars[period.interval.count(first, new Date(date))]?.members.push(member);
  return {
    period: period.name,
    bars,
    undated: members.length - dated.length,
    inexact: dated.length - exact.length,
  };
}
