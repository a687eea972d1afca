import { readFileSync } from "node:fs";
import { expect, test, User } from "./user";

test("what is typed outlives a reload and a crash", async ({ user, page, context, host }) => {
  await user.write("'first");
  await page.reload();
  await expect(user.editor).toHaveText("'first");
  await user.fileMenu("New");
  await page.keyboard.type("'second");
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  const again = new User(await context.newPage());
  await again.page.goto(host.address);
  await expect(again.tabs).toHaveText(["untitled.scm", "welcome.scm"]);
  await expect(again.editor).toHaveText("'second");
});

test("two tabs share the files, and undo nothing of each other's", async ({
  user,
  context,
  host,
}) => {
  const other = new User(await context.newPage());
  await other.page.goto(host.address);
  await user.write("'one");
  await expect(other.editor).toHaveText("'one");
  await other.editor.press("ControlOrMeta+z");
  await expect(other.editor).toHaveText("'one");
  await other.upload("more.scm", "'two");
  await expect(user.tabs).toHaveCount(2);

  // A tab that was asleep has missed a change.
  const missed = JSON.stringify({ version: 1, text: "'missed" });
  await user.page.evaluate(
    (item) => localStorage.setItem("simply-poker:file:welcome.scm", item),
    missed,
  );
  await user.write("'three");
  await user.press("welcome from another tab.scm");
  await expect(user.editor).toHaveText("'missed");
});

test("version 1 opens, and a later one is left alone", async ({ user, page }) => {
  const items = { "old.scm": '{"version":1,"text":"(old)"}', "new.scm": '{"version":2}' };
  await page.evaluate((all) => {
    for (const [name, item] of Object.entries(all))
      localStorage.setItem(`simply-poker:file:${name}`, item);
  }, items);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("cannot read new.scm");
  await user.press("old.scm");
  await expect(user.editor).toHaveText("(old)");
  await user.upload("new.scm", "1");
  await expect(user.tabs).toHaveText(["new-2.scm", "old.scm", "welcome.scm"]);
});

test("files come from disk, go to it, and are renamed and deleted", async ({ user, page }) => {
  await user.upload("mine.scm", "\ufeff(é)\r\n(b)");
  await expect(user.editor).toContainText("(b)");
  page.once("dialog", (dialog) => dialog.accept("a/b"));
  await user.fileMenu("Rename");
  const saving = page.waitForEvent("download");
  await user.fileMenu("Save to disk");
  expect((await saving).suggestedFilename()).toBe("a-b.scm");
  expect(readFileSync(await (await saving).path(), "utf8")).toBe("(é)\n(b)");
  page.once("dialog", (dialog) => dialog.accept());
  await user.fileMenu("Delete");
  await user.upload("wide.scm", Buffer.from("\ufeff(a)", "utf16le"));
  await expect(page.getByRole("alert")).toContainText("wide.scm is not UTF-8 text");
  await page.reload();
  await expect(user.tabs).toHaveText(["welcome.scm"]);
});

test("full storage is reported, until there is room", async ({ user, page }) => {
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await user.write("(long enough) ".repeat(100));
  await expect(page.getByRole("alert")).toContainText("storage is full or blocked");
  await user.write("1");
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("blocked storage is reported, and the page still works", async ({ page, host }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await page.goto(host.address);
  await expect(page.getByRole("alert")).toContainText("storage is full or blocked");
  expect(await new User(page).evaluate("(+ 1 2)")).toBe("3");
});

test("a link neither runs its program nor replaces a file", async ({ user, page }) => {
  await user.write('(show "<b>é♠</b>")');
  await user.press("Share");
  await expect(page.getByRole("dialog")).toBeVisible();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await user.press("Close");
  await user.write("'mine");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(user.editor).toHaveText('(show "<b>é♠</b>")');
  await user.until("Ready");
  await expect(user.output).toBeEmpty();
  await user.press("welcome.scm");
  await expect(user.editor).toHaveText("'mine");
  await page.goto(link.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("This link cannot be read.");
});

test("it works offline, and a new release replaces the old", async ({ user, page, host }) => {
  const releasesKept = () =>
    page.evaluate(async () => (await caches.keys()).map((name) => name.slice(-12)));
  const visitOffline = async () => {
    host.isDown = true;
    await page.reload();
    expect(await user.evaluate("(poker-category '(h4 s4 c6 s6 c4))")).toBe("(full house)");
    host.isDown = false;
  };
  await user.write("'mine");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await visitOffline();

  host.release = "0123456789ab";
  await page.reload();
  await expect(page.locator("script")).toHaveAttribute("src", `${host.release}/main.js`);
  await expect.poll(releasesKept).toEqual([host.release]);
  await visitOffline();
  await expect(user.editor).toHaveText("'mine");
});

test("undo follows a file, and never brings back another's text", async ({ user, page }) => {
  const answering = (text: string, item: string) => {
    page.once("dialog", (dialog) => dialog.accept(text));
    return user.fileMenu(item);
  };
  await user.upload("b.scm", "'old");
  await expect(user.editor).toHaveText("'old");
  await answering("", "Delete");
  await user.upload("c.scm", "'new");
  await expect(user.editor).toHaveText("'new");
  await user.write("'slip");
  await answering("b", "Rename");
  await user.editor.press("ControlOrMeta+z");
  await user.editor.press("ControlOrMeta+z");
  await expect(user.editor).toHaveText("'new");
});
