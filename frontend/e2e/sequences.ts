import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const EXAMPLES = join(import.meta.dirname, "../../backend/node/src/main/resources/examples");

/** Made-up DNA that is the same on every run. */
export function randomDna(length: number, seed: number): string {
  let state = seed;
  return Array.from({ length }, () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return "ACGT".charAt(state >>> 30);
  }).join("");
}

/** The API never returns symbols, so the oracle reads the file that the node ships. */
export function exampleBases(key: string): string {
  const file = readdirSync(EXAMPLES).find((name) => name.startsWith(`${key}.`));
  if (!file) throw new Error(`No file for the example ${key} in ${EXAMPLES}`);
  return readFileSync(join(EXAMPLES, file), "utf8")
    .replace(/^>.*|\s/gm, "")
    .toUpperCase();
}
