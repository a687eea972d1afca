import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./user";

test("the stepper goes back and forward, and marks what changes", async ({ user }) => {
  await user.evaluate("(step (+ 1 (* 2 3)))");
  const now = user.output.locator(".step").last();
  await expect(now.locator("mark")).toHaveText("(* 2 3)");
  await user.press("Forward →");
  await user.press("Forward →");
  await expect(now).toHaveText("=7");
  await user.press("← Back");
  await expect(now.locator("mark")).toHaveText("(+ 1 6)");
});

test("trees, pairs and odds are drawn", async ({ user }) => {
  await user.evaluate(
    "(define (f n) (if (< n 2) n (+ (f (- n 1)) (f (- n 2))))) (show-calls (f 2))",
  );
  await expect(user.output.locator(".node")).toHaveText(["(f 2)1", "(f 1)1", "(f 0)0"]);
  await user.evaluate("(let ((p (list 'a))) (show-pairs (cons p p)))");
  await expect(user.output.locator("svg rect")).toHaveCount(4);
  await expect(user.output.locator("svg .pointer")).toHaveCount(2);
  await user.evaluate("(show-odds '(1/4 3/4))");
  await expect(user.output.getByRole("row")).toHaveText(["player 125.00%", "player 275.00%"]);
});

test("the tutorial runs, and the checker shows its progress", async ({ user, page }) => {
  await user.openExample("tutorial.scm");
  await user.press("Run");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(user.output).toContainText("gets the category right on all 7,462 kinds of hand.");
  await expect(user.output.locator(".problem")).toHaveCount(0);
});

test("every example opens and runs", async ({ user }) => {
  for (const name of readdirSync("../examples").filter((each) => each.endsWith(".scm"))) {
    await user.openExample(name);
    await expect(user.editor).toContainText(
      readFileSync(`../examples/${name}`, "utf8").slice(0, 25),
    );
    if (/five-card-draw|score-hands|strategy-chart/.test(name)) continue; // They ask, or take long.
    await user.run();
    await expect(user.output.locator(".printed, .cards, .odds").first()).toBeVisible();
    await expect(user.output.locator(".problem")).toHaveCount(0);
  }
});

test("the language transcripts pass", async ({ user }) => {
  test.slow();
  for (const name of readdirSync("../tests/transcripts")) {
    await user.upload(name, readFileSync(`../tests/transcripts/${name}`));
    await expect(user.page.locator("[aria-current]")).toHaveText(name);
    await user.run();
    expect
      .soft(await user.output.innerText())
      .toMatch(new RegExp(`${name}: [\\d,]+ cases?, 0 failed`));
  }
});
