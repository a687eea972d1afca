import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

export function onThePath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

export default defineConfig({
  testDir: "tests",
  testMatch: process.env.BENCH ? "*.bench.ts" : "*.spec.ts",
  timeout: 240_000,
  expect: { timeout: 90_000 },
  workers: 1,
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  use: {
    launchOptions: {
      executablePath:
        process.env.CHROMIUM ?? onThePath("chromium", "chromium-browser", "google-chrome"),
    },
    viewport: { width: 1280, height: 720 },
  },
});
