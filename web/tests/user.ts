// What a user does on the page. Any test fails if the page throws, or asks another host.

import { test as base, expect, type Page } from "@playwright/test";
import { type Host, startHost } from "./host";

export class User {
  constructor(readonly page: Page) {}

  get editor() {
    return this.page.getByRole("textbox", { name: "Program", exact: true });
  }

  get prompt() {
    return this.page.getByRole("textbox", { name: "Expression to evaluate" });
  }

  get output() {
    return this.page.getByRole("log");
  }

  get tabs() {
    return this.page.getByRole("navigation", { name: "Files" }).getByRole("button");
  }

  get current() {
    return this.page.locator("[aria-current]");
  }

  async press(name: string): Promise<void> {
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  async fileMenu(item: string): Promise<void> {
    await this.press("File ▾");
    await this.press(item);
  }

  async until(status: string): Promise<void> {
    await expect(this.page.getByRole("status")).toHaveText(status);
  }

  async write(text: string): Promise<void> {
    await this.editor.click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  async upload(name: string, content: string | Buffer): Promise<void> {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
    await this.page.getByLabel("Files to open").setInputFiles(file);
  }

  async rename(name: string): Promise<void> {
    const before = await this.current.innerText();
    this.page.once("dialog", (dialog) => dialog.accept(name));
    await this.fileMenu("Rename");
    await expect(this.current).not.toHaveText(before);
  }

  /** A later visit starts from the snapshot. */
  async comeBack(): Promise<void> {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller);
    await this.page.reload();
  }

  async run(): Promise<void> {
    await this.press("Run");
    await this.until("Ready");
  }

  async enter(text: string): Promise<void> {
    await this.prompt.fill(text);
    await this.prompt.press("Enter");
  }

  /** All that an entry shows. */
  async evaluate(text: string): Promise<string> {
    await this.press("Clear");
    await this.enter(text);
    await this.until("Ready");
    return (await this.output.locator("> :not(.entry)").allInnerTexts()).join("\n").trim();
  }

  async openExample(name: string): Promise<void> {
    await this.press("Examples");
    await this.page.getByRole("dialog").getByText(name, { exact: true }).click();
  }
}

export const test = base.extend<{ host: Host; user: User }>({
  host: async ({ context }, use) => {
    const [host, faults] = [await startHost(), [] as string[]];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      const address = request.url();
      if (!address.startsWith(host.address) && !/^(blob|data):/.test(address)) faults.push(address);
    });
    await use(host);
    host.close();
    expect(faults).toEqual([]);
  },
  user: async ({ page, host }, use) => {
    await page.goto(host.address);
    await use(new User(page));
  },
});

export { expect };
