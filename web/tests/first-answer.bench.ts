// Prints the page's figures for docs/performance.md. Run it with `make bench-web`.

import { startHost } from "./host";
import { expect, test, User } from "./user";

const ROUNDS = 5;

async function secondsFor(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

test("time to the first answer, and to stop", async ({ browser }) => {
  const host = await startHost();
  const times = { cold: [] as number[], warm: [] as number[], stop: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    const context = await browser.newContext();
    for (const visit of ["cold", "warm"] as const) {
      const page = await context.newPage();
      const user = new User(page);
      const shows = (text: string) =>
        page.waitForFunction(
          (it) => document.getElementById("output")?.textContent.includes(it),
          text,
        );
      const firstAnswer = async () => {
        await page.goto(host.address);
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
  host.close();
  for (const [name, all] of Object.entries(times)) {
    console.log(`| ${name} | ${all.sort((a, b) => a - b)[all.length >> 1]?.toFixed(1)} |`);
  }
});
