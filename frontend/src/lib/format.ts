const plain = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });
const exact = new Intl.NumberFormat("en", { maximumFractionDigits: 4 });
const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const dateAndTime = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const day = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
const BYTE_UNITS = ["B", "kB", "MB", "GB", "TB", "PB"];
const LENGTHS_LISTED = 3;

export const formatNumber = (value: number) => plain.format(value).replace("-", "−");

/** A result or a threshold, which is never rounded. */
export const formatValue = (value: number) => exact.format(value).replace("-", "−");

export const plural = (noun: string) => (noun === "locus" ? "loci" : `${noun}s`);

export const formatDate = (date: Date) => dateAndTime.format(date);

export const formatDay = (date: Date) => day.format(date);

/** As a date field holds it, such as 2030-06-30, in the browser's time zone. */
export const dayOf = (date: Date) =>
  new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 10);

export const formatCount = (count: number, noun: string) =>
  `${formatNumber(count)} ${count === 1 ? noun : plural(noun)}`;

/** A tiny share is not rounded to 0%. */
export function formatShare(part: number, whole: number): string {
  const percent = (100 * part) / Math.max(whole, 1);
  return percent > 0 && percent < 0.1 ? "<0.1%" : `${formatNumber(percent)}%`;
}

export function formatBytes(bytes: number): string {
  let value = bytes;
  for (const unit of BYTE_UNITS) {
    if (value < 999.5) return `${threeDigits.format(value)} ${unit}`;
    value /= 1000;
  }
  return `${threeDigits.format(value)} EB`;
}

export function formatDuration(seconds: number): string {
  if (seconds < 1) return "under a second";
  if (seconds < 90) return formatCount(Math.round(seconds), "second");
  if (seconds < 90 * 60) return formatCount(Math.round(seconds / 60), "minute");
  return formatCount(Math.round(seconds / 360) / 10, "hour");
}

/** "1 sequence of 444 bases", "2 sequences of 10 and 12 bases", "9 sequences of 10 to 80 bases". */
export function formatLengths(lengths: number[], unit: string, record = "sequence"): string {
  const sequences = formatCount(lengths.length, record);
  if (lengths.length === 0) return sequences;
  const shortest = lengths.reduce((a, b) => Math.min(a, b));
  const longest = lengths.reduce((a, b) => Math.max(a, b));
  if (shortest === longest) return `${sequences} of ${formatCount(longest, unit)}`;
  const sizes =
    lengths.length <= LENGTHS_LISTED
      ? new Intl.ListFormat("en-GB").format(lengths.map(formatNumber))
      : `${formatNumber(shortest)} to ${formatNumber(longest)}`;
  return `${sequences} of ${sizes} ${plural(unit)}`;
}
