import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test, User } from "./user";

test("the site is at most 25 MB", () => {
  const paths = readdirSync("../site", { recursive: true }).map((name) =>
    join("../site", `${name}`),
  );
  expect(paths.reduce((sum, path) => sum + statSync(path).size, 0)).toBeLessThan(25_000_000);
});

test("the site has the licences of what it carries", async ({ user, page }) => {
  await user.press("Help");
  const address = await page
    .getByRole("link", { name: "Licences" })
    .evaluate((link: HTMLAnchorElement) => link.href);
  const text = await (await fetch(address)).text();
  for (const name of ["Pyodide", "Python", "@codemirror/view", "fflate", "lark", "wcwidth"]) {
    expect(text).toContain(`===== ${name} =====`);
  }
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
  await user.enter("> (+ 1");
  await expect(page.locator("#prompt-hint")).toHaveText("Waiting for 1 more )");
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

test("an example from the help leaves the learner's work alone", async ({ user, page }) => {
  await user.evaluate("(define n 'mine) (define x 'mine)");
  await user.press("Help");
  await page.keyboard.type("set!");
  await page.getByRole("button", { name: "Try it" }).first().click();
  await user.until("Ready");
  expect(await user.evaluate("(list n x)")).toBe("(mine mine)");
  for (const [wanted, found] of Object.entries({
    "full house": "poker-value",
    recursion: "calls itself",
    else: "(cond ",
  })) {
    await user.press("Help");
    await page.keyboard.type(wanted);
    await expect(page.getByRole("dialog")).toContainText(found);
    await user.press("Close");
  }
});

test("Tab indents, and completes parameters and whole names", async ({ user, page }) => {
  await user.write("(define (f quantity)\n");
  await page.keyboard.press("Tab");
  for (const [typed, after] of [
    ["(+ quan", ""],
    [" (butfist", "ArrowLeft"],
  ] as const) {
    await page.keyboard.type(typed);
    if (after) for (const key of [after, after, "Control+Space"]) await page.keyboard.press(key);
    await expect(page.getByRole("option").first()).toBeVisible();
    await expect(async () => {
      await page.keyboard.press("Tab");
      await expect(page.getByRole("option")).toHaveCount(0, { timeout: 500 });
    }).toPass();
  }
  expect(await user.editor.locator(".cm-line").last().textContent()).toBe(
    "  (+ quantity (butfirst",
  );
});

test("an older error finds its line, or says that it has changed", async ({ user, page }) => {
  await user.write("(car 5)");
  await user.run();
  await user.write("; new\n\n(car 5)");
  await user.rename("other");
  await user.press("welcome.scm, line 1");
  expect(await page.evaluate(() => getSelection()?.toString())).toBe("(car 5)");
  await user.write("(cdr 6)");
  await user.press("welcome.scm, line 1");
  await expect(page.getByRole("alert")).toContainText("has changed since");
  const [menu, opener] = [page.locator("#file-menu"), page.locator("#file")];
  await opener.click();
  expect((await menu.boundingBox())?.y).toBeGreaterThan(
    ((await opener.boundingBox())?.y ?? 0) + 20,
  );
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
  for (let presses = 0; presses < 15; presses++) {
    if (reached.at(-1) === "Program") await page.keyboard.press("Escape");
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
