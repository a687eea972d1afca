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
  await user.rename("a/b");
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

test("undo follows a file, and never brings back another's text", async ({ user, page }) => {
  await user.upload("b.scm", "'old");
  await expect(user.editor).toHaveText("'old");
  page.once("dialog", (dialog) => dialog.accept());
  await user.fileMenu("Delete");
  await user.upload("c.scm", "'new");
  await expect(user.editor).toHaveText("'new");
  await user.write("'slip");
  await user.rename("b");
  await user.editor.press("ControlOrMeta+z");
  await user.editor.press("ControlOrMeta+z");
  await expect(user.editor).toHaveText("'new");
});

test("typing survives a renaming or a deletion in another tab", async ({ user, context, host }) => {
  await user.upload("a.scm", "'first");
  await expect(user.current).toHaveText("a.scm");
  const other = new User(await context.newPage());
  await other.page.goto(host.address);
  await other.editor.click();
  const asked = user.page.waitForEvent("dialog");
  const renaming = user.fileMenu("Rename");
  const dialog = await asked;
  await other.write("'typed");
  await dialog.accept("z");
  await renaming;
  for (const each of [user, other]) {
    await expect(each.current).toHaveText("z.scm");
    await expect(each.editor).toHaveText("'typed");
  }
  user.page.once("dialog", (question) => question.accept());
  await user.fileMenu("Delete");
  await expect(other.page.getByRole("alert")).toContainText("z.scm was deleted in another tab");
  await other.write("'again");
  await expect(user.tabs).toHaveText(["welcome.scm", "z.scm"]);
  await expect(user.editor).toContainText("Press Run");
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
    .setInputFiles([file("x.scm", 255), file("lib.scm", 49), file("y.zip", 1)]);
  await expect(page.getByRole("alert")).toContainText(/x.scm is not UTF-8.*y.zip is damaged/);
  await expect(user.tabs).toHaveText(["lib-2.scm", "lib.scm", "welcome.scm"]);
  await user.press("lib.scm");
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("a name keeps a fitting ending", async ({ user }) => {
  await user.rename("ex5.13");
  await expect(user.current).toHaveText("ex5.13.scm");
  await user.upload("tests.txt", "");
  await expect(user.current).toHaveText("tests.txt");
  await user.rename("week1");
  await expect(user.current).toHaveText("week1.txt");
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
