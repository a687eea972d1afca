// The main jobs in Firefox and WebKit, as the system has them. Playwright drives only its own builds.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { Builder, By, Key, type WebDriver } from "selenium-webdriver";
import { onThePath } from "../playwright.config";
import { startHost } from "./host";
import { expect, test } from "./user";

const ENGINES = {
  Firefox: {
    driver: "geckodriver",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: onThePath("firefox-esr", "firefox"), args: ["-headless"] },
    },
  },
  WebKit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

const IS_KEPT = `return caches.match(document.scripts[0].src.replace("main.js", "snapshot"))
  .then((kept) => Boolean(kept && navigator.serviceWorker.controller))`;

async function freePort(): Promise<string> {
  const spare = await startHost();
  spare.close();
  return new URL(spare.address).port;
}

async function mainJobs(browser: WebDriver, address: string, file: string): Promise<void> {
  const element = (selector: string) => browser.findElement(By.css(selector));
  const press = (name: string) => browser.findElement(By.xpath(`//button[.="${name}"]`)).click();
  const shows = (selector: string, text: string) =>
    expect.poll(() => element(selector).getAttribute("textContent")).toContain(text);
  const enter = (text: string) => element("#prompt .cm-content").sendKeys(text, Key.ENTER);

  // The second visit starts from the snapshot.
  for (const visit of [1, 2]) {
    await browser.get(address);
    await press("Run");
    await shows("#output", "(full house - fours over sixes)");
    await shows("#status", "Ready");
    await enter(`(* ${visit} (read) (read))`);
    await shows("#status", "Waiting for you to type");
    await element("#typed").sendKeys("111", Key.ENTER, "111", Key.ENTER);
    await shows("#output", `${visit * 12321}`);
    await expect.poll(() => browser.executeScript(IS_KEPT)).toBe(true);
  }
  for (const [code, status] of [
    ["(do () (#f))", "Running"],
    ["(read)", "Waiting"],
  ] as const) {
    await press("Clear");
    await enter(code);
    await shows("#status", status);
    await press("Stop");
    await shows("#output", "Stopped. Your definitions are kept.");
  }

  await element("#chooser").sendKeys(file);
  await shows("#tabs", "lib.scm");
  await press("Learn");
  await press("2. A card's suit and rank");
  await element("#editor .cm-content").sendKeys('(load "lib.scm") (define (rank c) (rank c))');
  await press("Check");
  await shows("#output", "still running after 6 seconds");
  await element("#editor .cm-content").sendKeys(" (define rank bf)");
  await press("Check");
  await shows("#output", "Right: 2.");
  await browser.navigate().refresh();
  await shows("#lesson h2", "✓");
  await shows("#editor", "(define rank bf)");
}

for (const [name, { driver, capabilities }] of Object.entries(ENGINES)) {
  test(`Run, Stop, the keyboard, files and a lesson work in ${name}`, async () => {
    test.skip(!process.env.ALL_ENGINES && !onThePath(driver), `${driver} is not installed`);
    const [host, port, file] = [
      await startHost(),
      await freePort(),
      test.info().outputPath("lib.scm"),
    ];
    writeFileSync(file, "(define suit first)");
    const server = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    const address = `http://127.0.0.1:${port}`;
    let browser: WebDriver | undefined;
    try {
      await expect(() => fetch(`${address}/status`)).toPass();
      browser = await new Builder().usingServer(address).withCapabilities(capabilities).build();
      await browser.manage().window().setRect({ width: 1280, height: 800 });
      await mainJobs(browser, host.address, file);
    } finally {
      await browser?.quit();
      server.kill();
      host.close();
    }
  });
}
