import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/chromium.js";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  // Generous, since only the benchmarks judge speed.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { launchOptions, viewport: { width: 1280, height: 800 }, actionTimeout: 30_000, screenshot: "only-on-failure" },
});
