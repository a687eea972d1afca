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

test("one tab writes, and another takes over with all of it", async ({ user, context, host }) => {
  await user.write("'one");
  const other = new User(await context.newPage());
  await other.page.goto(host.address);
  await expect(other.page.getByRole("dialog")).toContainText("open in another tab");
  await user.write("'two");
  await other.press("Work here instead");
  await expect(other.editor).toHaveText("'two");
  await expect(user.page.getByRole("dialog")).toContainText("open in another tab");
  await user.page.keyboard.press("Escape");
  await user.page.keyboard.press("Escape");
  await expect(user.page.getByRole("dialog")).toBeVisible();
  await other.write("'three");
  await user.press("Work here instead");
  await expect(user.editor).toHaveText("'three");
});

test("the ticks of release 1.1 are kept", async ({ user, page }) => {
  await page.evaluate(() => {
    for (const name of ["poker", "lesson 3"])
      localStorage.setItem(`simply-poker:right:${name}`, '{"version":1}');
  });
  await page.reload();
  await user.press("Learn");
  await expect(page.locator(".item", { hasText: "✓" })).toHaveText([/3. Flushes/, /five-cards/]);
});

test("the zip's files restore everything, even when opened one by one", async ({ user, page }) => {
  const saved = { version: 1, right: ["lesson 1"], courseFile: "mine.scm" };
  const file = (name: string, text: string) => ({ name, mimeType: "", buffer: Buffer.from(text) });
  await page
    .getByLabel("Files to open")
    .setInputFiles([
      file("mine.scm", "(define my-hand 1)"),
      file("songs", "la"),
      file("simply-poker-progress.json", JSON.stringify(saved)),
    ]);
  await expect(page.getByRole("alert")).toContainText("Files: 2. Ticks: 1.");
  await user.press("Learn");
  await user.press("2. A card's suit and rank");
  await expect(user.current).toHaveText("mine.scm");
  await expect(user.tabs).toHaveText(["mine.scm", "songs", "welcome.scm"]);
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
  await user.rename("a/b.scm");
  const saving = page.waitForEvent("download");
  await user.fileMenu("Save to disk");
  expect((await saving).suggestedFilename()).toBe("a-b.scm");
  expect(readFileSync(await (await saving).path(), "utf8")).toBe("(é)\n(b)");
  page.once("dialog", (dialog) => dialog.accept());
  await user.fileMenu("Delete");
  await user.upload("wide.scm", Buffer.from("\ufeff(a)", "utf16le"));
  await expect(user.editor).toHaveText("(a)");
  await page.reload();
  await expect(user.tabs).toHaveText(["welcome.scm", "wide.scm"]);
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

test("undo follows a file, and never brings back another's text", async ({ user, page }) => {
  await user.upload("b.scm", "'old");
  await expect(user.editor).toHaveText("'old");
  page.once("dialog", (dialog) => dialog.accept());
  await user.fileMenu("Delete");
  await user.upload("c.scm", "'new");
  await expect(user.editor).toHaveText("'new");
  await user.write("'slip");
  await user.rename("b.scm");
  await user.editor.press("ControlOrMeta+z");
  await user.editor.press("ControlOrMeta+z");
  await expect(user.editor).toHaveText("'new");
});

test("a file from disk may replace one, and each that fails is named", async ({ user, page }) => {
  await user.upload("lib.scm", "'old");
  await expect(user.editor).toHaveText("'old");
  page.once("dialog", (dialog) => dialog.accept());
  await user.upload("lib.scm", "'new");
  await expect(user.editor).toHaveText("'new");
  page.once("dialog", (dialog) => dialog.dismiss());
  const file = (name: string, ...bytes: number[]) => ({
    name,
    mimeType: "",
    buffer: Buffer.from(bytes),
  });
  await page
    .getByLabel("Files to open")
    .setInputFiles([file("x.scm", 0), file("lib.scm", 49), file("y.zip", 1)]);
  await expect(page.getByRole("alert")).toContainText(/x.scm is not text.*y.zip is damaged/);
  await expect(user.tabs).toHaveText(["lib-2.scm", "lib.scm", "welcome.scm"]);
  await user.press("lib.scm");
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("a name is kept as it is typed", async ({ user }) => {
  await user.rename("songs");
  await expect(user.current).toHaveText("songs");
  await user.rename(`${"a".repeat(70)}.txt`);
  await expect(user.current).toHaveText(`${"a".repeat(60)}.txt`);
});

test("what a program writes is kept, and shown", async ({ user, page }) => {
  for (const word of ["one", "two"]) {
    await user.evaluate(`(with-output-to-file "out" (lambda () (display '${word})))`);
    await user.press("out");
    await expect(user.editor).toHaveText(word);
  }
  await page.reload();
  expect(await user.evaluate('(call-with-input-file "out" read)')).toBe("two");
});
