// Measures how soon Home is true, with 50 live games in which the opponent has moved since the last
// visit. The server is restarted before each, so every table comes from the disk.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { START, vectors } from "../tests/browser/support/fixtures.js";

const AYO = process.env.AYO ?? "target/release/ayo";
const [GAMES, RUNS, MOVES_BEFORE] = [50, 3, 11];
const SLOWDOWNS = (process.env.SLOWDOWNS ?? "1,4").split(",").map(Number);
const { rules, moves } = vectors("games").filter((game) => game.moves[0] < "a").reduce((one, other) => (other.moves.length > one.moves.length ? other : one));

const folder = mkdtempSync(join(tmpdir(), "ayo-bench-"));
let server, port = "0";
process.on("exit", () => server?.kill());

async function restart() {
  if (server?.kill()) await once(server, "exit");
  server = spawn(AYO, ["serve", "--port", port, "--site", "dist", "--data", join(folder, "ayo.sqlite")]);
  const [line] = await once(createInterface(server.stdout), "line");
  [, port] = line.match(/127\.0\.0\.1:(\d+)/);
}

/** Runs in a page. Opens each table and seats two at it, one at a time, because a browser holds back a burst of sockets. */
async function openTables({ port, tables, setup }) {
  const visit = (hello, request) =>
    new Promise((resolve, reject) => {
      const socket = Object.assign(new WebSocket(`ws://127.0.0.1:${port}/live`), { onclose: reject });
      socket.onopen = () => [{ type: "hello", version: 1, ...hello }, request].forEach((message) => message && socket.send(JSON.stringify(message)));
      socket.onmessage = ({ data }) => JSON.parse(data).seat && resolve(socket.close());
    });
  for (const { room, secrets } of tables) {
    await visit({ room, secret: secrets[0], open: { setup } });
    await visit({ room, secret: secrets[1] }, { type: "request", after: 1, ask: { type: "sit", name: "Bisi" } });
  }
}

/** Runs in a page. @returns {Promise<object[]>} each table's whole log, after a player's request there */
function askEach({ port, tables, player, request }) {
  const seats = tables.map(({ room, secrets }) => ({ room, secret: secrets[player], request }));
  const logs = new Map();
  return new Promise((resolve, reject) => {
    const socket = Object.assign(new WebSocket(`ws://127.0.0.1:${port}/live/games`), { onclose: reject });
    socket.onopen = () => {
      while (seats.length) socket.send(JSON.stringify({ type: "follow", version: 1, tables: seats.splice(0, 20) }));
    };
    socket.onmessage = ({ data }) => {
      if (data.includes('"reason"')) return reject(new Error(data));
      for (const { room, update } of JSON.parse(data).tables) logs.set(room, update);
      if (logs.size === tables.length) resolve((socket.close(), tables.map(({ room }) => logs.get(room))));
    };
  });
}

await restart();
const browser = await chromium.launch(launchOptions);
const players = await browser.newPage();
await players.goto(`http://127.0.0.1:${port}/health`);
const tables = Array.from({ length: GAMES }, () => ({ room: randomBytes(4).toString("hex").toUpperCase().replace(/..../, "$&-"), secrets: [0, 1].map(() => randomBytes(16).toString("hex")) }));
let made = 0;
const move = () => players.evaluate(askEach, { port, tables, player: made % 2, request: { after: made + 2, ask: { type: "move", house: moves[made++] } } });
await players.evaluate(openTables, { port, tables, setup: { rules, host: "south", position: START } });
while (made < MOVES_BEFORE - 1) await move();
const logs = await move();
await move();

// South's seats, from before North's answer.
const seat = ({ room, secrets }, index) => {
  const { setup, events, checksum } = logs[index];
  return [`ayo.seats.${room}`, JSON.stringify({ version: 1, room, secret: secrets[0], confirmed: { setup, events }, checksum, seat: "south", last_id: 0 })];
};
const context = await browser.newContext({ viewport: { width: 360, height: 640 }, serviceWorkers: "block" });
const address = `http://127.0.0.1:${port}/`;

/** Runs in the page. @returns {Promise<number>} when the app has taken the still board's place */
async function whenDrawn() {
  while (!document.querySelector("[data-next]")) await new Promise(requestAnimationFrame);
  return performance.now();
}

/** Runs in the page. @returns {Promise<number>} when Home has drawn that every game waits, after so many moves */
async function whenTrue([games, made]) {
  const isHeard = (key) => key.startsWith("ayo.seats.") && localStorage[key].split('"moved"').length > made;
  const isDrawn = () => document.title.startsWith(`(${games})`) && document.querySelector("[data-next][data-turn=yours]");
  while (!isDrawn() || Object.keys(localStorage).filter(isHeard).length < games) await new Promise(requestAnimationFrame);
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return performance.now();
}

// A socket that was open while the page slept looks open for ever, and carries nothing.
await context.addInitScript(() => {
  const sockets = [];
  window.addEventListener("fall-asleep", () => sockets.forEach((socket) => (socket.isDead = true)));
  window.WebSocket = class extends WebSocket {
    isDead = false;
    constructor(address) {
      super(address);
      sockets.push(this);
      this.addEventListener("message", (event) => this.isDead && event.stopImmediatePropagation());
    }
  };
});

// The first visit lists the games, and fills the browser's cache.
const first = await context.newPage();
await first.goto(`${address}health`);
await first.evaluate((seats) => void Object.assign(localStorage, seats), Object.fromEntries(tables.map(seat)));
await first.goto(address);
await first.evaluate(whenTrue, [GAMES, made]);
await first.close();

const median = (times) => `${times.sort((a, b) => a - b)[RUNS >> 1].toFixed(0)} ms`;
console.log("| Games | CPU slowed | Home is drawn | It is true | True after waking | Sockets on opening |\n| --- | --- | --- | --- | --- | --- |");
for (const rate of SLOWDOWNS) {
  const [drawings, openings, wakings] = [[], [], []];
  let sockets = 0;
  for (let run = 0; run < RUNS; run++) {
    await move().then(move).then(restart);
    const page = await context.newPage();
    let opened = 0;
    page.on("websocket", () => opened++);
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
    await page.goto(address, { waitUntil: "commit" });
    drawings.push(await page.evaluate(whenDrawn));
    openings.push(await page.evaluate(whenTrue, [GAMES, made]));
    sockets = Math.max(sockets, opened);
    await page.evaluate(() => window.dispatchEvent(new Event("fall-asleep")));
    await move().then(move);
    const woken = await page.evaluate(() => [performance.now(), document.dispatchEvent(new Event("visibilitychange", { bubbles: true }))][0]);
    wakings.push((await page.evaluate(whenTrue, [GAMES, made])) - woken);
    await page.close();
  }
  console.log(`| ${GAMES} | ${rate}× | ${median(drawings)} | ${median(openings)} | ${median(wakings)} | ${sockets} |`);
}

await browser.close();
server.kill();
await once(server, "exit");
rmSync(folder, { recursive: true });
