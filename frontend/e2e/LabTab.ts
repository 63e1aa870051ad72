import { readFile } from "node:fs/promises";
import type { ExampleList } from "@client";
import { expect, type BrowserContext, type Page } from "@playwright/test";
import type { DemoLab } from "./demo";
import { checkScreen } from "./screens";
import { Tab } from "./Tab";

/** One lab's browser tab, and what a user does in it. */
export class LabTab extends Tab {
  private constructor(
    page: Page,
    readonly lab: DemoLab,
  ) {
    super(page);
  }

  static async open(context: BrowserContext, lab: DemoLab) {
    const page = await context.newPage();
    await page.goto(lab.url);
    return new LabTab(page, lab);
  }

  checkScreen = (screen: string) => checkScreen(this.page, screen);

  async go(name: string) {
    await this.page.getByRole("navigation").getByRole("link", { name, exact: true }).click();
  }

  /** The options of a request that a script of this lab makes. */
  asScript = () => ({ headers: { Authorization: `Bearer ${this.lab.token}` } });

  async key() {
    const reply = await this.page.request.get(`${this.lab.url}/api/v1/node`);
    return ((await reply.json()) as { fingerprint: string }).fingerprint;
  }

  async propose(question: string) {
    await this.go("Propose");
    await this.choose(question);
  }

  /** Asks only whether aligned genomes are within 5 SNPs, and leaves the further options open. */
  async askWithinFiveSnps() {
    await this.choose("Linked isolates, from genomes");
    await this.openMoreOptions();
    await this.choose("Only yes or no");
  }

  async exampleByKey(key: string) {
    const reply = await this.page.request.get(`${this.lab.url}/api/v1/examples`);
    const example = ((await reply.json()) as ExampleList).items.find((item) => item.key === key);
    if (!example) throw new Error(`The node has no example ${key}`);
    await this.example(example.name);
  }

  async example(name: string) {
    await this.choose("Examples");
    await this.page.getByRole("button", { name }).click();
  }

  async pasteText(content: string) {
    await this.choose("Paste");
    await this.tick("Plain text");
    await this.field("Text").fill(content);
    await this.button("Use this sequence").click();
  }

  async upload(name: string, content: string | Buffer) {
    await this.choose("Upload");
    await this.giveFile(name, content);
  }

  async uploadAll(files: { name: string; content: string }[]) {
    await this.choose("Upload");
    await this.page
      .getByLabel(/^Drop a/)
      .setInputFiles(
        files.map(({ name, content }) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) })),
      );
    await expect(this.button("Change")).toBeVisible();
  }

  async uploadFolder(path: string) {
    // Chromium lists a folder only for the tab in front.
    await this.page.bringToFront();
    await this.page.getByLabel("Choose a folder").setInputFiles(path);
  }

  /** As from a file manager. A script in the page cannot make a drop that holds a folder. */
  async dropFolder(path: string) {
    const zone = this.page.getByLabel(/^Drop a/);
    await zone.scrollIntoViewIfNeeded();
    const { x = 0, y = 0 } = (await zone.boundingBox()) ?? {};
    const browser = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const)
      await browser.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 20, data });
  }

  async uploadPanel(label: string, name: string, content: string) {
    await this.page
      .getByLabel(label)
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async drop(name: string, content: string) {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.content], file.name));
        return transfer;
      },
      { name, content },
    );
    await this.page.getByLabel("Drop a file").dispatchEvent("drop", { dataTransfer });
  }

  async paste(name: string, content: string) {
    await this.choose("Paste");
    await this.field("Sequence").fill(content);
    await this.field("Name").fill(name);
    await this.button("Use this sequence").click();
  }

  /** Returns the invitation as the clipboard holds it. */
  async invite(): Promise<string> {
    await this.button("Create the invitation").click();
    await this.button("Copy invitation").click();
    await expect(this.page.getByText("Copied.")).toBeVisible();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async tryToRead(invitation: string) {
    await this.go("Answer");
    await this.field("Invitation").fill(invitation);
    await this.button("Read the terms").click();
  }

  /** Waits for the terms, since they decide how a file is read. */
  async read(invitation: string) {
    await this.tryToRead(invitation);
    await expect(this.term("You learn")).toBeVisible();
  }

  /** Fills in the form for a network of the two labs. */
  async draftNetwork(name: string, other: LabTab) {
    await other.go("Networks");
    await this.go("Networks");
    await this.link("Make a network").click();
    await this.choose("Linked isolates, from genomes");
    await this.field("Members").fill(await other.field("Your line").inputValue());
    await this.button("Add your own lab").click();
    await this.field("Name of the network").fill(name);
  }

  async download(name: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    return readFile(await download.path(), "utf8");
  }
}
