// Prints the page's figures for docs/performance.md. Run it with `make bench-web`.
// BESIDE may name the folder of another built site, which then takes turns with this one.

import { pathToFileURL } from "node:url";
import type { Browser } from "@playwright/test";
import { startHost } from "./host";
import { expect, test, User } from "./user";

const ROUNDS = 5;

async function secondsFor(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

type Times = Record<"first visit" | "later visit" | "stop", number[]>;

async function visitTwice(browser: Browser, address: string, times: Times): Promise<void> {
  const context = await browser.newContext();
  for (const visit of ["first visit", "later visit"] as const) {
    const page = await context.newPage();
    const user = new User(page);
    await page.waitForTimeout(1000); // The browser is busy with a new tab for a while.
    const shows = (text: string) =>
      page.waitForFunction(
        (it) => document.getElementById("output")?.textContent.includes(it),
        text,
      );
    const firstAnswer = async () => {
      await page.goto(address);
      await user.press("Run");
      await shows("full house");
    };
    times[visit].push(await secondsFor(firstAnswer));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await user.enter("(begin (show (* 111 111)) (do () (#f)))");
    await shows("12321");
    times.stop.push(await secondsFor(() => user.press("Stop").then(() => shows("Stopped."))));
    await expect(user.output).toContainText("Your definitions are kept.");
    await page.close();
  }
  await context.close();
}

test("time to the first answer, and to stop", async ({ browser }) => {
  const folders = ["../site", process.env.BESIDE].filter((each) => each !== undefined);
  const sites = await Promise.all(
    folders.map(async (folder) => {
      const times: Times = { "first visit": [], "later visit": [], stop: [] };
      return { folder, times, host: await startHost(pathToFileURL(`${folder}/`)) };
    }),
  );
  for (let round = 0; round < ROUNDS; round++) {
    for (const { host, times } of sites) await visitTwice(browser, host.address, times);
  }
  for (const { folder, host, times } of sites) {
    host.close();
    for (const [name, all] of Object.entries(times)) {
      console.log(
        `| ${folder} | ${name} | ${all.sort((a, b) => a - b)[all.length >> 1]?.toFixed(2)} |`,
      );
    }
  }
});
