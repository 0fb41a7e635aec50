import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/chromium.js";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  // A test that passes only when it is tried again is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  // Generous, since only the benchmarks judge speed.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    launchOptions,
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
});
