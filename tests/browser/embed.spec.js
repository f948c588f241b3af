import { AFTER_C, START, expect, test } from "./support/fixtures.js";
import { frame, guest, visitHost } from "./support/host.js";
import { BROKEN_STORAGE } from "./support/saves.js";
import { filesWithoutArt, listen } from "./support/server.js";
import { expectIdle, watchTimers } from "./support/timers.js";

const LAST_MOVE = "position=7-0-0-0-1-0-0-0-0-0-0-0-19-21-S";
const SHOP = "title=Adé’s+boards&link=https://shop.example.org/ayo&link_text=Buy+a+real+board";

test("a shop owner makes a line, and it plays on their page in their colours", async ({ ayo, page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const title = '"><b>Adé & Co</b>';
  await ayo.open();
  await ayo.go("Embed this game");
  await page.getByLabel("Title").fill(title);
  await page.getByLabel("Accent colour").fill("FFFF00");
  await page.getByLabel("Your link").fill("http://shop.example.org");
  await expect(ayo.alert).toContainText("https");
  await page.getByLabel("Your link").fill("shop.example.org/ayo");
  await page.getByLabel("Words on the link").fill("Buy a real board");
  await expect(guest(page).page.getByRole("link")).toHaveText("Buy a real board shop.example.org");
  await expect(ayo.button("Copy")).toHaveCount(0);
  await ayo.giveAddress("gmaes.example.org");
  await ayo.press("Change address");
  await ayo.giveAddress("games.example.org/ayo/");
  await ayo.press("Copy");
  await expect(page.getByText("Copied.")).toBeVisible();
  const line = await page.evaluate(() => navigator.clipboard.readText());
  expect(line).toMatch(/^<iframe src="https:\/\/games.example.org\/ayo\/\?embed=1[^<]* loading="lazy" [^<]*<\/iframe>$/);

  await visitHost(page, line.replace("https://games.example.org/ayo/", site.url));
  const game = guest(page);
  await expect(page.locator("iframe")).toHaveAttribute("title", title);
  await expect(game.page.getByRole("heading", { level: 1 })).toHaveText(title);
  await expect(game.button("Play")).toHaveCSS("background-color", "rgb(255, 255, 0)");
  await expect(game.button("Play")).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(game.page.getByRole("link")).toHaveAttribute("target", "_blank");
  await game.press("Menu");
  await expect(game.button("How to play")).toBeVisible();
  await expect(game.page.locator("#app")).not.toContainText(/Embed|Download|Games night|For hosts/i);
  await game.press("Close", "Play", "Left hand", "Start");
  await game.go("Settings");
  await game.page.getByRole("radio", { name: "Instant" }).check();
  await game.press("Close", "Close");
  await game.playToTheEnd();
  await expect(game.page.locator(".outcome").getByRole("link")).toHaveAttribute("href", "https://shop.example.org/ayo");
});

for (const query of ["", "moves=C", "mode=tutorial", "mode=puzzles"]) {
  test(`it is a good guest when it opens on “${query}”`, async ({ page, site, context }) => {
    const origins = new Set();
    context.on("request", (request) => origins.add(new URL(request.url()).hostname));
    await page.addInitScript(watchTimers);
    await page.addInitScript(() => {
      window.AudioContext = function () {
        throw (window.sounded = true);
      };
    });
    await visitHost(page, frame(`${site.url}?embed=1&${query}`));
    const game = guest(page);
    await expect(game.board).toBeVisible();
    const [inside, entries] = [page.frames()[1], await page.evaluate("history.length")];
    await expectIdle(inside);
    expect(await inside.evaluate("window.sounded")).toBeUndefined();
    await expect(page.locator("input")).toBeFocused();

    await game.go("How to play", "Close", "Close");
    await page.mouse.move(450, 300);
    await expect.poll(() => page.mouse.wheel(0, 200).then(() => page.evaluate("scrollY"))).toBeGreaterThan(0);
    expect(await page.evaluate("history.length")).toBe(entries);
    expect(await context.cookies()).toEqual([]);
    expect([...origins].sort()).toEqual(["127.0.0.1", "localhost"]);
  });
}

test("twin embeds keep their own games through a reload, and spare the visitor's", async ({ ayo, page, site }) => {
  await ayo.open("opponent=friend");
  await ayo.press("Play");
  await ayo.startWithFriend({ guessRight: false });
  await visitHost(page, frame(`${site.url}?embed=1&moves=`).repeat(2) + frame(`${site.url}?embed=1&opponent=friend`), { storage: true });
  await guest(page, 1).play("C");
  await guest(page, 2).press("Play");
  await guest(page, 2).startWithFriend();
  await guest(page, 2).play("C");
  await page.reload();
  await guest(page, 0).expectPosition(START);
  await guest(page, 1).expectPosition(AFTER_C);
  await guest(page, 2).expectPosition(AFTER_C);
  await ayo.open();
  await ayo.press("Continue");
  await ayo.expectPosition(START.replace("S", "N"));
});

test("a host hears ready, the height, each move and the end", async ({ page, site }) => {
  await visitHost(page, frame(`${site.url}?embed=1&speed=fast&${LAST_MOVE}`));
  await guest(page).play("E");
  const event = (fields) => ({ source: "ayo", version: 1, ...fields });
  await expect.poll(() => page.evaluate("heard")).toEqual([
    event({ type: "ready" }),
    event({ type: "height", height: 640 }),
    event({ type: "move", rules: "ayo", house: "E", side: "south", moves: "E", position: "0-0-0-0-0-0-0-0-0-0-0-0-27-21-N" }),
    event({ type: "gameover", result: "south", ending: "no-move", south: 27, north: 21 }),
  ]);
});

test("a host hears the end, even if the visitor goes Home during the last sowing", async ({ page, site }) => {
  await page.clock.install({ time: 0 });
  await visitHost(page, frame(`${site.url}?embed=1&${LAST_MOVE}`));
  await expect(guest(page).board).toBeVisible();
  await page.clock.pauseAt(3_600_000);
  await guest(page).play("E");
  await guest(page).expectStatus("sowing");
  await guest(page).go("Home");
  await expect.poll(() => page.evaluate("heard.map(({ type }) => type)")).toEqual(["ready", "height", "move", "gameover"]);
});

test("nothing is cut off in a frame from 280×480 to 1200×620", async ({ page, site }) => {
  const queries = ["", "moves=Ca&opponent=perfect", `${LAST_MOVE}&moves=E`, "mode=tutorial", "mode=puzzles"];
  for (const query of queries) {
    await visitHost(page, frame(`${site.url}?embed=1&${SHOP}&${query}`));
    await expect(guest(page).board).toBeVisible();
    for (const [width, height] of [[280, 480], [280, 620], [600, 620], [1200, 620]]) {
      await page.locator("iframe").evaluate((frame, size) => void Object.assign(frame, size), { width, height });
      await page.frames()[1].waitForFunction(`innerWidth === ${width} && innerHeight === ${height}`);
      const cutOff = await guest(page).page.locator("button, a, h1, h2, p, li").evaluateAll(async (elements) => {
        // The board fits itself to its frame as that is next drawn.
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        const outside = ({ left, top, right, bottom }) => left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
        return elements.filter((element) => !element.closest(".spoken") && outside(element.getBoundingClientRect())).map((element) => element.textContent);
      });
      expect(cutOff, `${query} at ${width}×${height}`).toEqual([]);
    }
  }
});

test("it plays from a sub-folder, with the wrong type for .wasm and no storage", async ({ page }) => {
  const dist = filesWithoutArt("dist");
  const site = await listen((request, response) => {
    if (request.url.endsWith(".wasm")) response.setHeader("Content-Type", "text/plain");
    if (!request.url.startsWith("/shop/games/")) return response.writeHead(404).end();
    request.url = request.url.slice("/shop/games".length);
    dist(request, response);
  });
  await page.addInitScript(BROKEN_STORAGE.denied);
  await visitHost(page, frame(`${site.url}shop/games/?embed=1&moves=&opponent=casual&speed=instant&accent=#1a6b54&theme=day`));
  await guest(page).playToTheEnd();
  await expect(guest(page).page.locator(".outcome .primary")).toHaveCSS("background-color", "rgb(26, 107, 84)");
  site.close();
});
