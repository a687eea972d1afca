import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test, User } from "./user";

const LESSONS = 20;
const TESTS = "; exercise: twice\n> (twice 4)\n8\n; exercise: spin\n> (spin)\n1\n";

function command(...words: string[]): string {
  const python = process.env.PYTHON ?? "../.venv/bin/python";
  return spawnSync(python, ["-m", "simply_poker", ...words], { encoding: "utf8" }).stdout;
}

test("the whole course can be done by taking each answer", async ({ user, page }) => {
  await user.press("Learn");
  await user.press("1. Words and sentences");
  await expect(user.current).toHaveText("my-poker.scm");
  await user.write("(define my-hand '(h4\n");
  for (let left = LESSONS; left > 0; left--) {
    for (const each of ["A hint", "Another hint", "Another hint", "Show the answer"])
      await user.press(each);
    await user.press("Put it in my program");
    await user.press("Check");
    const title = await page.locator("#lesson h2 span").first().innerText();
    await expect(user.output).toContainText(`Right: ${title}`);
    if (left > 1) await user.output.getByRole("button", { name: "Next:" }).click();
  }
  await expect(user.output).toContainText("Save to disk");
  expect(await user.evaluate("(poker-value my-hand)")).toBe("(full house - fours over sixes)");
  await page.reload();
  await user.press("← Contents");
  await expect(page.locator(".item .tick", { hasText: "✓" })).toHaveCount(LESSONS);
});

test("a lesson has things to try, and hints in stages", async ({ user, page }) => {
  await user.press("Learn");
  await user.press("4. Counting ranks");
  await page.getByRole("button", { name: "Try it" }).first().click();
  await expect(user.output.locator(".printed")).toHaveText("(king queen)");
  await user.press("Add it to my program");
  await user.press("Add it to my program");
  expect((await user.editor.innerText()).match(/define all-ranks/g)).toHaveLength(1);
  await user.press("A hint");
  await user.press("Another hint");
  await expect(page.locator(".hints p")).toHaveCount(2);
});

test("a wrong exercise is one click from the stepper, and loses its tick", async ({
  user,
  page,
}) => {
  await user.press("Learn");
  await page.locator("summary", { hasText: /^5\./ }).click();
  await user.press("5.14 third");
  await expect(user.current).toHaveText("chapter-5.scm");
  for (const [body, verdict, tick] of [
    ["(item 3 x)", "Right", "✓"],
    ["(third x)", "still running after 3 seconds", ""],
    ["(last x)", "not always the last", ""],
  ] as const) {
    await user.write(`(define (third x) ${body})`);
    await user.press("Check");
    await expect(user.output).toContainText(verdict);
    await expect(page.locator("h2 .tick")).toHaveText(tick);
  }
  await user.press("Step through it");
  await expect(user.output.locator(".step")).toHaveText("(third 'planet)");
});

test("a verdict's hint is in sight on a short screen", async ({ user, page }) => {
  await page.setViewportSize({ width: 1280, height: 640 });
  await user.press("Learn");
  await user.press("3. Flushes");
  await user.write("(define (flush? h) (equal? (first (first h)) (first (last h))))");
  await user.press("Check");
  await expect(user.output.locator(".verdict pre")).toBeInViewport({ ratio: 1 });
});

test("the zip has all the work, and gets the page's marks", async ({
  user,
  page,
  browser,
  host,
}, info) => {
  await user.write(
    "(define (twice n) (* 2.0 n)) (define (spin) (spin)) (define (third x) (item 3 x))",
  );
  await user.upload("tests.txt", TESTS);
  await expect(user.current).toHaveText("tests.txt");
  await user.run();
  await expect(user.output).toContainText(
    /twice: 1 of 1.*still running after 15 seconds.*Score: 1 of 2/s,
  );
  await user.press("Learn");
  await user.press("Check all my files");
  await expect(page.locator("summary", { hasText: "1 of 8" })).toBeVisible();

  const [saving, zip, tests] = [
    page.waitForEvent("download"),
    info.outputPath("ann.zip"),
    info.outputPath("t.txt"),
  ];
  await user.fileMenu("Save all as a zip");
  await (await saving).saveAs(zip);
  writeFileSync(tests, TESTS);
  expect(command("--grade", tests, zip, "--time-limit", "0.5")).toMatch(/^ann\.zip +1 +0 +1\b/m);
  expect(command("--book", zip)).toMatch(/in all +1 +0 /);

  const elsewhere = new User(await browser.newPage());
  await elsewhere.page.goto(host.address);
  await elsewhere.upload("ann.zip", readFileSync(zip));
  await expect(elsewhere.tabs).toHaveText(["tests.txt", "welcome.scm"]);
  await elsewhere.press("welcome.scm");
  await expect(elsewhere.editor).toContainText("(define (twice n)");
  await elsewhere.press("Learn");
  await expect(elsewhere.page.locator("summary", { hasText: "1 of 8" })).toBeVisible();
  await elsewhere.page.close();
});

test("a skipped lesson is named, and the learner's own file is checked", async ({ user }) => {
  await user.press("Learn");
  await user.press("3. Flushes");
  await user.write("(define (flush? hand) (= 5 (appearances 'h (every suit hand))))");
  await user.press("welcome.scm");
  await user.press("Check");
  await expect(user.current).toHaveText("my-poker.scm");
  await expect(user.output).toContainText("It builds on lesson 2");
  await user.press("Back to 2. A card's suit and rank");
});

test("the examples earn no ticks", async ({ user }) => {
  await user.openExample("poker.scm");
  await user.press("Learn");
  await user.press("Check all my files");
  await expect(user.output).toContainText(/in all +0 +0 /);
});
