import type { Page } from "@playwright/test";

/** A browser tab, and what a user does on either page. */
export class Tab {
  constructor(readonly page: Page) {}

  button = (name: string) => this.page.getByRole("button", { name, exact: true });
  heading = (name: string) => this.page.getByRole("heading", { name, exact: true });
  field = (name: string) => this.page.getByRole("textbox", { name });
  number = (name: string) => this.page.getByRole("spinbutton", { name: new RegExp(`^${name}`) });
  step = (name: string) => this.page.getByRole("region", { name });
  term = (name: string) => this.page.locator("dl > div", { has: this.page.locator("dt", { hasText: name }) });
  link = (name: string) => this.page.getByRole("link", { name });
  figure = () => this.page.locator(".figure");

  async choose(name: string) {
    await this.page.getByRole("radio", { name }).check();
  }

  async tick(name: string) {
    await this.page.getByRole("checkbox", { name }).check();
  }

  async select(name: string, label: string) {
    await this.page.getByRole("combobox", { name }).selectOption({ label });
  }

  async openMoreOptions() {
    await this.page.getByText("More options").click();
  }

  async giveFile(name: string, content: string | Buffer) {
    await this.page
      .getByLabel(/^Drop a/)
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** Presses a button, and then its namesake in the question that follows. */
  async confirm(name: string) {
    await this.button(name).click();
    await this.page.getByRole("dialog").getByRole("button", { name }).click();
  }
}
