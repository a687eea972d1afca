import { expect, test, type User } from "./user";

async function pick(user: User, ...cards: string[]): Promise<void> {
  for (const card of cards) await user.press(card);
}

test("a hand is named, and its Scheme is one click from the prompt", async ({ user, page }) => {
  await user.enter("(define (poker-value hand) 'my-own)");
  await user.press("Cards");
  await pick(user, "4 of hearts", "4 of spades", "6 of clubs", "6 of spades");
  await expect(page.locator("#answers")).toContainText(/full house.*8\.33%/s);
  await page.getByRole("button", { name: "4 of hearts", exact: true }).click({ force: true });
  await pick(user, "4 of clubs");
  await expect(page.locator("#answers")).toContainText("full house - fours over sixes");
  await user.press("(poker-value '(h4 s4 c6 s6 c4))");
  await expect(user.output).toContainText("(full house - fours over sixes)");
});

test("hold'em has a winner, chances, and cards that would change it", async ({ user, page }) => {
  await user.press("Cards");
  await page.getByLabel("Game").selectOption("holdem");
  await pick(user, "ace of hearts", "king of hearts", "Add a player");
  await pick(user, "queen of spades", "queen of diamonds");
  await pick(user, "queen of hearts", "7 of hearts", "2 of clubs");
  await expect(page.locator("#answers")).toContainText(/player 2 wins with three queens.*25\.56%/s);
  await expect(page.locator("#answers").getByRole("img", { name: "jack of hearts" })).toBeVisible();
});

test("it works by keyboard, and a long count can be stopped", async ({ user, page }) => {
  await user.until("Ready");
  await user.press("Cards");
  await page.getByLabel("Game").selectOption("stud");
  await page.getByRole("button", { name: "ace of spades" }).focus();
  for (const key of ["Enter", "ArrowRight", "Enter", "ArrowDown", "Enter"])
    await page.keyboard.press(key);
  await expect(page.locator("#seats .pick")).toHaveText([/A♠/, /K♠/, /K♥/]);
  await pick(user, "Add a player", "2 of clubs", "7 of diamonds", "9 of hearts");
  await expect(page.locator("#counted")).toHaveAttribute("value", /0\./);
  await user.press("Stop counting");
  await expect(page.locator("#answers")).toContainText("Stopped.");
});
