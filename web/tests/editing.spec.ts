import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test, User } from "./user";

test("the site is at most 20 MB", () => {
  const paths = readdirSync("../site", { recursive: true }).map((name) =>
    join("../site", `${name}`),
  );
  expect(paths.reduce((sum, path) => sum + statSync(path).size, 0)).toBeLessThan(20_000_000);
});

test("the first visit names a hand", async ({ user }) => {
  await user.run();
  await expect(user.output).toContainText("(full house - fours over sixes)");
  await expect(user.output.locator(".card")).toHaveCount(5);
  await expect(user.output.locator(".card.red")).toHaveCount(1);
});

test("the editor helps before Python has loaded", async ({ page, host }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto(host.address);
  const user = new User(page);
  await user.write(" ");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("(define (f s)\n(if (empty? s)\n'(a if)\n(accumul");
  await expect(page.getByRole("option", { name: "accumulate", exact: true })).toBeVisible();
  await expect(async () => {
    await user.editor.press("Tab");
    await expect(user.editor).toContainText("accumulate", { timeout: 500 });
  }).toPass();
  await expect(page.locator("#editor-hint")).toContainText("(accumulate COMBINER");
  await page.keyboard.type(" + s)");
  const lines = ["(define (f s)", "  (if (empty? s)", "      '(a if)", "      (accumulate + s)"];
  expect(await user.editor.locator(".cm-line").allTextContents()).toEqual(lines);
  await expect(user.editor.locator(".keyword")).toHaveText(["define", "if"]);
  await expect(user.editor.locator(".cm-matchingBracket")).toHaveCount(2);
  await user.until("Loading Scheme…");
});

test("slips are underlined, and an error leads to its line", async ({ user, page }) => {
  await user.upload("other.scm", "\n\n(define (head s) (frist s))");
  await expect(user.editor.locator(".cm-lintRange")).toHaveText("frist");
  await user.fileMenu("New");
  await user.write('(load "other.scm")\n(head \'(a))');
  await user.run();
  await expect(user.output).toContainText("Did you mean first instead?");
  await user.press("other.scm, line 3");
  expect(await page.evaluate(() => getSelection()?.toString())).toBe("frist");
  await user.prompt.fill("(head ");
  await expect(page.locator("#prompt-hint")).toHaveText("(head S)");
});

test("the prompt waits for a whole expression, and remembers", async ({ user, page }) => {
  await user.enter("(+ 1");
  await page.keyboard.type('(count ")"))\n');
  await expect(user.output.locator(".printed")).toHaveText("2");
  await page.reload();
  await user.prompt.press("ArrowUp");
  await expect(user.prompt).toContainText('(count ")")');
});

test("help is searched, and its examples run", async ({ user, page }) => {
  await user.press("Help");
  await page.keyboard.type("butlast");
  await expect(page.locator(".help").first()).toContainText("(butlast ");
  await page.getByRole("button", { name: "Try it" }).first().click();
  await expect(user.output.locator(".printed")).toHaveCount(1);
});

test("it is side by side on a desk, and stacked on a phone", async ({ user, page }) => {
  const isBeside = async () =>
    ((await user.prompt.boundingBox())?.x ?? 0) > ((await user.editor.boundingBox())?.x ?? 0) + 200;
  expect(await isBeside()).toBe(true);
  await page.setViewportSize({ width: 360, height: 700 });
  expect(await isBeside()).toBe(false);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("it is light or dark, can be made large, and needs no mouse", async ({ user, page }) => {
  const body = page.locator("body");
  await expect(body).toHaveCSS("background-color", "rgb(244, 243, 238)");
  const reached: string[] = [];
  for (let presses = 0; presses < 12; presses++) {
    await page.keyboard.press("Tab");
    reached.push(await page.locator(":focus").evaluate((e) => e.ariaLabel ?? e.textContent ?? ""));
    if (/size|light/.test(reached.at(-1) ?? "")) await page.keyboard.press("Enter");
  }
  expect(reached).toEqual(expect.arrayContaining(["Run", "Program", "Expression to evaluate"]));
  expect(reached).not.toContain("");
  await page.reload();
  await expect(body).toHaveCSS("background-color", "rgb(15, 18, 17)");
  await expect(body).toHaveCSS("font-size", "20px");
  await user.editor.press("Control+Enter");
  await expect(user.output).toContainText("full house");
});
