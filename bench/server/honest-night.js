// A host and a room of guests on one address. Each guest votes once a second, and a vote is timed
// until the host has it.
import { setTimeout as sleep } from "node:timers/promises";
import { newCode, openPage, viewOf } from "./pages.js";

export async function openNight(address, count) {
  const room = newCode();
  const waiting = new Map();
  function answer(data, host) {
    const { term, requests, reason } = JSON.parse(data);
    if (reason) throw new Error(`The host was refused: ${reason}`);
    requests.forEach(([, { ask }]) => waiting.get(ask.poll)?.());
    const notes = requests.map(([guest, { number }]) => [guest, { heard: number }]);
    if (notes.length) host.send({ type: "publish", term, notes });
  }
  const host = await openPage(address, "live/night", { room, host: true }, { onMessage: answer });
  host.send({ type: "publish", term: JSON.parse(host.first).term, view: viewOf(count, "Guest") });
  const guests = await Promise.all(Array.from({ length: count }, () => openPage(address, "live/night", { room })));

  async function vote(seconds) {
    const delays = new Float64Array(count * seconds).fill(Infinity);
    const start = performance.now();
    for (let number = 0; number < delays.length; number++) {
      const due = start + (1000 * number) / count;
      await sleep(Math.max(0, due - performance.now()));
      const sent = Math.min(due, performance.now());
      waiting.set(`${number}`, () => (delays[number] = performance.now() - sent));
      guests[number % count].send({ type: "request", number: number + 1, ask: { type: "vote", poll: `${number}`, house: "A" } });
    }
    await sleep(300);
    return delays;
  }
  return { room, vote, close: () => [host, ...guests].forEach(({ socket }) => socket.terminate()) };
}
