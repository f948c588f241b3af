// scripts/setup finds the browser. Without one, Playwright uses its own.
export const launchOptions = { executablePath: process.env.CHROMIUM || undefined };
