import { expect, test, type User } from "./user";

test("Stop ends a loop, and keeps the definitions", async ({ user }) => {
  await user.write("(define kept 42) (define (spin) (spin)) (show 'begun) (spin)");
  await user.press("Run");
  await expect(user.output).toContainText("begun");
  await user.press("Stop");
  await expect(user.output).toContainText("Stopped. Your definitions are kept.");
  expect(await user.evaluate("kept")).toBe("42");
});

test("programs read the keyboard", async ({ user, page }) => {
  const answer = async (question: string, text: string) => {
    await expect(user.output.locator("> :last-child")).toContainText(question);
    await user.until("Waiting for you to type");
    await page.keyboard.type(`${text}\n`);
  };
  await user.openExample("five-card-draw.scm");
  await user.press("Run");
  await answer("Throw away which?", "1 2");
  await answer("Again?", "n");
  await expect(user.output).toContainText("Thanks for playing.");
  await expect(user.output.locator(".card")).toHaveCount(15);

  await user.enter("(eof-object? (read))");
  await user.press("End of input");
  await expect(user.output.locator("> :last-child")).toContainText("#t");
  await user.enter("(read)");
  await user.until("Waiting for you to type");
  await user.press("Stop");
  await user.until("Ready");
  expect(await user.evaluate("(position? 3)")).toBe("#t");
});

test("lines that are typed ahead wait their turn", async ({ user, page }) => {
  await user.enter("(list (read) (begin (do ((n 0 (+ n 1))) ((= n 1000000))) (read)) (read))");
  await user.until("Waiting for you to type");
  await page.keyboard.type("2\n3\n4\n");
  await expect(user.output).toContainText("(2 3 4)");
});

test("on a later visit, a program can wait long for the keyboard", async ({ user, page }) => {
  await user.comeBack();
  await user.enter("(list (read-line) (read))");
  await user.until("Waiting for you to type");
  await page.waitForTimeout(5000);
  await page.keyboard.type("é ♠\n3\n");
  await expect(user.output).toContainText('(("é" "♠") 3)');
  expect(await user.evaluate("(show-pairs '(日本))")).toContain("日本");
});

test("what is deep or long never kills Python, on a first visit", ({ user }) => goDeep(user));

test("what is deep or long never kills Python, on a later visit", async ({ user }) => {
  await user.comeBack();
  await goDeep(user);
});

async function goDeep(user: User): Promise<void> {
  await user.evaluate("(define kept 42)");
  expect(await user.evaluate("(define (f n) (+ 1 (f n))) (f 1)")).toContain(
    "f recursed too deeply",
  );
  for (const chain of ["(cons 0 x)", "(list x)", "(lambda () x)", "(vector x)", "(delay x)"]) {
    const program = `(do ((n 0 (+ n 1)) (x 0 ${chain})) ((= n 100000) (and x 'freed)))`;
    expect(await user.evaluate(program)).toBe("freed");
  }
  for (const runaway of [
    "(apply f (list n))",
    "(eval '(f 1))",
    "(every f '(1))",
    "(guard (e (#f 0)) (f n))",
  ]) {
    expect(await user.evaluate(`(define (f n) (list ${runaway})) (f 1)`)).toContain("Error: ");
  }
  expect(await user.evaluate("(iota 100000)")).toMatch(/ 99998 99999\)$/);
  expect(await user.evaluate("(eval ((repeated (lambda (e) (list '- e)) 400) 1))")).toBe("1");
  expect(
    await user.evaluate(
      "(eval ((repeated (lambda (e) `(let ((a ,e)) (if a (lambda () ,@'(a))))) 100) 1))",
    ),
  ).toContain("procedure");
  expect(await user.evaluate("(equal? ((repeated list 50000) 1) ((repeated list 50000) 1))")).toBe(
    "#t",
  );
  expect(await user.evaluate("kept")).toBe("42");
}

test("running out of memory is an error", async ({ user }) => {
  const hog =
    "(define kept 42) (define (eat all) (eat (cons (make-vector 1000000 0) all))) (eat 0)";
  expect(await user.evaluate(hog)).toContain("ran out of memory");
  expect(await user.evaluate("kept")).toBe("42");
  const hoard = "(define all '()) (do () (#f) (set! all (cons (make-vector 1000 0) all)))";
  expect(await user.evaluate(hoard)).toContain("ran out of memory");
});

test("endless printing and drawing are trimmed", async ({ user, page }) => {
  for (const action of ["(show 'again)", "(display 'ha)", "(show-hand '(ha))"]) {
    await user.press("Clear");
    await user.enter(`(do () (#f) ${action})`);
    await expect(page.getByText("There was too much output")).toBeAttached();
    await expect(page.locator("#trimmed")).not.toHaveAttribute("hidden");
    await user.press("Stop");
    await expect(user.output.locator(".note")).toContainText("Stopped.");
    expect((await user.output.textContent())?.length).toBeLessThan(101_000);
  }
});

test("a worker that dies is replaced", async ({ user, page }) => {
  await user.until("Ready");
  await page.workers()[0]?.evaluate(() => void setTimeout(close));
  await expect(user.output).toContainText("Scheme stopped working, and has been started again.");
  expect(await user.evaluate("(+ 1 2)")).toBe("3");
});

test("output, names and errors are never markup", async ({ user, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const uses = [
    "(show m)",
    "(show-tree (list m))",
    "(step (se m))",
    "(show-odds `((,m 1)))",
    "(error m)",
  ];
  await user.upload(
    `${markup}.scm`,
    `(define m "${markup}") (show-pairs '(<b>)) ${uses.join(" ")}`,
  );
  await expect(user.tabs.first()).toHaveText(`${markup}.scm`);
  await user.run();
  await expect(user.output.locator(".problem")).toContainText(markup);
  await expect(page.locator("main img[src=x], svg b")).toHaveCount(0);
});
