// How long a review takes from a cold start, for games between the casual and strong levels.
import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/server.js";

const GAMES = 15;

/** @param {...string} words @returns {string} */
const ayo = (...words) => execFileSync("target/release/ayo", words, { encoding: "utf8" }).trim();

/** @param {string} rules @param {number} seed @returns {string} a whole game's moves */
function play(rules, seed) {
  let moves = "";
  do {
    const level = (moves.length + seed) % 2 ? "casual" : "strong";
    moves += ayo("move", `--rules=${rules}`, `--level=${level}`, `--seed=${1000 * seed + moves.length}`, moves);
  } while (ayo("replay", `--rules=${rules}`, moves).endsWith("playing"));
  return moves;
}

const site = await serve();
const browser = await chromium.launch(launchOptions);
console.log(`\n| A review of ${GAMES} games | Median | Slowest | Wholly proved |\n| --- | --- | --- | --- |`);
for (const rules of ["ayo", "ayoayo", "oware"]) {
  const seconds = [];
  let proved = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${site.url}?mode=review&rules=${rules}&moves=${play(rules, seed)}`);
    const done = await page.waitForFunction(() => document.querySelector(".coach .aside")?.textContent && performance.now(), null, { polling: 20 });
    seconds.push((await done.jsonValue()) / 1000);
    proved += await page.getByText("Proved, with best play").count();
    await page.close();
  }
  seconds.sort((a, b) => a - b);
  console.log(`| ${rules} | ${seconds[GAMES >> 1].toFixed(1)} s | ${seconds.at(-1).toFixed(1)} s | ${proved} |`);
}

await browser.close();
site.close();
