import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

// The headless shell builds no window around each page, which takes as much processor time as the page does.
const FIND_BROWSER = "command -v chromium-headless-shell || command -v chromium || command -v chromium-browser";
const executablePath = process.env.CHROMIUM ?? execSync(FIND_BROWSER, { encoding: "utf8" }).trim();

export default defineConfig({
  outputDir: "../../build/browser-results",
  reporter: "list",
  // The tests spend a third of their time waiting for alarms and polls.
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    actionTimeout: 60_000,
    locale: "en-GB",
    timezoneId: "UTC",
    launchOptions: { executablePath, args: ["--disable-background-networking"] },
  },
  projects: [
    { name: "phone", use: { viewport: { width: 375, height: 760 }, hasTouch: true, colorScheme: "light" } },
    // The main walks of a learner and of a mentor are taken again, wide and dark.
    { name: "desktop", grep: /@desktop/, use: { viewport: { width: 1280, height: 800 }, colorScheme: "dark" } },
  ],
});
