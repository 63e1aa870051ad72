import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { contrastFaults, structureFaults } from "./accessibility";

/** The last width is the tests' own. */
const ON_A_DESK = [360, 1280];
export const ON_A_PHONE = [1280, 360];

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
 * Checks both widths, and accessibility in both themes, and saves pictures if SCREENSHOTS names a folder. That is slow,
 * so the quick suite leaves it out, as it does the tests tagged `@slow`.
 */
export async function checkScreen(page: Page, screen: string, widths = ON_A_DESK) {
  const folder = process.env.SCREENSHOTS;
  if (process.env.ALL_TESTS !== "1" && !folder) return;
  const save = async (look: string | number) =>
    folder && page.screenshot({ path: join(folder, `${screen}-${look}.png`), fullPage: true });

  for (const width of widths) {
    await page.setViewportSize({ width, height: 800 });
    const needed = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(needed, `width of ${screen} at ${width}`).toBeLessThanOrEqual(width);
    expect.soft(await page.evaluate(brokenWords), `words of ${screen} at ${width}`).toEqual([]);
    await save(width);
  }
  expect.soft(await structureFaults(page), `accessibility of ${screen}`).toEqual([]);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    expect.soft(await contrastFaults(page), `contrast of ${screen}, ${colorScheme}`).toEqual([]);
    if (colorScheme === "dark") await save(colorScheme);
  }
}
