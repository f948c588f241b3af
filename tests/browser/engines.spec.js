// The main journeys in Firefox and WebKit. Each leaves a screenshot in test-results, and the
// game against the computer has the drawings in it.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { frame, serveHost } from "./support/host.js";
import { test as base, expect } from "./support/live.js";
import { MENU } from "./support/menu.js";
import { savedNight } from "./support/night.js";
import { FEATURE_PAGES } from "./support/releases.js";
import { storeOnce } from "./support/saves.js";
import { files, filesWithoutArt, listen } from "./support/server.js";
import { startEngine } from "./support/webdriver.js";

const GAME = "?moves=&opponent=perfect&speed=instant";

const read = (driver, css, attribute) => driver.findElement({ css }).getAttribute(attribute);
const status = (driver) => read(driver, "[data-status]", "data-status");
const press = (driver, name) => driver.findElement({ xpath: `(//button[normalize-space()="${name}"])[last()]` }).click();
const photograph = async (driver, name) => writeFileSync(base.info().outputPath(`${name}.png`), await driver.takeScreenshot(), "base64");

// In one step inside the page, because the button may come or go between two of the driver's.
const statusPastAnyWarning = (driver) =>
  driver.executeScript(() => {
    [...document.querySelectorAll("button")].find((button) => button.textContent === "Play on")?.click();
    return document.querySelector("[data-status]")?.dataset.status;
  });

async function playTheComputer(driver, inMidGame = () => photograph(driver, "game")) {
  for (let moves = 0; ; moves++) {
    await expect.poll(() => statusPastAnyWarning(driver), { intervals: [100] }).toMatch(/^(playing|south|north|draw)$/);
    if (moves === 2) await inMidGame();
    if ((await status(driver)) !== "playing") break;
    // Only the worker can prove a move, or run out of time trying.
    if (moves > 0) expect(await driver.findElement({ css: ".remark" }).getText()).toContain("last move");
    const before = await read(driver, "[data-position]", "data-position");
    await driver.findElement({ css: ".playable" }).click();
    await expect.poll(() => read(driver, "[data-position]", "data-position")).not.toBe(before);
  }
  await expect.poll(() => driver.findElement({ css: ".verdict" }).getText()).toMatch(/win|draw/);
}

// Each test has a port of its own, and so starts with empty storage in the one browser.
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  open: async ({}, use) => {
    const sites = [];
    await use(async (handler) => sites[sites.push(await listen(handler)) - 1]);
    for (const site of sites) site.close();
  },
});

for (const engine of ["firefox", "webkit"]) {
  test.describe(engine, () => {
    test.describe.configure({ mode: "default" });
    test.skip(!process.env.OTHER_ENGINES?.includes(engine), "scripts/test finds the browser");

    let driver, stop;
    test.beforeAll(async () => ({ driver, stop } = await startEngine(engine)));
    test.afterAll(() => stop?.());

    test("a game against the computer", async ({ open }) => {
      const site = await open(files("dist"));
      await driver.get(`${site.url}?opponent=perfect`);
      await press(driver, "Play");
      await press(driver, "Left hand");
      await photograph(driver, "fists");
      await press(driver, "Start");
      await expect.poll(() => status(driver)).toBe("playing");
      await driver.findElement({ css: ".playable" }).click();
      await expect.poll(() => status(driver)).toBe("sowing");
      await photograph(driver, "sowing");
      for (const name of MENU.Settings) await press(driver, name);
      await driver.findElement({ xpath: '//label[b="Instant"]/input' }).click();
      for (let dialogs = MENU.Settings.length; dialogs > 0; dialogs--) await driver.actions().sendKeys(Key.ESCAPE).perform();
      await playTheComputer(driver);
    });

    test("the tutorial", async ({ open }) => {
      const site = await open(filesWithoutArt("dist"));
      await driver.get(`${site.url}?mode=tutorial&projector=1&speed=instant`);
      const steps = await read(driver, "[data-steps]", "data-steps");
      for (let presses = 0; presses < 120 && (await read(driver, "[data-step]", "data-step")) !== steps; presses++) {
        await driver.actions().sendKeys(Key.PAGE_DOWN).perform();
        if (presses === 12) await photograph(driver, "lesson");
      }
      expect(await read(driver, "[data-step]", "data-step")).toBe(steps);
    });

    test("each feature arrives, with its styles, under the strict policy", async ({ open }) => {
      const site = await open(filesWithoutArt("dist"));
      for (const { query, buttons = [], shows, looks } of Object.values(FEATURE_PAGES)) {
        await driver.get(buttons.length ? site.url : `${site.url}?${query}`);
        for (const name of buttons) await driver.findElement({ xpath: `//button[starts-with(normalize-space(), "${name}")]` }).click();
        expect(await driver.findElement({ css: shows }).getCssValue(looks[0])).toBe(looks[1]);
      }
    });

    test("an embed on another origin", async ({ open }) => {
      const site = await open(filesWithoutArt("dist"));
      const host = await serveHost(frame(`${site.url}${GAME}&embed=1&accent=1a6b54&link=example.org`, 'width="360" height="620"'));
      await driver.get(host.url.replace("127.0.0.1", "localhost"));
      await driver.switchTo().frame(0);
      // Firefox takes no screenshot from inside a frame of another origin.
      await playTheComputer(driver, () => {});
      await driver.switchTo().defaultContent();
      await photograph(driver, "embed");
      await expect.poll(() => driver.executeScript("return heard.at(-1).type")).toBe("gameover");
      host.close();
    });

    test("Oware's top level, with its network", async ({ open }) => {
      const site = await open(filesWithoutArt("dist"));
      await driver.get(`${site.url}?mode=explore&rules=oware&position=1-0-2-0-1-0-0-1-0-0-1-0-22-20-S`);
      await expect.poll(() => driver.executeScript("return document.querySelector('.badge[data-value=win]') !== null")).toBe(true);
    });

    test("a guest at a games night, to its picture", async ({ phone, server }) => {
      const wall = await phone({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
      await storeOnce(wall.page, { "ayo.night": savedNight({ people: ["Ada", "Bisi"] }) });
      await wall.page.goto("./?mode=night");
      await driver.get(`${server.url}?room=${await wall.room()}`);
      await press(driver, "Ada");
      for (const name of ["Report the result", "Ada won"]) await press(driver, name);
      await expect(wall.page.locator(".reported")).toHaveText("Ada reports a win.");
      await wall.press(/^Board 1/, "Ada won", "Last games", "End the night", "End it now");
      await press(driver, "The night’s picture");
      await driver.findElement({ css: ".board-picture .primary" });
      await photograph(driver, "night");
    });

    // Each socket that fails makes Firefox hold the next back for longer.
    test("a table tries no socket while its server is down, and comes back with it", async ({ server }) => {
      await driver.get(`${server.url}?mode=live`);
      await driver.findElement({ css: "[data-connection=connected]" });
      await server.kill();
      const asked = [];
      const proxy = createServer((request, response) => (asked.push(request.url), response.writeHead(502, { Connection: "close" }).end()));
      await once(proxy.listen(server.port, "127.0.0.1"), "listening");
      await expect.poll(() => asked.filter((path) => path === "/health").length).toBeGreaterThan(2);
      expect(asked.filter((path) => path.startsWith("/live"))).toEqual([]);
      await once(proxy.close(), "close");
      await server.start();
      await driver.findElement({ css: "[data-connection=connected]" });
    });

    test("the one file", async () => {
      await driver.get(`${pathToFileURL("dist/ayo.html")}${GAME}&theme=night`);
      await playTheComputer(driver);
    });
  });
}
