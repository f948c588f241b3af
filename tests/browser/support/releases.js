// The features that arrive later, the offline copy, and a host whose release changes.
import { mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Ayo, test as base, expect } from "./fixtures.js";

export const FIRST_MOVE = "moves=&speed=instant";

// A page of each feature: its link, the buttons that lead there from Home, and something that its own styles set.
export const FEATURE_PAGES = {
  extras: { query: "mode=games", buttons: ["Your games"], shows: ".library .scrolling", looks: ["overflow-y", "auto"] },
  learn: { query: "mode=tutorial", buttons: ["Learn"], shows: ".lesson nav", looks: ["display", "grid"] },
  live: { query: "mode=night&room=K7QM-2XPD", shows: ".guest-body", looks: ["display", "flex"] },
  // With no server, it only says that it needs one.
  table: { query: "room=K7QM-2XPD", shows: ".notice", looks: ["display", "flex"] },
  host: { query: "mode=host", buttons: ["For hosts"], shows: ".tools-for-hosts", looks: ["display", "grid"] },
};

export function expectFeature(page, feature) {
  const { shows, looks } = FEATURE_PAGES[feature];
  return expect(page.locator(shows)).toHaveCSS(...looks);
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "ayo-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

// Moves the site in a folder to a release of another name, and returns the old one's.
export function publish(folder) {
  const old = readdirSync(folder).find((name) => name.startsWith("release-"));
  renameSync(join(folder, old), join(folder, "release-next"));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "release-next"));
  }
  return old;
}

const fetched = (frame, pattern) =>
  frame.evaluate((pattern) => [...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(pattern) ?? []))].sort(), pattern);

export const releases = (frame) => fetched(frame, /release-\w+/);

// The picture of the board that is not in use comes last.
export const restHasArrived = (frame) => expect.poll(() => fetched(frame, /board[\w-]*\.svg/)).toHaveLength(2);

// On a page opened with FIRST_MOVE, plays C and waits for the offline copy.
export async function keepOffline(page) {
  await new Ayo(page).play("C");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}
