// The game away from its site: as one file, as a zip, and offline.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { AFTER_C, Ayo, test as base, expect } from "./support/fixtures.js";
import { frame, guest, visitHost } from "./support/host.js";
import { listen, serve } from "./support/server.js";

const GAME = "?moves=&opponent=expert&speed=instant";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "ayo-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

// A remark would mean that the page, and not the worker, was playing.
async function playWithTheWorker(ayo) {
  await ayo.play("C");
  await expect(ayo.board).not.toHaveAttribute("data-position", AFTER_C);
  await expect(ayo.page.locator(".remark")).toHaveCount(0);
  await ayo.playToTheEnd();
}

test("the downloaded file is under 3 MB, and plays with no network", async ({ ayo, page, context, folder }) => {
  await ayo.open();
  await ayo.press("Menu");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download" }).click()]);
  const file = join(folder, download.suggestedFilename());
  await download.saveAs(file);
  expect(statSync(file).size).toBeLessThan(3_000_000);

  await context.setOffline(true);
  await page.goto(pathToFileURL(file) + GAME);
  await playWithTheWorker(ayo);
  expect(await page.evaluate(() => [...document.fonts].map((font) => font.status))).toEqual(["loaded", "loaded"]);
  const position = await ayo.position();
  await page.reload();
  await ayo.expectPosition(position);
});

test("the one file plays in a frame that allows scripts alone", async ({ page, site }) => {
  await visitHost(page, frame(`${site.url}ayo.html${GAME}&embed=1`, 'sandbox="allow-scripts" width="900" height="620"'));
  await playWithTheWorker(guest(page));
});

test("the zip, unpacked elsewhere, plays from a plain server", async ({ ayo, page, folder }) => {
  execFileSync("unzip", ["-q", "dist/ayo-site.zip", "-d", folder]);
  const site = await listen(sirv(folder));
  await page.goto(site.url + GAME);
  await playWithTheWorker(ayo);
  site.close();
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
  const releases = (page) =>
    page.evaluate(() => [...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/release-\w+/) ?? []))]);

  test("after one visit, the game and the computer work with the server gone", async ({ page, context }) => {
    const site = await serve();
    await page.goto(site.url);
    await controlled(page);
    const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await page.close();
    site.close();
    const later = new Ayo(await context.newPage());
    await later.page.goto(site.url + GAME);
    await playWithTheWorker(later);
  });

  test("a new release waits for a later visit, and is never mixed with the old", async ({ ayo, page, context, folder }) => {
    cpSync("dist", folder, { recursive: true });
    const site = await serve(folder);
    await page.goto(`${site.url}?opponent=friend`);
    await controlled(page);
    await ayo.press("Play");
    await ayo.startWithFriend();
    await ayo.play("C");

    const old = readdirSync(folder).find((name) => name.startsWith("release-"));
    renameSync(join(folder, old), join(folder, "release-next"));
    for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
      writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "release-next"));
    }
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
    await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state)).toBe("installed");
    await page.reload();
    await ayo.expectPosition(AFTER_C);
    expect(await releases(page)).toEqual([old]);
    await page.close();

    await expect(async () => {
      const later = new Ayo(await context.newPage());
      try {
        await later.page.goto(site.url);
        await later.press("Continue");
        await later.expectPosition(AFTER_C);
        expect(await releases(later.page)).toEqual(["release-next"]);
        expect(await later.page.evaluate(() => caches.keys())).toHaveLength(1);
      } finally {
        await later.page.close();
      }
    }).toPass();
    site.close();
  });

  test("an embed installs none", async ({ ayo, page }) => {
    await ayo.open("embed=1&moves=&speed=fast");
    await ayo.play("C");
    await ayo.expectSettled();
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  });
});
