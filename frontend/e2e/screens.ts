import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import axeCore from "axe-core";

interface Look {
  look: string;
  colorScheme: "light" | "dark";
  width: number;
  rules: { runOnly?: string[] } | null;
}

/** Only colours change in the dark, so only their contrast is judged again. The last look is the tests' own. */
const looksAt = (width: number, other: Pick<Look, "look" | "width">): Look[] => [
  { ...other, colorScheme: "light", rules: null },
  { look: "dark", colorScheme: "dark", width, rules: { runOnly: ["color-contrast"] } },
  { look: "light", colorScheme: "light", width, rules: {} },
];

const ON_A_DESK = looksAt(1280, { look: "narrow", width: 360 });
export const ON_A_PHONE = looksAt(360, { look: "wide", width: 1280 });

declare const axe: typeof axeCore;

async function violations(page: Page, options: { runOnly?: string[] }) {
  // Loading axe takes about as long as running it, so a tab gets it once.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeCore.source);
  return page.evaluate(async (chosen) => {
    const found = await axe.run({ ...chosen, preload: false, resultTypes: ["violations"] });
    return found.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary = "" }) => `${id}: ${html} ${failureSummary}`),
    );
  }, options);
}

/** The ordinary words that a narrow column has cut in two. Keys, links and long names may break anywhere. */
function brokenWords(): string[] {
  const broken: string[] = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.parentElement?.closest("code, pre, textarea, .visually-hidden, .heat-sheet")) continue;
    for (const { 0: word, index } of (text.textContent ?? "").matchAll(
      /(?<!\S)[\p{L}\d,]{2,14}(?=[.:;?]?(\s|$))/gu,
    )) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set(Array.from(range.getClientRects(), ({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}

/**
 * Checks width and accessibility in each look, and saves pictures if SCREENSHOTS names a folder. That takes seconds
 * for each screen, so the quick suite leaves it out, as it does the tests tagged `@slow`.
 */
export async function checkScreen(page: Page, screen: string, looks = ON_A_DESK) {
  const folder = process.env.SCREENSHOTS;
  if (process.env.ALL_TESTS !== "1" && !folder) return;
  for (const { look, colorScheme, width, rules } of looks) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const needed = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(needed, `width of ${screen}, ${look}`).toBeLessThanOrEqual(width);
    expect.soft(await page.evaluate(brokenWords), `words of ${screen}, ${look}`).toEqual([]);
    if (rules) expect.soft(await violations(page, rules), `accessibility of ${screen}, ${look}`).toEqual([]);
    if (folder) await page.screenshot({ path: join(folder, `${screen}-${look}.png`), fullPage: true });
  }
}
