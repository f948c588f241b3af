// Pages written as raw sockets, for the benchmark of greedy clients.
import { randomBytes } from "node:crypto";
import WebSocket from "ws";

export const newCode = () => randomBytes(4).toString("hex");
export const newSecret = () => randomBytes(16).toString("hex");

// Resolves once the server has answered the hello or closed the socket. `from` is a loopback address.
export function openPage(address, path, hello, { from, onMessage } = {}) {
  const socket = new WebSocket(`${address.replace("http", "ws")}/${path}`, {
    localAddress: from,
    perMessageDeflate: false,
    skipUTF8Validation: true,
    // A mask of zeros spares the load's own processor.
    generateMask: (mask) => mask.fill(0),
  });
  const page = {
    socket,
    isOpen: () => socket.readyState === WebSocket.OPEN,
    send: (message) => page.isOpen() && socket.send(typeof message === "string" ? message : JSON.stringify(message)),
  };
  socket.on("open", () => page.send({ type: "hello", version: path === "live" ? 1 : 2, secret: newSecret(), ...hello }));
  socket.on("message", (data) => onMessage?.(data, page));
  return new Promise((resolve) => {
    socket.once("message", (data) => resolve(Object.assign(page, { first: data })));
    socket.on("error", () => resolve(page)).on("close", () => resolve(page));
  });
}

export function viewOf(people, name) {
  const wall = { phase: "not-started", bracket: [], games_played: 0, latest: "phase-began" };
  const record = { crowns: 0, wins: 0, draws: 0, games: 0, streak: 0, run: 0, longest_run: 0 };
  const row = { person: { name, present: true, newcomer: false, record }, place: "away", phone: { has_phone: true } };
  return { header: { title: "", rules: "ayo", door: "open", people, wall }, rows: Array.from({ length: people }, (_, id) => [id, row]) };
}
