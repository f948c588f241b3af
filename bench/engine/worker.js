// Asks the site's own worker what a level, the argument, plays in each position on standard input.
// Prints its answers, their times and its memory as JSON.
import { readdirSync } from "node:fs";
import { text } from "node:stream/consumers";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/server.js";

// The worker speaks bincode: the types of src/engine/conversation.rs, in gloo's envelope.
const [CONNECTED, INPUT, MOVE] = [0, 1, 1];
const LEVEL = ["beginner", "casual", "strong", "expert", "perfect"].indexOf(process.argv[2]);
const VALUES = ["loss", "draw", "win"];
/** @type {(number: number) => number[]} */
const u32 = (number) => [...new Uint8Array(Uint32Array.of(number).buffer)];
/** @type {(number: number) => number[]} */
const u64 = (number) => [...u32(number), ...u32(0)];
/** @type {(word: string) => number[]} */
const string = (word) => [...u64(word.length), ...Buffer.from(word)];

/** @type {(line: string, id: number) => number[]} */
function question(line, id) {
  const game = [...line.split("\t"), ""].flatMap(string);
  return [u32(INPUT), u64(0), u32(MOVE), u32(id), game, u32(LEVEL), u32(0)].flat();
}

/** @type {(reply: number[]) => string[]} */
function answer(reply) {
  // Two variants, the asker and the id come first.
  const [house, isProved, value] = reply.slice(20);
  return [isProved ? VALUES[value] : "unknown", String.fromCharCode(house)];
}

/**
 * @param {Buffer} trace
 * @returns {number} the processor time of the worker's thread, which other work does not inflate
 */
function workerSeconds(trace) {
  const events = JSON.parse(trace.toString()).traceEvents;
  const worker = events.find(({ name, args }) => name === "thread_name" && args.name.startsWith("DedicatedWorker"));
  const clocks = events.filter(({ pid, tid, tts }) => pid === worker.pid && tid === worker.tid && tts).map(({ tts }) => tts);
  return (Math.max(...clocks) - Math.min(...clocks)) / 1e6;
}

/**
 * Runs in the page.
 * @param {number[][]} messages
 * @returns {Promise<{reply: number[], millis: number}[]>}
 */
async function converse(messages) {
  const hear = () => new Promise((resolve) => (window.worker.onmessage = (event) => resolve(event.data)));
  if (!window.worker) {
    window.worker = new Worker("worker_loader.js");
    await hear();
  }
  const heard = [];
  for (const message of messages) {
    const asked = performance.now();
    window.worker.postMessage(Uint8Array.from(message));
    heard.push({ reply: [...(await hear())], millis: performance.now() - asked });
  }
  return heard;
}

const lines = (await text(process.stdin)).trim().split("\n");
const release = readdirSync("dist").find((name) => name.startsWith("release-"));
const site = await serve(`dist/${release}`);
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ serviceWorkers: "block" });

// Any address of the site will do, and this one starts no game.
await page.goto(`${site.url}worker_loader.js`);
await page.evaluate(converse, [[...u32(CONNECTED), ...u64(0)]]);
await browser.startTracing(page, { categories: ["toplevel"] });
const heard = await page.evaluate(converse, lines.map(question));
const seconds = workerSeconds(await browser.stopTracing());

// With Oware's search too, every table is in use. WebAssembly's memory never shrinks, so this is its peak.
await page.evaluate(converse, [question("oware\t4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", 0)]);
const bytes = await page.workers()[0].evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)");

const answers = heard.map(({ reply }) => answer(reply));
console.log(JSON.stringify({ answers, millis: heard.map(({ millis }) => millis), seconds, bytes }));
await browser.close();
site.close();
