// A player is sent only the game. The other features come when they are asked for, or later.
import { cpSync } from "node:fs";
import { AFTER_C, expect } from "./support/fixtures.js";
import { FEATURE_PAGES, FIRST_MOVE, expectFeature, publish, releases, restHasArrived, test as base } from "./support/releases.js";
import { filesWithoutArt, listen } from "./support/server.js";

const ALL = Object.keys(FEATURE_PAGES).sort();

const test = base.extend({
  // Gives the features whose code the page has asked for since it last began to load.
  fetched: async ({ page }, use) => {
    const features = new Set();
    page.on("request", (request) => {
      if (request.frame().parentFrame()) return;
      if (request.isNavigationRequest()) features.clear();
      request.url().match(/(?<=split_)\w+/)?.forEach((feature) => features.add(feature));
    });
    await use(() => [...features].sort());
  },
});

const saveData = (page) => page.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));

test("a first game needs no feature, and they all follow its first move", async ({ ayo, page, fetched }) => {
  await page.clock.install();
  await ayo.open("opponent=friend&speed=instant");
  await ayo.press("Play");
  await ayo.startWithFriend();
  await ayo.expectStatus("playing");
  expect(fetched()).toEqual([]);
  await page.locator(".playable").first().click();
  await expect.poll(fetched).toEqual(ALL);
});

test("they also follow ten seconds in which nothing is pressed", async ({ ayo, page, fetched }) => {
  await page.clock.install({ time: 0 });
  await ayo.open();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  for (let presses = 0; presses < 2; presses++) {
    await page.keyboard.press("Shift");
    await page.clock.runFor(9000);
  }
  expect(fetched()).toEqual([]);
  await page.clock.runFor(1000);
  await expect.poll(fetched).toEqual(ALL);
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a browser that saves data is sent only what it opens", async ({ ayo, page, fetched }) => {
    await saveData(page);
    await page.clock.install();
    await ayo.open(FIRST_MOVE);
    await ayo.play("C");
    await page.clock.runFor(60_000);
    await ayo.go("Home", "For hosts");
    await expectFeature(page, "host");
    expect(fetched()).toEqual(["host"]);
    expect(await page.evaluate(async () => [await navigator.serviceWorker.getRegistrations(), await caches.keys()])).toEqual([[], []]);
  });
});

const LINKS = {
  "": ["", "moves=C", "mode=continue", "projector=1"],
  learn: ["lesson=relay", "course=oware", "MODE=Tutorial", "mode=review&moves=Ca", ...["drill", "puzzles", "practice", "blunders", "progress", "explore"].map((mode) => `mode=${mode}`)],
  table: ["mode=live", "room=K7QM-2XPD"],
  live: ["mode=night&room=K7QM-2XPD", "room=K7QM-2XPD&mode=desk"],
  host: ["night", "vote", "host", "sheet", "embedding"].map((mode) => `mode=${mode}`),
  "host learn": ["mode=tutorial&projector=1"],
  extras: ["mode=games"],
};

for (const [features, queries] of Object.entries(LINKS)) {
  test(`a link to ${features || "the game"} fetches all that it needs alongside the core, and no more`, async ({ page, fetched }) => {
    await saveData(page);
    let core;
    await page.route("**/app_bg.wasm", (route) => (route.request().frame().parentFrame() ? route.continue() : (core = route)));
    for (const query of queries) {
      core = undefined;
      await page.goto(`./?${query}`);
      await expect.poll(() => core && fetched().join(" "), query).toBe(features);
      await core.continue();
      await expect(page.getByRole("button").first()).toBeVisible();
      expect(fetched().join(" "), query).toBe(features);
    }
  });
}

const FAILURES = {
  "its code is cut off": ["**/split_host.wasm", (route) => route.abort()],
  "a page comes in place of its shared code": ["**/chunk_*.wasm", (route) => route.fulfill({ contentType: "text/html", body: "<h1>Log in</h1>" })],
  "its styles are missing": ["**/host.css", (route) => route.fulfill({ status: 404 })],
  "a page comes in place of its words": ["**/host.ftl", (route) => route.fulfill({ contentType: "text/html", body: "<h1>Log in</h1>" })],
};

for (const [failure, [files, fail]] of Object.entries(FAILURES)) {
  test(`when ${failure}, a feature says so and can be tried again, and the game is unharmed`, async ({ ayo, page, errors }) => {
    await page.route(files, fail);
    await ayo.open(FIRST_MOVE);
    await ayo.play("C");
    await ayo.go("Home", "For hosts");
    await expect(ayo.alert).toContainText("did not download");
    await ayo.press("Back", "Continue");
    await ayo.expectPosition(AFTER_C);

    await ayo.go("Home", "For hosts");
    await expect(ayo.alert).toContainText("did not download");
    await page.unrouteAll();
    await ayo.press("Try again");
    await expectFeature(page, "host");
    await expect(ayo.button("Games night")).toBeVisible();
    for (const error of errors.splice(0)) expect(error).toContain("Failed to load");
  });
}

test("a feature that stalls offers a reload, which opens it with the game unharmed", async ({ ayo, page }) => {
  await saveData(page);
  await page.route("**/split_host.wasm", () => {}, { times: 1 });
  await ayo.open(FIRST_MOVE);
  await ayo.play("C");
  await ayo.go("Home", "For hosts");
  await page.locator(".overdue").evaluate((words) => words.getAnimations().forEach((wait) => wait.finish()));
  await ayo.press("Reload");
  await expect(ayo.button("Games night")).toBeVisible();
  await ayo.press("Back", "Continue");
  await ayo.expectPosition(AFTER_C);
});

for (const [query, file] of [["mode=live", "split_table.wasm"], ["mode=puzzles", "practice/*"], ["mode=strategy", "practice/*"]]) {
  test(`a link to “${query}” says to reload when ${file} stalls`, async ({ page }) => {
    await page.route(`**/${file}`, () => {});
    await page.goto(`./?${query}`);
    await expect(page.getByText(/reload the page/)).toBeVisible();
    await expect(page.locator(".board.still")).toHaveCount(file.endsWith(".wasm") ? 1 : 0);
  });
}

test("a link whose feature does not arrive still starts the game", async ({ ayo, page, errors }) => {
  await page.route("**/learn.ftl", (route) => route.abort());
  await page.goto("./?mode=tutorial");
  await expect(ayo.alert).toContainText("This part of the game did not download");
  await page.unrouteAll();
  await ayo.press("Try again");
  await expectFeature(page, "learn");
  for (const error of errors.splice(0)) expect(error).toContain("ERR_FAILED");
});

test("a feature that arrives after a change of language is in the new one", async ({ ayo, page }) => {
  await saveData(page);
  await ayo.open();
  await ayo.go("Settings");
  await page.getByRole("radio", { name: "Français" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  for (let dialogs = 2; dialogs > 0; dialogs--) await page.keyboard.press("Escape");
  await ayo.press("Vos parties");
  await expect(page.locator(".no-games")).toContainText("partie");
});

test.describe("a page left open across a new release", () => {
  async function playAndGoHome(ayo, folder) {
    cpSync("dist", folder, { recursive: true });
    const site = await listen(filesWithoutArt(folder));
    ayo.page.on("close", site.close);
    await ayo.page.goto(`${site.url}?${FIRST_MOVE}`);
    await ayo.play("C");
    await ayo.go("Home");
  }

  test("opens a feature that it had fetched", async ({ ayo, page, folder }) => {
    await playAndGoHome(ayo, folder);
    await restHasArrived(page);
    const old = publish(folder);
    await ayo.press("For hosts");
    await expectFeature(page, "host");
    expect(await releases(page)).toEqual([old]);
  });

  test("reloads into one that it had not, and keeps its game", async ({ ayo, page, folder, errors }) => {
    await saveData(page);
    await playAndGoHome(ayo, folder);
    publish(folder);
    await ayo.press("For hosts");
    await expectFeature(page, "host");
    expect(await releases(page)).toEqual(["release-next"]);
    await page.goBack();
    await ayo.press("Continue");
    await ayo.expectPosition(AFTER_C);
    for (const error of errors.splice(0)) expect(error).toMatch(/404|Refused to apply/);
  });
});
