// Pushes on every bound of the server at once, from several loopback addresses, and prints how often
// each refusal was given. The arguments are the server's address, an honest night's code, and the seconds.
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { newCode, newSecret, openPage, viewOf } from "./pages.js";

const [address, honestNight, seconds] = process.argv.slice(2);
const { hostname, port } = new URL(address);
if (hostname !== "127.0.0.1") throw new Error("The load stays on loopback.");

const refusals = {};
function countRefusal(data) {
  const reason = data.length < 100 && JSON.parse(data).reason;
  if (reason) refusals[reason] = (refusals[reason] ?? 0) + 1;
}
const open = (from, path, hello) => openPage(address, path, hello, { from, onMessage: countRefusal });
const end = performance.now() + 1000 * seconds;

// Each of `count` clients does its deed again and again, with a pause between.
function keepDoing(count, pause, deed) {
  const client = async (_, number) => {
    await sleep((2000 * number) / count);
    for (; performance.now() < end; await sleep(pause)) await deed();
  };
  Array.from({ length: count }, client);
}

async function whileOpen(page, pause, deed) {
  for (let round = 0; page.isOpen() && performance.now() < end; await sleep(pause)) {
    if (page.socket.bufferedAmount === 0) deed(round++);
  }
}

async function host(from, room, pause, publication) {
  const page = await open(from, "live/night", { room, host: true });
  const term = page.first && JSON.parse(page.first).term;
  await whileOpen(page, pause, (round) => page.send(`{"type":"publish","term":${term},${publication(round)}}`));
}

function hold(from, request) {
  const stream = connect({ host: hostname, port, localAddress: from }, () => stream.write(request));
  return new Promise((resolve) => stream.on("error", resolve).on("close", resolve));
}

const fields = (object) => JSON.stringify(object).slice(1, -1);
const NOTES = fields({ notes: Array.from({ length: 230 }, (_, guest) => [`#${guest}`, { vote: { poll: "x".repeat(4000), house: "A" } }]) });
const VIEWS = ["𠀀", "𠀁"].map((letter) => fields({ view: viewOf(500, letter.repeat(60)) }));
const PADDING = fields({ padding: Array(500_000).fill(0) });
const ORDER = { type: "order", order: { type: "record", event: "x".repeat(3900) } };

const GREED = [
  // Hosts who send ever more notes, a megabyte at a time, and hosts whose megabytes are slow to parse.
  (from) => keepDoing(40, 1000, () => host(from, newCode(), 500, (round) => NOTES.replaceAll("#", `${round}-`))),
  (from) => keepDoing(10, 1000, () => host(from, newCode(), 500, () => PADDING)),
  // The largest view, changed whole, for a crowd of which half never reads.
  (from) => {
    const room = newCode();
    let arrivals = 0;
    keepDoing(1, 1000, () => host(from, room, 100, (round) => VIEWS[round % 2]));
    keepDoing(400, 2000, async () => {
      const page = await open(from, "live/night", { room });
      if (arrivals++ % 2 && page.isOpen()) page.socket.pause();
      await whileOpen(page, 3000, () => page.send({ type: "ping" }));
    });
  },
  // At the honest night: onlookers, requests under ever new secrets, and messages that are too large.
  (from) => {
    keepDoing(400, 2000, async () => whileOpen(await open(from, "live/night", { room: honestNight }), 1000, () => {}));
    keepDoing(2, 200, async () => (await open(from, "live/night", { room: honestNight })).send(PADDING));
    keepDoing(10, 100, async () => {
      const page = await open(from, "live/night", { room: honestNight });
      page.send({ type: "request", number: 1, ask: ORDER });
      page.socket.close();
    });
  },
  // Renames, and the whole log asked for again and again.
  (from) =>
    keepDoing(100, 1000, async () => {
      const [room, secret] = [newCode(), newSecret()];
      const page = await open(from, "live", { room, secret, open: { setup: { rules: "ayo", host: "south" } } });
      const rename = (round) => ({ type: "request", after: 1, ask: { type: "rename", name: `${round}${"𠀀".repeat(55)}` } });
      await whileOpen(page, 40, (round) => page.send(round % 4 === 3 ? { type: "ping", seen: 0 } : rename(round)));
    }),
  // New tables, wrong codes and a flood on one socket.
  (from) => {
    const setup = { rules: "ayo", host: "south", clock: 60_000 };
    keepDoing(5, 100, async () => (await open(from, "live", { room: newCode(), open: { setup } })).socket.close());
    keepDoing(5, 100, () => open(from, "live", { room: newCode() }));
    keepDoing(1, 500, async () => {
      const page = await open(from, "live/night", { room: honestNight });
      for (let count = 0; count < 1000; count++) page.send({ type: "ping" });
    });
  },
  // Plain connections: half sent, idle, and downloads that are never read.
  (from) => {
    keepDoing(400, 3000, () => hold(from, `GET / HTTP/1.1\r\nX: ${"x".repeat(60_000)}`));
    keepDoing(200, 3000, () => hold(from, ""));
  },
  (from) => keepDoing(600, 3000, () => hold(from, "GET /large.png HTTP/1.1\r\nHost: ayo.test\r\n\r\n")),
];

GREED.forEach((begin, number) => begin(`127.0.0.${2 + number}`));
await sleep(end - performance.now());
console.log(`  refusals: ${Object.entries(refusals).map(([reason, count]) => `${count} ${reason}`).join(", ")}`);
process.exit();
