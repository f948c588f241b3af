// Measures Your games with 500 games and with 5,000: opening the list, and merging a file of as many.
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { vectors } from "../tests/browser/support/fixtures.js";
import { savedGames, savesFile, storeOnce } from "../tests/browser/support/saves.js";
import { serve } from "../tests/browser/support/server.js";

const RUNS = 3;

/** Runs in the page. @returns {Promise<number>} milliseconds from the click until the list is drawn */
async function timeList() {
  const started = performance.now();
  [...document.querySelectorAll("button")].find((button) => button.textContent === "Your games").click();
  while (!document.querySelector("[data-game]")) await new Promise(requestAnimationFrame);
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return performance.now() - started;
}

const site = await serve();
const browser = await chromium.launch(launchOptions);
const played = vectors("games").filter(({ rules, moves }) => rules === "ayo" && moves[0] < "a");
const median = (times) => `${times.sort((a, b) => a - b)[RUNS >> 1].toFixed(0)} ms`;

console.log("| Games | The list shows | Elements | A file is merged |\n| --- | --- | --- | --- |");
for (const count of [500, 5000]) {
  const whole = Array.from({ length: count }, (_, index) => played[index % played.length].moves);
  const [lists, merges] = [[], []];
  let elements;
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    // Every game in the file is a move further on, so every one is merged and written.
    await storeOnce(page, savedGames(whole.map((moves) => moves.slice(0, -1))));
    await page.goto(site.url, { waitUntil: "networkidle" });
    await page.getByRole("button", { name: "Your games" }).waitFor();
    // As it would be after a first move.
    await page.evaluate('fetchFeature("extras")');
    lists.push(await page.evaluate(timeList));
    elements = await page.locator("*").count();
    const started = performance.now();
    await page.getByLabel("Load a file").setInputFiles(savesFile(savedGames(whole)));
    await page.getByText("brought up to date").waitFor({ timeout: 0 });
    merges.push(performance.now() - started);
    await page.close();
  }
  console.log(`| ${count} | ${median(lists)} | ${elements} | ${median(merges)} |`);
}

await browser.close();
site.close();
