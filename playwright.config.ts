import { defineConfig } from "playwright/test";

// Makes the extension's real popup and side panel appear among a context's pages.
process.env.PW_CHROMIUM_ATTACH_TO_OTHER = "1";

export default defineConfig({
  testDir: "tests/e2e",
  globalSetup: "./tests/support/template.ts",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  reporter: "list",
  use: {
    locale: "en-US",
    timezoneId: "Europe/London",
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: "reduce" },
  },
});
