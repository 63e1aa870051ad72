import { readFileSync } from "node:fs";
import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vitest/config";

const FONTS = ["source-sans-3", "source-serif-4", "source-code-pro"];

/** The Open Font License asks that its text travel with the fonts. */
const fontLicences: Plugin = {
  name: "font-licences",
  generateBundle() {
    for (const font of FONTS) {
      const source = readFileSync(`node_modules/@fontsource-variable/${font}/LICENSE`);
      this.emitFile({ type: "asset", fileName: `assets/${font}-LICENSE.txt`, source });
    }
  },
};

/** A guest has no account, so its page has no business with the code that holds a lab's session. */
const noSessionCode: Plugin = {
  name: "no-session-code",
  moduleParsed({ id }) {
    if (/\/src\/(api\/client\.ts|features\/access\/|app\/|pages\/)/.test(id))
      this.error(`The guests' page must not import ${id}`);
  },
};

/** `--mode guest` builds the guests' page, with relative addresses so that any host can serve it. */
export default defineConfig(({ mode }) => {
  const forGuests = mode === "guest";
  return {
    ...(forGuests && { root: "src/guest", base: "./" }),
    plugins: [react(), fontLicences, forGuests && noSessionCode],
    resolve: { tsconfigPaths: true },
    logLevel: "warn",
    build: {
      outDir: join(import.meta.dirname, "target/classes/static", forGuests ? "guest" : ""),
      emptyOutDir: true,
      // The node's content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 800,
      license: { fileName: "assets/LICENSES.txt" },
    },
    test: {
      include: ["src/**/*.test.{ts,tsx}"],
      // Loading React and the page takes longer than most files' tests, so the files share a worker.
      isolate: false,
      restoreMocks: true,
      unstubGlobals: true,
      testTimeout: 60_000,
    },
  };
});
