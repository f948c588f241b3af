// How each server is started and spoken to. A table's `move(n)` sends the move numbered n from 0,
// and `onMove(n)` is called when the opponent hears of it.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { io } from "socket.io-client";
import WebSocket from "ws";

const HEARTBEAT_MS = 4000;

// The longest game of the test vectors that South starts.
export const [RULES, MOVES] = readFileSync("tests/vectors/games.tsv", "utf8")
  .split("\n")
  .map((line) => line.split("\t"))
  .filter(([, moves]) => /^[A-F]/.test(moves ?? ""))
  .reduce((longest, game) => (game[1].length > longest[1].length ? game : longest));

export const AYO = process.env.AYO ?? "target/release/ayo";
export const serve = (program, data) => [program, "serve", "--port", "0", "--data", data];
// The whole load comes from one address.
const RELEASED_LIMITS = ["--max-tables-per-hour", "100000", "--max-connections-per-address", "20000"];

export const ayo = {
  command: (data) => [...serve(AYO, data), ...RELEASED_LIMITS, "--max-memory-mb", "1000", "--max-traffic-mb-per-second", "1000"],

  async openTable(address, onMove) {
    const room = randomBytes(4).toString("hex");
    async function connect(side, open) {
      const socket = new WebSocket(`${address.replace("http", "ws")}/live`, { perMessageDeflate: false });
      const send = (message) => socket.send(JSON.stringify(message));
      let seen = 0;
      await once(socket, "open");
      const heartbeat = setTimeout(() => send({ type: "ping", seen }), HEARTBEAT_MS);
      socket.on("close", () => clearTimeout(heartbeat));
      socket.on("message", (data) => {
        const message = JSON.parse(data);
        if (message.type !== "update") throw new Error(`The server said ${data}`);
        heartbeat.refresh();
        seen = message.after + message.events.length;
        if (message.events.at(-1)?.type === "moved" && (seen - 3) % 2 !== side) onMove(seen - 3);
      });
      send({ type: "hello", version: 1, room, secret: randomBytes(16).toString("hex"), open });
      await once(socket, "message");
      return { socket, send };
    }
    const setup = { rules: RULES, host: "south", position: "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S" };
    const players = [await connect(0, { setup }), await connect(1)];
    players[1].send({ type: "request", after: 1, ask: { type: "sit" } });
    await once(players[1].socket, "message");
    return {
      move: (n) => players[n % 2].send({ type: "request", after: n + 2, ask: { type: "move", house: MOVES[n] } }),
      close: () => players.forEach(({ socket }) => socket.terminate()),
    };
  },
};

export const lastRelease = process.env.AYO_RELEASE && {
  ...ayo,
  command: (data) => [...serve(process.env.AYO_RELEASE, data), ...RELEASED_LIMITS],
};

export const boardgame = {
  command: () => [process.execPath, "bench/server/boardgame-server.cjs"],

  async openTable(address, onMove) {
    const match = randomBytes(8).toString("hex");
    async function connect(side) {
      const socket = io(`${address}/ayo`, { transports: ["websocket"], forceNew: true, reconnection: false });
      socket.on("update", (_, { _stateID: made }) => (made - 1) % 2 !== side && onMove(made - 1));
      socket.emit("sync", match, String(side), undefined, 2);
      await new Promise((resolve, reject) => socket.once("sync", resolve).once("connect_error", reject));
      return socket;
    }
    const players = [await connect(0), await connect(1)];
    return {
      move(n) {
        const payload = { type: "sow", args: ["ABCDEFabcdef".indexOf(MOVES[n])], playerID: String(n % 2) };
        players[n % 2].emit("update", { type: "MAKE_MOVE", payload }, n, match, payload.playerID);
      },
      close: () => players.forEach((socket) => socket.disconnect()),
    };
  },
};
