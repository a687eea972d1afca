// What a screen reader is told, and what the keyboard alone can do.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./user";

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds no fault in the ${colorScheme} theme`, async ({ user, page }) => {
    const faults = async () => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} ${target}`));
    };
    await page.emulateMedia({ colorScheme });
    await user.run();
    expect(await faults()).toEqual([]);
    await user.press("Learn");
    await user.press("2. A card's suit and rank");
    await user.write("(define suit first) (define rank last)");
    await user.press("Check");
    await expect(user.output).toContainText("Not right yet");
    expect(await faults()).toEqual([]);
    await user.press("Cards");
    await user.press("ace of spades");
    await expect(page.locator("#answers")).toContainText("%");
    expect(await faults()).toEqual([]);
  });
}

test("slips, steps and waiting are announced in words", async ({ user, page }) => {
  const news = page.locator("#news");
  await user.write("(frist 'cat)");
  await expect(news).toContainText("Line 1 is underlined: frist is not defined");
  await page.keyboard.press("F8");
  await expect(news).toHaveText(/^frist is not defined.*Did you mean first/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(user.editor).not.toBeFocused();
  await user.evaluate("(step (+ 1 (* 2 3)))");
  await user.press("Forward →");
  await expect(news).toHaveText("Step 2: (+ 1 6)");
  await user.evaluate("(show-pairs '(a b))");
  await expect(user.output.getByRole("img")).toHaveAccessibleName("Boxes and pointers for (a b)");
  await user.enter("(+ 1");
  await expect(news).toHaveText("Parentheses left to close: 1");
});

test("printed text is added to, so that what is old is not read again", async ({ user }) => {
  await user.enter("(begin (show 'one) (read) (show 'two))");
  await user.until("Waiting for you to type");
  const first = await user.output.locator(".printed").evaluateHandle((pre) => pre.firstChild);
  await user.page.keyboard.type("x\n");
  await expect(user.output).toContainText("two");
  expect(await first.evaluate((node) => node?.isConnected)).toBe(true);
});

test("an answer goes to the program, whenever it is typed", async ({ user, page }) => {
  await user.write("(define (ask) (read-line) (show 'name?) (show (read-line))) (ask)");
  await user.press("Run");
  await expect(user.output).toContainText("name?");
  await user.editor.click();
  await page.keyboard.press("ControlOrMeta+Enter");
  await page.waitForTimeout(1500);
  await page.keyboard.type("ann\n");
  await expect(user.output).toContainText("(ann)");
  await expect(user.editor).not.toContainText("ann");
  await user.enter(
    "(let ((end (+ (real-time) 1500))) (do () ((> (real-time) end))) (list (read)))",
  );
  await user.enter("bob");
  await expect(user.output).toContainText("(bob)");
});

test("a completion keeps the word that follows", async ({ user, page }) => {
  await user.write("(first sent)");
  for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("(butf");
  await expect(page.getByRole("option").first()).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(user.editor).toHaveText("(first (butfirst sent)");
});

test("on a phone, the first run shows the hand and its name", async ({ user, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await user.run();
  await expect(user.output.locator(".cards")).toBeInViewport({ ratio: 1 });
  await expect(user.output.getByText("fours over sixes")).toBeInViewport();
});
