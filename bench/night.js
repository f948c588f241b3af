// Measures the largest games night, and the memory that the welcome's self-play holds.
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { Host } from "../tests/browser/support/night.js";
import { serve } from "../tests/browser/support/server.js";

const STEPS_BETWEEN_READINGS = 1000;

/** Runs in the page. @param {string} selector @returns {Promise<number>} milliseconds from a click to its layout */
async function timeClick(selector) {
  const started = performance.now();
  document.querySelector(selector).click();
  await new Promise((resolve) => setTimeout(resolve));
  document.body.getBoundingClientRect();
  return performance.now() - started;
}

/** Runs in the page. Makes every timer fire at once, and keeps hold of the wasm memory. */
function hurry() {
  const [wait, instantiate] = [setTimeout, WebAssembly.instantiateStreaming];
  globalThis.steps = 0;
  globalThis.setTimeout = (callback) => (globalThis.steps++, wait(callback));
  WebAssembly.instantiateStreaming = async (...given) => {
    const loaded = await instantiate(...given);
    globalThis.memory = loaded.instance.exports.memory;
    return loaded;
  };
}

const site = await serve();
const browser = await chromium.launch(launchOptions);

const page = await browser.newPage({ serviceWorkers: "block" });
const people = Array.from({ length: 500 }, (_, number) => `Player ${number}`);
await new Host(page).arrive({ url: site.url, people, wooden: 12, results: 1000 });
const CLICKS = {
  "Choose a board": "[data-board='1']",
  "Enter its result": ".winners button",
  "Undo it": ".news button",
  "Open the standings": ".tools > :nth-child(3)",
  "Close them": "dialog .close",
};
const times = Object.fromEntries(Object.keys(CLICKS).map((name) => [name, []]));
for (let round = 0; round < 5; round++) {
  for (const [name, selector] of Object.entries(CLICKS)) {
    times[name].push(await page.evaluate(timeClick, selector));
    await page.waitForTimeout(200);
  }
}
console.log("| 500 names, 1,000 results | Median of 5 |\n| --- | --- |");
for (const [name, taken] of Object.entries(times)) console.log(`| ${name} | ${taken.sort((a, b) => a - b)[2].toFixed(0)} ms |`);
await page.close();

const welcome = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce", viewport: { width: 360, height: 640 } });
await welcome.addInitScript(hurry);
await welcome.goto(`${site.url}?mode=night`);
const tools = await welcome.context().newCDPSession(welcome);
console.log("\n| Steps of self-play | Wasm memory | Script heap | Nodes |\n| --- | --- | --- | --- |");
for (let reading = 1; reading <= 4; reading++) {
  const steps = reading * STEPS_BETWEEN_READINGS;
  await welcome.waitForFunction((steps) => globalThis.steps >= steps, steps, { timeout: 0, polling: 200 });
  await tools.send("HeapProfiler.collectGarbage");
  const [{ usedSize }, { nodes }] = [await tools.send("Runtime.getHeapUsage"), await tools.send("Memory.getDOMCounters")];
  const wasm = await welcome.evaluate(() => globalThis.memory.buffer.byteLength);
  console.log(`| ${steps} | ${(wasm / 1e6).toFixed(2)} MB | ${(usedSize / 1e6).toFixed(2)} MB | ${nodes} |`);
}

await browser.close();
site.close();
