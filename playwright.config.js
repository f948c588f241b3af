import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  // More than a small machine has cores, because a test spends some of its time waiting.
  workers: 4,
  reporter: "list",
  // Generous, because speed is for the benchmarks to judge.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    // The shell opens a page at half the cost of the whole browser. Without either, Playwright uses its own shell.
    launchOptions: { executablePath: process.env.CHROMIUM_SHELL || process.env.CHROMIUM || undefined },
    serviceWorkers: "block",
    viewport: { width: 1280, height: 800 },
  },
});
