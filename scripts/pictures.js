// Takes the pictures that ship: the icons, the preview for chat apps and the README's screenshot.
// Run `node scripts/pictures.js` after scripts/build.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/server.js";

const site = await serve();
const browser = await chromium.launch(launchOptions);

/** @param {number} width @param {number} height */
const blankPage = (width, height) => browser.newPage({ viewport: { width, height }, colorScheme: "dark" });

for (const size of [192, 512]) {
  const page = await blankPage(size, size);
  // The wood runs to the edges, because home screens cut icons to shapes of their own.
  await page.setContent(`<body style="margin:4%;background:#a9622c">${readFileSync("static/art/icon.svg")}`);
  await page.screenshot({ path: `static/pictures/icon-${size}.png` });
}

for (const [path, height] of /** @type {const} */ ([["static/pictures/preview.jpg", 630], ["docs/screenshot.jpg", 750]])) {
  const page = await blankPage(1200, height);
  await page.clock.install({ time: 0 });
  await page.goto(`${site.url}?moves=&opponent=beginner`, { waitUntil: "networkidle" });
  await page.clock.pauseAt(3_600_000);
  await page.keyboard.press("c");
  for (let beat = 0; beat < 24; beat++) await page.clock.runFor(100);
  await page.screenshot({ path, quality: 85, animations: "disabled" });
}

await browser.close();
site.close();
