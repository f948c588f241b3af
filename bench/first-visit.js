// What a first visit downloads, and how long its first move takes on a slow phone.
import { existsSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { listen } from "../tests/browser/support/server.js";

const SLOW_3G = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, serviceWorkers: "block" };
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm" };
const PARTS = { ".wasm": "The page's WebAssembly", ".woff2": "Fonts", ".svg": "Art", ".css": "Styles", ".ftl": "Words" };
const LINKS = { "A lesson": "lesson=relay", "An invitation to a live table": "room=K7QM-2XPD", "A guest's QR code": "mode=night&room=K7QM-2XPD", "A host's night": "mode=night" };
const RUNS = 3;

// The build's compressed copy, or the file itself if it has none.
const sent = (name, ending) => readFileSync(existsSync(`dist/${name}${ending}`) ? `dist/${name}${ending}` : `dist/${name}`);

const asked = new Set();
const site = await listen((request, response) => {
  const name = request.url.split("?")[0].slice(1) || "index.html";
  if (!existsSync(`dist/${name}`)) return response.writeHead(404).end();
  asked.add(name);
  if (existsSync(`dist/${name}.br`)) response.setHeader("Content-Encoding", "br");
  response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "text/plain", "Cache-Control": "max-age=600" }).end(sent(name, ".br"));
});
const browser = await chromium.launch(launchOptions);

// Opens a link on the slow phone. Returns the moments that `act` gives, in seconds, and the files fetched by the last of them.
async function visit(query, act) {
  const page = await browser.newPage(PHONE);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", SLOW_3G);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  asked.clear();
  await page.goto(`${site.url}?${query}`, { waitUntil: "commit" });
  const times = await page.evaluate(act);
  const files = [...asked].filter((name) => !name.includes("worker"));
  await page.close();
  return { times: times.map((time) => time / 1000), files };
}

async function playFirstMove() {
  const tap = async (find) => {
    while (!find()) await new Promise(requestAnimationFrame);
    find().click();
    return performance.now();
  };
  const button = (name) => () => [...document.querySelectorAll("button")].find((it) => (it.ariaLabel ?? it.textContent) === name);
  const ready = await tap(button("Play"));
  for (const name of ["Left hand", "Start"]) await tap(button(name));
  await tap(() => document.querySelector(".playable"));
  const sowing = await tap(() => document.querySelector("[data-status=sowing]") && document.head);
  const board = performance.getEntriesByType("resource").find(({ name }) => name.includes("board-upright"));
  return [board.responseEnd, ready, sowing];
}

async function awaitPage() {
  while (!document.querySelector("button")) await new Promise(requestAnimationFrame);
  return [performance.now()];
}

// The files of the last run, and the median of each moment.
async function measure(query, act) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await visit(query, act));
  const median = (_, index) => `${runs.map(({ times }) => times[index]).sort((a, b) => a - b)[RUNS >> 1].toFixed(1)} s`;
  return { files: runs.at(-1).files, times: runs[0].times.map(median) };
}

const weights = (names) => [".br", ".gz"].map((ending) => `${Math.round(names.reduce((sum, name) => sum + sent(name, ending).length, 0) / 1000)} KB`);
const printRow = (...cells) => console.log(`| ${cells.flat().join(" | ")} |`);
const printHead = (...cells) => [cells, cells.map(() => "---")].forEach((row) => printRow(row));

// Two people play, so that no time goes on the computer's moving first.
const first = await measure("opponent=friend", playFirstMove);
const partOf = (name) => PARTS[extname(name)] ?? "Scripts and the page";
printHead("Download", "Brotli", "gzip");
for (const part of new Set([...Object.values(PARTS), ...first.files.map(partOf)])) printRow(part, weights(first.files.filter((name) => partOf(name) === part)));
printRow("**Up to the first move**", weights(first.files));

const offline = await browser.newPage();
await offline.goto(site.url);
await offline.waitForFunction(() => navigator.serviceWorker.controller);
await offline.close();
printRow("Afterwards: the worker, the other features, and the rest of the offline copy", weights([...asked].filter((name) => !first.files.includes(name))));

console.log();
printHead("Slow 3G, with Brotli", `Median of ${RUNS}`);
["The still board's picture has arrived", "Play can be pressed", "The first move is being sown"].forEach((moment, index) => printRow(moment, first.times[index]));

console.log();
printHead("A link", "Brotli", "gzip", "Its page shows");
for (const [name, query] of Object.entries(LINKS)) {
  const { files, times } = await measure(query, awaitPage);
  printRow(name, weights(files), times);
}

await browser.close();
site.close();
