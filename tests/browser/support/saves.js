import { START } from "./fixtures.js";

// The visitor's games as they are stored, one for each list of moves. The first is the latest.
export function savedGames(movesOfEach, { opponent = "friend", names = ["", ""] } = {}) {
  const entry = (moves, index) => {
    const id = (index + 1).toString(16).padStart(12, "0");
    const game = { setup: { rules: "ayo", side: "south", opponent, remote: false, names }, start: START, moves, undone: "" };
    return [`ayo.games.${id}`, JSON.stringify({ version: 1, id, played: Date.UTC(2026, 0, 1) - index * 60_000, listed: true, game })];
  };
  return Object.fromEntries(movesOfEach.map(entry));
}

// A file of saves, as a file field takes it.
export const savesFile = (saves) => ({ name: "ayo-saves.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify({ version: 1, saves })) });

// Init scripts. A tab's own storage has room of its own, so it outlasts a full one.
export const BROKEN_STORAGE = {
  denied: () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  },
  full: () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (this === localStorage) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  },
};

// Puts saves in storage before the page first opens, and not again after a reload.
export const storeOnce = (page, saves) => page.addInitScript((saves) => void (localStorage.length || Object.assign(localStorage, saves)), saves);
