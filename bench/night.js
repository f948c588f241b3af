// How quickly the largest games night answers a click.
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { Host } from "../tests/browser/support/night.js";
import { serve } from "../tests/browser/support/server.js";

/** Runs in the page. @param {string} selector @returns {Promise<number>} milliseconds from a click to its layout */
async function timeClick(selector) {
  const started = performance.now();
  document.querySelector(selector).click();
  await new Promise((resolve) => setTimeout(resolve));
  document.body.getBoundingClientRect();
  return performance.now() - started;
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
console.log("\n| 500 names, 1,000 results | Median of 5 |\n| --- | --- |");
for (const [name, taken] of Object.entries(times)) console.log(`| ${name} | ${taken.sort((a, b) => a - b)[2].toFixed(0)} ms |`);

await browser.close();
site.close();
