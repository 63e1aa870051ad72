import { join } from "node:path";
import { test as base, expect, type BrowserContext } from "@playwright/test";
import { DEMO_TIMEOUT_MS, withDemo, type Demo, type DemoLab } from "./demo";
import { GuestTab } from "./GuestTab";
import { LabTab } from "./LabTab";
import { RecordingProxy } from "./RecordingProxy";

/** Chromium logs every refusal, even one that the page asked for and shows. */
const isApiRefusal = (text: string, url: string) => url.includes("/api/v1/") && /status of 4\d\d/.test(text);

/** Collects uncaught errors and console errors, which include breaches of the content security policy. */
function watchForErrors(context: BrowserContext): string[] {
  const errors: string[] = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (message) => {
    if (message.type() === "error" && !isApiRefusal(message.text(), message.location().url))
      errors.push(message.text());
  });
  return errors;
}

interface Tabs {
  a: LabTab;
  b: LabTab;
  /** Another phone, with an empty browser, and all of its traffic on record. */
  newGuest: () => Promise<GuestTab>;
}

interface Shared {
  demo: Demo;
  labs: [DemoLab, DemoLab];
  /** Cookies for both labs. A sign-in link works once, so the tests share its session. */
  signedIn: Awaited<ReturnType<BrowserContext["storageState"]>>;
}

export const test = base.extend<Tabs, Shared>({
  demo: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    ({}, use, { project, workerIndex }) => withDemo(join(project.outputDir, `demo-${workerIndex}`), use),
    { scope: "worker", timeout: DEMO_TIMEOUT_MS },
  ],
  labs: [({ demo }, use) => use(demo.labs), { scope: "worker" }],
  signedIn: [
    async ({ browser, labs }, use) => {
      const context = await browser.newContext();
      const errors = watchForErrors(context);
      for (const lab of labs) {
        const page = await context.newPage();
        await page.goto(lab.signInUrl);
        await expect(page.getByRole("banner")).toContainText(lab.name);
        expect(page.url()).not.toContain("code=");
      }
      expect(errors).toEqual([]);
      const state = await context.storageState();
      await context.close();
      await use(state);
    },
    { scope: "worker" },
  ],
  storageState: ({ signedIn }, use) => use(signedIn),
  context: async ({ context }, use) => {
    const errors = watchForErrors(context);
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await use(context);
    expect(errors).toEqual([]);
  },
  a: async ({ context, labs }, use) => use(await LabTab.open(context, labs[0])),
  b: async ({ context, labs }, use) => use(await LabTab.open(context, labs[1])),
  newGuest: async ({ browser, demo }, use) => {
    const opened: { proxy: RecordingProxy; context: BrowserContext; errors: string[] }[] = [];
    await use(async () => {
      const proxy = await RecordingProxy.open([...demo.labs, demo.helper].map(({ url }) => url));
      const context = await browser.newContext({
        storageState: undefined,
        proxy: { server: proxy.address },
        viewport: { width: 360, height: 800 },
        hasTouch: true,
      });
      opened.push({ proxy, context, errors: watchForErrors(context) });
      return new GuestTab(await context.newPage(), proxy);
    });
    for (const { proxy, context } of opened) {
      await context.close();
      proxy.close();
    }
    expect(opened.flatMap(({ errors }) => errors)).toEqual([]);
  },
});
