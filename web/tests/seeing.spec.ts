import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./user";

const overflows = (element: Element) => element.scrollWidth > element.clientWidth;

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
  await expect(user.output.locator("svg .pointer")).toHaveCount(1);
  await expect(user.output.locator("svg text")).toHaveText(["#1", "a", "#1"]);
  await user.evaluate("(show-odds '(1/4 3/4))");
  await expect(user.output.getByRole("row")).toHaveText(["player 125.00%", "player 275.00%"]);
});

test("each dot leads to the edge of a box, at any width", async ({ user, page }) => {
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 720 });
    await user.evaluate("(show-pairs '((a 1) (b 2) #(c 3) (d 4) (e 5)))");
    const ends = await user.output.locator("svg").evaluate((svg) => {
      const boxes = [...svg.querySelectorAll<SVGGElement>(".box rect")].map((e) => e.getBBox());
      const cellsAt = (x: number, y: number) =>
        boxes.filter(
          (b) =>
            Math.abs(2 * (x - b.x) - b.width) < b.width + 1 &&
            Math.abs(2 * (y - b.y) - b.height) < b.height + 1,
        ).length;
      return [...svg.querySelectorAll("line")].flatMap(({ x1, y1, x2, y2 }) => [
        cellsAt(x1.baseVal.value, y1.baseVal.value),
        cellsAt(x2.baseVal.value, y2.baseVal.value),
      ]);
    });
    expect(new Set(ends)).toEqual(new Set([1]));
    expect(await user.output.locator("figure").evaluate(overflows)).toBe(false);
  }
});

test("a tree that is too wide becomes an outline", async ({ user }) => {
  await user.evaluate(
    "(define (f n) (if (< n 2) n (+ (f (- n 1)) (f (- n 2))))) (show-calls (f 10))",
  );
  await expect(user.output.locator(".outline")).toBeVisible();
  await expect(user.output.locator("figcaption")).toBeInViewport();
  expect(await user.output.locator("figure").evaluate(overflows)).toBe(false);
});

test("the checker shows its progress", async ({ user, page }) => {
  await user.enter("(check-poker-value (lambda (hand) (poker-value hand)))");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(user.output).toContainText("gets the category right on all 7,462 kinds of hand.");
});

test("the marked step stays in sight, and the buttons stay still", async ({ user, page }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await user.evaluate("(define (f s) (if (empty? s) '() (se (first s) (f (bf s)) (last s))))");
  await user.enter("(step (f '(one two three)))");
  await user.until("Ready");
  const forward = page.getByRole("button", { name: "Forward →" });
  const place = await forward.boundingBox();
  for (let presses = 0; presses < 20; presses++) {
    await forward.click();
    await expect(user.output.locator(".step:last-child mark")).toBeInViewport({ timeout: 1000 });
    expect(await forward.boundingBox()).toEqual(place);
  }
  await page.getByLabel("Call by call").click();
  await expect(user.output.locator(".count")).toHaveText("1 of 8");
  await expect(page.getByLabel("Call by call")).toBeChecked();
});

test("tables keep their columns, and charts fit a phone", async ({ user, page }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await user.evaluate(`(show "a   ${"b ".repeat(60)}") (show "c   d")`);
  await expect(user.output.locator(".printed")).toHaveCSS("white-space", "pre");
  await user.press("Change the size of the text");
  await user.press("Change the size of the text");
  await user.evaluate("(show-odds (hand-odds '() 5))");
  await expect(user.output).toContainText("1 in 4,165");
  expect(await page.locator("#scroller").evaluate(overflows)).toBe(false);
  expect(await page.locator(".cm-scroller").first().evaluate(overflows)).toBe(false);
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
