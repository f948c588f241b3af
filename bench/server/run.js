// Measures the server with its load on loopback. Arguments choose among the parts in PARTS.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { openNight } from "./honest-night.js";
import { AYO, ayo, boardgame, lastRelease, MOVES, RULES, serve } from "./players.js";

const AIM_MS = 50;
const CAP_BYTES = 400e6;
const GREEDY_SECONDS = 30;
const RATES = [200, 300, 450, 700, 1000, 1500, 2200, 3300, 5000, 7500, 11000, 16000];
// Beside the build, because the temporary folder may be in memory and not on a disk.
const folder = mkdtempSync("target/bench-server-");
process.on("exit", () => rmSync(folder, { recursive: true }));

async function withGames(kind, count, data, measure) {
  const [program, ...args] = kind.command(`${folder}/${data}`);
  const server = spawn(program, args, { stdio: ["ignore", "pipe", "ignore"], env: { ...process.env, NODE_ENV: "production" } });
  process.on("exit", () => server.kill());
  const [address] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+/);
  const games = Array.from({ length: count }, () => ({ made: 0, onHeard: null }));
  const unopened = games.values();
  const openSome = async () => {
    for (const game of unopened) game.table = await kind.openTable(address, () => game.onHeard());
  };
  await Promise.all(Array.from({ length: 50 }, openSome));
  await measure(games, server, address);
  games.forEach((game) => game.table.close());
  server.kill();
  await once(server, "exit");
}

// Moves fall due at a fixed rate, and each is timed from when it was due. One that cannot be sent,
// because its game's last has not arrived, counts as never arriving.
async function play(games, rate, seconds) {
  const delays = new Float64Array(rate * seconds).fill(Infinity);
  const start = performance.now();
  for (let number = 0; number < delays.length; number++) {
    const due = start + (1000 * number) / rate;
    if (due > performance.now()) await sleep(due - performance.now());
    const game = games[number % games.length];
    if (game.onHeard) continue;
    const sent = Math.min(due, performance.now());
    game.onHeard = () => {
      delays[number] = performance.now() - sent;
      game.onHeard = null;
    };
    game.table.move(game.made++);
  }
  await sleep(300);
  return percentiles(delays);
}

function percentiles(delays) {
  const sorted = delays.slice().sort();
  return [0.5, 0.99].map((share) => sorted[Math.floor(share * sorted.length)]);
}

const describe = ([median, p99]) => `median ${median.toFixed(1)} ms, 99% within ${p99.toFixed(1)} ms`;

const peakMemory = ({ pid }) =>
  `peak memory ${(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1024).toFixed(0)} MB`;

function steady(count, data) {
  return withGames(ayo, count, data, async (games, server) => {
    await sleep(1000);
    const delays = await play(games, count / 5, 15);
    console.log(`${count} games in ${data}: ${describe(delays)}, ${peakMemory(server)}`);
  });
}

// It stops at the second miss in a row, so that one stall does not decide the figure.
function capacity(name, kind, rates) {
  return withGames(kind, 1000, `${name}.sqlite`, async (games) => {
    await play(games, 200, 2);
    let [best, misses] = [0, 0];
    for (const rate of rates) {
      const delays = await play(games, rate, 3);
      console.log(`  ${name} at ${rate} moves a second: ${describe(delays)}`);
      [best, misses] = delays[1] <= AIM_MS ? [rate, 0] : [best, misses + 1];
      if (misses === 2) break;
    }
    console.log(`${name}: ${best} moves a second within ${AIM_MS} ms`);
  });
}

// The server has its default limits, and is ended by the system if it asks for more than the cap.
function greedy() {
  const site = `${folder}/site`;
  mkdirSync(site);
  writeFileSync(`${site}/index.html`, "<html>");
  writeFileSync(`${site}/large.png`, Buffer.alloc(4e6));
  const capped = { ...ayo, command: (data) => ["prlimit", `--data=${CAP_BYTES}`, ...serve(AYO, data), "--site", site] };
  return withGames(capped, 100, "greedy.sqlite", async (games, server, address) => {
    const night = await openNight(address, 60);
    const honest = Promise.all([play(games, 100, GREEDY_SECONDS), night.vote(GREEDY_SECONDS)]);
    await sleep(1000);
    const clients = spawn(process.execPath, ["bench/server/greedy-clients.js", address, night.room, GREEDY_SECONDS - 1], { stdio: "inherit" });
    const [[moves, votes], [status]] = await Promise.all([honest, once(clients, "exit")]);
    if (status !== 0 || server.exitCode !== null || server.signalCode) throw new Error("The server or its load has died.");
    console.log(`Beside greedy clients, ${peakMemory(server)}`);
    console.log(`  moves of 100 games: ${describe(moves)}\n  votes of 60 guests: ${describe(percentiles(votes))}`);
    night.close();
  });
}

const PARTS = {
  greedy,
  async games() {
    await steady(500, "small.sqlite");
    await steady(5000, "large.sqlite");
  },
  async capacity() {
    await capacity("ayo", ayo, RATES.slice(6));
    if (lastRelease) await capacity("the last release", lastRelease, RATES.slice(6));
    await capacity("boardgame.io", boardgame, RATES);
  },
  async stored() {
    await withGames(ayo, 0, "million.sqlite", () => {});
    execFileSync("python3", ["bench/server/stored-games.py", `${folder}/million.sqlite`, RULES, MOVES]);
    await steady(5000, "million.sqlite");
  },
  async votes() {
    const { timeVotes } = await import("./votes.js");
    await withGames(ayo, 0, "votes.sqlite", (games, server, address) => timeVotes(address));
  },
};

for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  if (!PARTS[part]) throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
  await PARTS[part]();
}
