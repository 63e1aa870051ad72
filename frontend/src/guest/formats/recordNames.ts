import type { NoticeList } from "./NoticeList";
import { placeOf } from "./refusal";

const MAX_TITLE_LENGTH = 200;
// GISAID's names hold the country, which may have several words.
const GISAID = /^[^\s/]+\/[^|]+\|EPI_/;

/** A name is the first word of the title, or the whole title where that word is not enough. No two are the same. */
export function chooseNames(records: { name: string; title: string }[], notices: NoticeList): string[] {
  const choices = records.map(({ name, title }) => {
    const start = Array.from(title.trim().slice(0, 2 * MAX_TITLE_LENGTH)).slice(0, MAX_TITLE_LENGTH);
    const whole = start
      .join("")
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim();
    const longer = whole.startsWith(name) ? whole : name;
    return { short: GISAID.test(longer) ? longer : name, longer };
  });
  const uses = new Map<string, number>();
  for (const { short } of choices) uses.set(short, (uses.get(short) ?? 0) + 1);
  const chosen = choices.map(({ short, longer }) => (uses.get(short) === 1 ? short : longer));
  const taken = new Set(chosen);
  const seen = new Set<string>();
  return chosen.map((given, index) => {
    let name = given;
    if (seen.has(given)) {
      while (taken.has(name)) name += `#${index + 1}`;
      taken.add(name);
      notices.addOneOf(
        "More records renamed, as their names were duplicates",
        `${placeOf(index + 1, given)}: duplicate name, renamed to ${name}.`,
      );
    }
    seen.add(given);
    return name;
  });
}
