import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";
import type axeCore from "axe-core";

declare const axe: typeof axeCore;

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** The looks of text that axe has found legible, on any screen. */
const legible = new Set<string>();

const inWords = (violations: axeCore.Result[]) =>
  violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary = "" }) => `${id}: ${html} ${failureSummary}`),
  );

/** Loading axe takes about as long as running it, so a tab gets it once. */
async function load(page: Page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
}

/** All of axe's rules but contrast. */
export async function structureFaults(page: Page) {
  await load(page);
  return inWords(
    await page.evaluate(async () => {
      const rules = { "color-contrast": { enabled: false } };
      return (await axe.run({ rules, preload: false, resultTypes: ["violations"] })).violations;
    }),
  );
}

/** Contrast is axe's slowest rule, so it judges only text whose size and colours have not passed yet. */
export async function contrastFaults(page: Page) {
  await load(page);
  const { violations, passed } = await page.evaluate(
    async (known) => {
      function behind(element: Element | null): string {
        if (!element) return "";
        const { backgroundColor, opacity } = getComputedStyle(element);
        const isClear = backgroundColor === "rgba(0, 0, 0, 0)" && opacity === "1";
        return (isClear ? "" : `${backgroundColor} ${opacity} `) + behind(element.parentElement);
      }

      function lookOf(element: Element) {
        const { color, fontSize, fontWeight } = getComputedStyle(element);
        return `${color} ${fontSize} ${fontWeight} on ${behind(element)}`;
      }

      const hasText = (element: Element) =>
        element.matches("input:not([type=radio], [type=checkbox], [type=file]), select, textarea") ||
        [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      const fresh = [
        ...document.querySelectorAll("body :not(svg *, :disabled, [aria-disabled=true])"),
      ].filter(
        (element) => hasText(element) && element.checkVisibility() && !known.includes(lookOf(element)),
      );
      if (fresh.length === 0) return { violations: [], passed: [] };
      const found = await axe.run(fresh, { runOnly: ["color-contrast"], preload: false, elementRef: true });
      const elements = found.passes.flatMap(({ nodes }) => nodes.flatMap(({ element }) => element ?? []));
      return { violations: found.violations, passed: elements.map(lookOf) };
    },
    [...legible],
  );
  for (const look of passed) legible.add(look);
  return inWords(violations);
}
