// Measures the frames of a long relay on a slowed CPU.
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/server.js";

const RELAYS = [
  { drops: 93, query: "position=2-9-1-0-1-3-1-1-10-3-9-1-0-7-N", key: "e" },
  { drops: 2210, query: "position=3-4-11-1-2-3-0-1-0-1-0-1-12-9-S", key: "c" },
];
const SCREENS = [
  { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 },
  { viewport: { width: 1280, height: 800 } },
];

/** Runs in the page. @returns {Promise<number[]>} the milliseconds between frames, while it sows */
async function timeFrames() {
  const board = document.querySelector("[data-status]");
  const gaps = [];
  let last = await new Promise(requestAnimationFrame);
  while (board.dataset.status === "sowing") {
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

const site = await serve();
const browser = await chromium.launch(launchOptions);

console.log("| Screen | Drops | Lasts | Frames under 20 ms |\n| --- | --- | --- | --- |");
for (const screen of SCREENS) {
  for (const { drops, query, key } of RELAYS) {
    const page = await browser.newPage(screen);
    await page.goto(`${site.url}?${query}`, { waitUntil: "networkidle" });
    await page.locator("[data-status]").waitFor();
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.keyboard.press(key);
    await page.locator("[data-status=sowing]").waitFor();
    const gaps = await page.evaluate(timeFrames);
    const seconds = gaps.reduce((sum, gap) => sum + gap) / 1000;
    const quick = (100 * gaps.filter((gap) => gap < 20).length) / gaps.length;
    const { width, height } = screen.viewport;
    console.log(`| ${width}×${height} | ${drops} | ${seconds.toFixed(1)} s | ${quick.toFixed(1)}% |`);
    await page.close();
  }
}

await browser.close();
site.close();
