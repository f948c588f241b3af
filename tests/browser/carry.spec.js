// The game away from its site: as one file, as a zip, and offline.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { AFTER_C, Ayo, expect } from "./support/fixtures.js";
import { frame, guest, visitHost } from "./support/host.js";
import { FEATURE_PAGES, FIRST_MOVE, expectFeature, keepOffline, publish, releases, restHasArrived, test } from "./support/releases.js";
import { filesWithoutArt, listen } from "./support/server.js";

const GAME = "?moves=&opponent=expert&speed=instant";

// A remark would mean that the page, and not the worker, was playing.
async function playWithTheWorker(ayo) {
  await ayo.play("C");
  await expect(ayo.board).not.toHaveAttribute("data-position", AFTER_C);
  await expect(ayo.page.locator(".remark")).toHaveCount(0);
  await ayo.expectSettled();
}

async function openEveryFeature(page, address) {
  for (const [feature, { query }] of Object.entries(FEATURE_PAGES)) {
    await page.goto(`${address}?${query}`);
    await expectFeature(page, feature);
  }
}

test("the downloaded file plays with no network, and has every feature", async ({ ayo, page, context, folder }) => {
  await ayo.open();
  await ayo.go("Download");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download" }).click()]);
  const file = join(folder, download.suggestedFilename());
  await download.saveAs(file);

  await context.setOffline(true);
  await page.goto(pathToFileURL(file) + GAME);
  await playWithTheWorker(ayo);
  await ayo.playToTheEnd();
  expect(await page.evaluate(() => [...document.fonts].filter((font) => font.status === "loaded").length)).toBe(2);
  const position = await ayo.position();
  await page.reload();
  await ayo.expectPosition(position);
  await openEveryFeature(page, pathToFileURL(file));
});

test("the one file plays in a frame that allows scripts alone", async ({ page, site }) => {
  await visitHost(page, frame(`${site.url}ayo.html${GAME}&embed=1`, 'sandbox="allow-scripts" width="900" height="620"'));
  await playWithTheWorker(guest(page));
});

test("the zip, unpacked elsewhere, plays from a plain server and shares that server's address", async ({ ayo, page, folder }) => {
  execFileSync("unzip", ["-q", "dist/ayo-site.zip", "-d", folder]);
  expect(readdirSync(folder, { recursive: true }).filter((name) => /\.(br|gz)$/.test(name))).toEqual([]);
  // The plainest host does not know what WebAssembly is.
  const site = await listen(sirv(folder, { setHeaders: (response, path) => path.endsWith(".wasm") && response.setHeader("Content-Type", "application/octet-stream") }));
  await openEveryFeature(page, site.url);
  await page.goto(site.url + GAME);
  await playWithTheWorker(ayo);

  // A test's server has no public name, and `location` cannot be replaced, so the app is told one as it reads its address.
  await page.route("**/app.js", async (route) => {
    const glue = await (await route.fetch()).text();
    const body = glue.replace(/(?<=arg\d\)?\.)href\b/g, '$&.replace(location.origin, "https://club.example.org")');
    await route.fulfill({ contentType: "text/javascript", body });
  });
  await page.reload();
  await ayo.go("Share");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/^https:\/\/club\.example\.org\/\?rules=ayo&moves=C/);
  site.close();
});

test("the manifest has what a browser needs to install the game", async ({ ayo, page }) => {
  await ayo.open();
  const manifest = await page.evaluate(async () => (await fetch(document.querySelector("link[rel=manifest]").href)).json());
  expect(manifest).toMatchObject({ name: expect.stringMatching(/^Ay/), display: "standalone" });
  expect(new URL(manifest.start_url, page.url()).pathname).toBe("/");
  for (const size of [192, 512]) {
    const { src } = manifest.icons.find(({ sizes }) => sizes === `${size}x${size}`);
    expect(await page.evaluate(async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width, src)).toBe(size);
  }
});

test.describe("an embed whose release is replaced", () => {
  const EMBED = "?embed=1&moves=&speed=instant";

  // Plays C in an embed. While `stale` is set, a frame is given that page, as a careless cache would.
  async function embedded(page, folder) {
    cpSync("dist", folder, { recursive: true });
    const files = filesWithoutArt(folder);
    const site = await listen((request, response) => {
      if (!site.stale || request.headers["sec-fetch-dest"] !== "iframe") return files(request, response);
      response.writeHead(200, { "Content-Type": "text/html" }).end(site.stale);
    });
    page.on("close", site.close);
    await visitHost(page, frame(site.url + EMBED), { storage: true });
    await guest(page).play("C");
    await guest(page).expectSettled();
    await restHasArrived(page.frames()[1]);
    return site;
  }

  // Reports a missing file, and returns whether the page then began to reload.
  const reloads = (page) =>
    page.frames()[1].evaluate(
      () =>
        new Promise((resolve) => {
          window.navigation.addEventListener("navigate", () => resolve(true));
          const { text } = Response.prototype;
          // The page decides as soon as it has read the host's.
          Response.prototype.text = function () {
            return text.call(this).finally(() => setTimeout(resolve, 0, false));
          };
          dispatchEvent(new Event("ayo-file-missing"));
        }),
    );

  test("keeps its pictures, and moves to the new one with its game", async ({ page, folder }) => {
    await embedded(page, folder);
    expect(await reloads(page)).toBe(false);
    publish(folder);
    // A picture that had gone would be a console error.
    await guest(page).go("New game");
    await expect(guest(page).button("Left hand")).toBeVisible();
    await guest(page).press("Close");

    await Promise.all([page.waitForEvent("framenavigated"), page.frames()[1].evaluate(() => dispatchEvent(new Event("ayo-file-missing")))]);
    await guest(page).expectPosition(AFTER_C);
    expect(await releases(page.frames()[1])).toEqual(["release-next"]);
  });

  test("reloads only once when it is given the old page again", async ({ page, folder }) => {
    const site = await embedded(page, folder);
    site.stale = readFileSync(join(folder, "index.html"));
    const old = publish(folder);
    cpSync(join(folder, "release-next"), join(folder, old), { recursive: true });
    await Promise.all([page.waitForEvent("framenavigated"), page.frames()[1].evaluate(() => dispatchEvent(new Event("ayo-file-missing")))]);
    await guest(page).expectPosition(AFTER_C);
    expect(await reloads(page)).toBe(false);
  });

  test("stays as it is when its game could not be saved", async ({ page, folder }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await embedded(page, folder);
    publish(folder);
    expect(await reloads(page)).toBe(false);
    await guest(page).expectPosition(AFTER_C);
  });
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit, the computer and every feature work with the server gone", async ({ page, context }) => {
    const site = await listen(filesWithoutArt("dist"));
    await page.goto(`${site.url}?${FIRST_MOVE}`);
    await keepOffline(page);
    await page.close();
    site.close();
    const later = new Ayo(await context.newPage());
    await later.page.goto(site.url + GAME);
    await playWithTheWorker(later);
    await openEveryFeature(later.page, site.url);
  });

  test("the readers of guest lists are kept once a file has been chosen, and not before", async ({ ayo, page }) => {
    const site = await listen(filesWithoutArt("dist"));
    const isKept = () => page.evaluate(async () => Boolean(await caches.match(`${document.querySelector("script[src$='start.js']").src}/../split_files.wasm`)));
    const chooseAFile = async () => {
      await page.goto(`${site.url}?mode=night`);
      await ayo.press("Add players");
      await page.getByLabel("Choose a file").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer: Buffer.from("Name\nAda\nBisi\n") });
      await expect(page.locator("[data-name]")).toHaveText(["Ada", "Bisi"]);
      await ayo.press("Clear the box");
    };
    await page.goto(`${site.url}?${FIRST_MOVE}`);
    await keepOffline(page);
    expect(await isKept()).toBe(false);
    await chooseAFile();
    await expect.poll(isKept).toBe(true);
    site.close();
    await page.goto(site.url);
    await chooseAFile();
  });

  test("a deleted cache is rebuilt, and the one file says that it needs the network", async ({ ayo, page, errors }) => {
    const site = await listen(filesWithoutArt("dist"));
    await page.goto(`${site.url}?${FIRST_MOVE}`);
    await keepOffline(page);
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await page.goto(site.url);
    await expect(ayo.button("For hosts")).toBeVisible();
    const isKeptAgain = async () => {
      const kept = (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat();
      return ["index.html", "core.ftl"].every((name) => kept.some(({ url }) => url.endsWith(name)));
    };
    await expect.poll(() => page.evaluate(isKeptAgain)).toBe(true);
    site.close();
    await page.reload();
    await ayo.go("Download");
    await page.getByRole("link", { name: "Download" }).click();
    await expect(ayo.alert).toContainText("did not download");
    await ayo.press("Close");
    await expect(ayo.alert).toHaveCount(0);
    expect(errors.splice(0)).toEqual([expect.stringContaining("ERR_CONNECTION_REFUSED")]);
  });

  // A site in a folder, which answers with `instead` once that is set.
  async function visitChangingSite(page, folder) {
    cpSync("dist", folder, { recursive: true });
    const files = filesWithoutArt(folder);
    const site = await listen((request, response) => (site.instead ?? files)(request, response));
    page.context().on("close", site.close);
    await page.goto(`${site.url}?${FIRST_MOVE}`);
    await keepOffline(page);
    return site;
  }

  test("one reload reaches a new release, which is never mixed with the old, and is kept in its place", async ({ ayo, page, context, folder, errors }) => {
    const site = await visitChangingSite(page, folder);
    const other = new Ayo(await context.newPage());
    await other.page.goto(`${site.url}?${FIRST_MOVE}`);
    publish(folder);
    await page.reload();
    await ayo.expectPosition(AFTER_C);
    expect(await releases(page)).toEqual(["release-next"]);

    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("release-next")]);
    await other.play("C");
    site.close();
    await page.reload();
    await ayo.expectPosition(AFTER_C);
    expect(await releases(page)).toEqual(["release-next"]);
    for (const error of errors.splice(0)) expect(error).toMatch(/Failed to load|404/);
  });

  for (const status of [200, 404]) {
    test(`it gives way to another program at its address, which answers ${status}`, async ({ page, folder, errors }) => {
      const site = await visitChangingSite(page, folder);
      site.instead = (_, response) => response.writeHead(status, { "Content-Type": "text/html" }).end("<h1>Another program</h1>");
      await page.goto(site.url);
      await expect(page.getByRole("heading")).toHaveText("Another program");
      expect(await page.evaluate(async () => [await navigator.serviceWorker.getRegistrations(), await caches.keys()])).toEqual([[], []]);
      for (const error of errors.splice(0)) expect(error).toContain("404");
    });
  }

  for (const [host, instead] of Object.entries({ "is down behind its proxy": (_, response) => response.writeHead(502).end(), "never answers": () => {} })) {
    test(`the game opens when its host ${host}`, async ({ ayo, page, folder }) => {
      Object.assign(await visitChangingSite(page, folder), { instead });
      await page.reload();
      await ayo.expectPosition(AFTER_C);
    });
  }

  test("an embed installs none", async ({ ayo, page }) => {
    await ayo.open("embed=1&rules=oware&moves=&speed=fast");
    await ayo.play("C");
    await restHasArrived(page);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  });
});
