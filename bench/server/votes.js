// Times a whole room's votes, from the first being sent until the host's page shows them all.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import WebSocket from "ws";
import { launchOptions } from "../../tests/browser/support/chromium.js";

const GUESTS = 200;
const ROUNDS = 7;

async function joinAsGuest(address, room, name) {
  const socket = new WebSocket(`${address.replace("http", "ws")}/live/night`);
  const send = (message) => socket.send(JSON.stringify(message));
  let number = 0;
  const guest = { poll: null, ask: (ask) => send({ type: "request", number: ++number, ask }), close: () => socket.close() };
  socket.on("message", (data) => {
    const header = JSON.parse(data).view?.header;
    if (header) guest.poll = header.talk?.poll;
  });
  await once(socket, "open");
  send({ type: "hello", version: 2, room, secret: randomBytes(16).toString("hex") });
  guest.ask({ type: "join", name });
  return guest;
}

export async function timeVotes(address) {
  const browser = await chromium.launch(launchOptions);
  const wall = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1280, height: 800 } });
  const shows = (text) => wall.waitForFunction((text) => document.querySelector(".caption")?.textContent === text, text);
  await wall.goto(`${address}/?mode=night&projector=1`);
  const room = new URL(await wall.locator("[data-invite]").getAttribute("data-invite")).searchParams.get("room");
  await wall.goto(`${address}/?mode=vote&projector=1&rules=oware&opponent=gentle&speed=instant`);
  const guests = await Promise.all(Array.from({ length: GUESTS }, (_, guest) => joinAsGuest(address, room, `Guest ${guest}`)));

  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await shows(`0 of ${GUESTS} answered`);
    await wall.waitForTimeout(1000);
    const started = performance.now();
    guests.forEach(({ poll, ask }, guest) => ask({ type: "vote", poll: poll.id, house: poll.houses[guest % poll.houses.length] }));
    await shows(`${GUESTS} of ${GUESTS} answered`);
    times.push(performance.now() - started);
    for (const key of ["PageDown", "PageDown"]) await wall.keyboard.press(key);
  }
  times.sort((a, b) => a - b);
  console.log(`${GUESTS} votes on the wall, of ${ROUNDS} rounds: median ${times[ROUNDS >> 1].toFixed(0)} ms, slowest ${times.at(-1).toFixed(0)} ms`);
  guests.forEach((guest) => guest.close());
  await browser.close();
}
