import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** A wait ends as soon as the page is ready, so a long limit costs nothing and suits a slow machine. */
const WAIT_MS = 90_000;

/** The headless shell comes first, since the whole browser takes over twice the processor time. */
function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env.CHROMIUM ??
    ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
      .flatMap((name) => folders.map((folder) => join(folder, name)))
      .find((path) => existsSync(path));
  if (!found)
    throw new Error("No chromium on PATH. Install it, or set CHROMIUM to a Chromium or Chrome executable.");
  return found;
}

export default defineConfig({
  testDir: "e2e",
  outputDir: "target/e2e",
  reporter: "list",
  grepInvert: process.env.ALL_TESTS === "1" ? undefined : /@slow/,
  // One worker starts the demo's nodes once, for all tests.
  workers: 1,
  timeout: 6 * WAIT_MS,
  expect: { timeout: WAIT_MS, toPass: { timeout: WAIT_MS } },
  use: {
    actionTimeout: WAIT_MS,
    // Without a limit on frames, an animation would take a whole core.
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: findChromium(),
      // A click waits for two frames, and Chromium otherwise draws one a second in the tab that is behind.
      args: ["--disable-gpu", "--disable-quic", "--disable-frame-rate-limit"],
    },
  },
});
