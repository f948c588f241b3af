import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // Generous, because speed is for the benchmarks to judge.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, serviceWorkers: "block", viewport: { width: 1280, height: 800 } },
});
