import type { Page } from "@playwright/test";
import { expect, test, User } from "./user";

const HAND = "(poker-category '(h4 s4 c6 s6 c4))";
const untilKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("it works offline, and a new release replaces the old once it is all there", async ({
  user,
  page,
  host,
}) => {
  const releasesKept = () =>
    page.evaluate(async () => (await caches.keys()).map((name) => name.slice(-12)));
  const visit = async () => {
    await page.reload();
    expect(await user.evaluate(HAND)).toBe("(full house)");
  };
  const visitOffline = async () => {
    host.isDown = true;
    await visit();
    host.isDown = false;
  };
  await user.write("'mine");
  await untilKept(page);
  await visitOffline();

  [host.release, host.missing] = ["0123456789ab", /0123456789ab.*wasm/];
  await visit();
  await expect(page.locator("script")).not.toHaveAttribute("src", `${host.release}/main.js`);
  host.missing = undefined;
  await visit();
  await expect(page.locator("script")).toHaveAttribute("src", `${host.release}/main.js`);
  await expect.poll(releasesKept).toEqual([host.release]);
  await visitOffline();
  await expect(user.editor).toHaveText("'mine");
});

test("a download that fails is reported, and tried again", async ({ page, host }) => {
  host.missing = /wasm$/;
  await page.goto(host.address);
  const user = new User(page);
  await expect(user.output).toContainText("Trying again");
  await user.until("Not loaded");
  host.missing = undefined;
  await user.press("Run");
  await expect(user.output).toContainText("full house");
});

test("later visits deal different cards, and survive a bad snapshot", async ({ user, page }) => {
  await untilKept(page);
  const deals = new Set<string>();
  for (const damage of ["none", "none", "cut short", "wrong"]) {
    await page.evaluate(async (kind) => {
      const cache = await caches.open((await caches.keys())[0] ?? "");
      const key = (await cache.keys()).find(({ url }) => url.endsWith("snapshot")) ?? "";
      const whole = await (await cache.match(key))?.blob();
      if (kind !== "none")
        await cache.put(key, new Response(kind === "wrong" ? "x" : whole?.slice(0, 2 ** 22)));
    }, damage);
    await page.reload();
    deals.add(await user.evaluate("(deal 13)"));
    expect(
      await page
        .workers()
        .at(-1)
        ?.evaluate(() => self.name),
    ).toBe(damage === "none" ? "" : "plain");
  }
  expect(deals.size).toBe(4);
});
