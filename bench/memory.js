// The page's memory as games go by, and as the computer plays itself through an evening.
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/server.js";

/** Runs in the page, before the app. */
function exposeWasmMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...parts) => {
    const loaded = await instantiateStreaming(...parts);
    window.wasmMemory = loaded.instance.exports.memory;
    return loaded;
  };
}

/** Runs in the page. @param {number} games */
async function playGames(games) {
  const pause = (/** @type {number} */ millis) => new Promise((resolve) => setTimeout(resolve, millis));
  for (let game = 0; game < games; game++) {
    for (const name of [/^(Play|Rematch)$/, /^Left hand$/, /^Start$/]) {
      [...document.querySelectorAll("button")].findLast((button) => name.test(button.textContent)).click();
      // Browsers ignore a page that changes its history too often.
      await pause(100);
    }
    for (let houses; (houses = document.querySelectorAll(".playable")).length > 0; await pause(0)) {
      const key = houses[Math.floor(Math.random() * houses.length)].dataset.house;
      document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    }
  }
}

/** Runs in the page, before the app. Every timer fires at once, and its wait is the only time that passes. */
function hurry() {
  const wait = setTimeout;
  window.skipped = 0;
  performance.now = () => window.skipped;
  window.setTimeout = (callback, millis = 0) => {
    const skip = () => {
      window.skipped += millis;
      callback();
    };
    return wait(skip);
  };
}

const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.addInitScript(exposeWasmMemory);
const tools = await page.context().newCDPSession(page);

/** @param {string} moment */
async function report(moment) {
  await tools.send("HeapProfiler.collectGarbage");
  const [{ usedSize }, { nodes }] = [await tools.send("Runtime.getHeapUsage"), await tools.send("Memory.getDOMCounters")];
  const megabytes = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
  console.log(`| ${moment} | ${megabytes(await page.evaluate("wasmMemory.buffer.byteLength"))} | ${megabytes(usedSize)} | ${nodes} |`);
}

console.log("\n| After | WebAssembly | JavaScript | Nodes |\n| --- | --- | --- | --- |");
await page.goto(`${site.url}?opponent=friend&speed=instant`, { waitUntil: "networkidle" });
await page.evaluate(playGames, 20);
await report("20 games");
await page.evaluate(playGames, 180);
await report("200 games");

await page.addInitScript(hurry);
await page.goto(`${site.url}?mode=night`);
for (const minutes of [10, 240]) {
  // Playwright's own polling would use the hurried timer, and be counted.
  while ((await page.evaluate("skipped")) < minutes * 60_000) await page.waitForTimeout(500);
  await report(`${minutes} minutes of self-play`);
}

await browser.close();
site.close();
