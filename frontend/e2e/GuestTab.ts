import type { Page } from "@playwright/test";
import type { Demo } from "./demo";
import { checkScreen, ON_A_PHONE } from "./screens";
import { Tab } from "./Tab";
import { OTHER_HOST, type RecordingProxy } from "./RecordingProxy";

/** A guest's tab, on a phone. */
export class GuestTab extends Tab {
  constructor(
    page: Page,
    readonly proxy: RecordingProxy,
  ) {
    super(page);
  }

  checkScreen = (screen: string) => checkScreen(this.page, screen, ON_A_PHONE);
  problem = () => this.page.getByRole("alert");

  /** Closes this tab, and opens an empty one in the same browser. */
  async reopened() {
    const context = this.page.context();
    await this.page.close();
    return new GuestTab(await context.newPage(), this.proxy);
  }

  async accept(link: string, sequence: string) {
    await this.page.goto(link);
    await this.giveFile("isolate.fasta", `>isolate\n${sequence}\n`);
    await this.button("Accept and compare").click();
  }

  /** Returns the link for the other guest. */
  async propose({ helper, labs }: Demo, sequence: string) {
    await this.page.goto(OTHER_HOST);
    await this.nameHelpers(helper.url, labs[1].url);
    await this.paste(sequence);
    await this.button("Review the terms").click();
    await this.button("Agree and create the link").click();
    return this.field("Invitation link").inputValue();
  }

  async paste(sequence: string) {
    await this.page.getByText("Paste it instead").click();
    await this.field("Sequence").fill(sequence);
    await this.button("Use this sequence").click();
  }

  async nameHelpers(own: string, other: string) {
    await this.field("Your helper’s address").fill(own);
    await this.field("The other guest’s helper’s address").fill(other);
    await this.button("Check the helpers").click();
  }
}
