import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, resize, test } from "./support/fixtures.js";
import { frame, guest, visitHost } from "./support/host.js";
import { expectIdle, watchTimers } from "./support/timers.js";

const LAST_MOVE = "position=7-0-0-0-1-0-0-0-0-0-0-0-19-21-S";
const FINISHED = `${LAST_MOVE}&moves=E`;
const LONG_NAMES = "opponent=friend&south=Mmesomachukwu+Okonkwo-Adeyemi&north=Olúwadámilọ́lá+Adébáyọ̀-Williams";

async function boardBox(ayo) {
  await ayo.page.evaluate(() => document.fonts.ready.then(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))));
  return ayo.board.boundingBox();
}

// Words that are split between two lines, or that come within 4 pixels of the window's edge.
function misplacedWords() {
  const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (text.parentElement.closest(".spoken, .bar h1")) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{M}]+/gu)) {
      const range = document.createRange();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const { left, right } = range.getBoundingClientRect();
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (lines.size > 1 || (lines.size && (left < 4 || right > innerWidth - 4))) found.push(word);
    }
  }
  return found;
}

for (const [width, height] of [[360, 640], [844, 390]]) {
  test(`at ${width}×${height} the board keeps its direction and size from page to page`, async ({ ayo, page }) => {
    await page.setViewportSize({ width, height });
    await ayo.open("moves=&opponent=friend&speed=slow");
    const inPlay = await boardBox(ayo);
    expect(inPlay.height > inPlay.width).toBe(height > width);
    await ayo.house("C").click();
    await expect(ayo.button("Skip")).toBeVisible();
    expect(await boardBox(ayo), "with Skip").toEqual(inPlay);
    await ayo.press("Skip", "Why?");
    expect(await boardBox(ayo), "with the reason").toEqual(inPlay);

    const expectAlike = async (place, within = 0.13) => {
      const box = await boardBox(ayo);
      for (const side of ["width", "height"]) expect(Math.abs(box[side] / inPlay[side] - 1), `${place}: ${side}`).toBeLessThan(within);
    };
    await ayo.press("Hint");
    await expect(ayo.button("Which house?")).toBeVisible();
    await expectAlike("hint");
    await ayo.open(`${FINISHED}&opponent=casual`);
    await expectAlike("result");
    // A review gives some of the room to its curve.
    for (const [query, within] of [["mode=review&moves=CdFbEdDeEbFd&at=7", 0.22], ["mode=puzzles&puzzle=1"]]) {
      await ayo.open(query);
      await expect(page.locator(".coach .aside")).not.toBeEmpty();
      await expectAlike(query, within);
    }
  });
}

test("a game's menu has at most eight items, and does not scroll on a phone", async ({ ayo, page }) => {
  await ayo.open("moves=Ca&opponent=casual");
  await ayo.press("Menu");
  const items = page.locator(".menu button");
  await expect(items.last()).toHaveText("Home");
  expect(await items.count()).toBeLessThanOrEqual(8);
  for (const size of [[360, 640], [320, 568], [667, 320]]) {
    await resize(page, ...size);
    expect(await page.locator(".dialog-body").evaluate((body) => body.scrollHeight - body.clientHeight), `${size}`).toBe(0);
  }
});

test("long names stay whole, and clear of the edge", async ({ ayo, page }) => {
  const check = async (place) => {
    await expect(page.getByText("Mmesomachukwu").last()).toBeVisible();
    for (const size of [[320, 568], [667, 320]]) {
      await resize(page, ...size);
      await page.evaluate(() => document.fonts.ready);
      expect.soft(await page.evaluate(misplacedWords), `${place} at ${size}`).toEqual([]);
    }
  };
  await ayo.open(`${LAST_MOVE}&speed=instant&${LONG_NAMES}`);
  await check("play");
  await ayo.play("E");
  await check("result");
  await expect(ayo.button("Review")).toBeInViewport({ ratio: 1 });
  await ayo.press("Menu", "Moves");
  await check("moves");
  await page.goto("./?mode=games");
  await check("your games");
});

test("an embed on a phone on its side shows its words and buttons", async ({ page, site }) => {
  const shop = "embed=1&title=Adébáyọ̀+and+Daughters,+Hand-Carved+Boards+of+Abeokuta&link=shop.example.org&link_text=Buy+a+real+board";
  const queries = ["", "moves=Ca", `${FINISHED}&opponent=casual`];
  await page.setViewportSize({ width: 700, height: 1100 });
  await visitHost(page, queries.map((query) => frame(`${site.url}?${shop}&${query}`, 'width="667" height="340"')).join(""));
  for (const [index, query] of queries.entries()) {
    const game = guest(page, index);
    await expect(game.board).toBeVisible();
    for (const part of await game.page.locator("main :is(button, a, h2, p, .welcome h1), .embed-footer a").filter({ visible: true }).all()) {
      await expect(part, query).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test("a person who wins is greeted, and the stores are counted out with no timer", async ({ ayo, page }) => {
  await page.addInitScript(watchTimers);
  await ayo.open(`${FINISHED}&opponent=casual`);
  await expect(page.locator(".scores strong")).toHaveText(["27", "21"]);
  await expect(page.locator(".salute [lang=yo]")).toHaveText("ọ̀ta");
  await expectIdle(page);
  const partWay = await page.locator(".counting").first().evaluate((counter) => {
    // Drawing it afresh starts its count again.
    counter.replaceWith((counter = counter.cloneNode()));
    const [count] = counter.getAnimations({ subtree: true });
    count.currentTime = count.effect.getTiming().duration / 3;
    return getComputedStyle(counter, "::after").counterReset;
  });
  expect(partWay).toBe("seeds 9");
  await ayo.open(`${FINISHED}&opponent=casual&side=north`);
  await expect(page.locator(".outcome h2")).toHaveText("The computer wins");
  await expect(page.locator(".salute")).toHaveCount(0);
});

test.describe("the picture of a finished game", () => {
  test.use({ art: true });

  // The colours of the cloth and of the wood between the rows, as blue less red.
  const blueness = (canvas) =>
    [[20, 500], [750, 500]].map(([x, y]) => canvas.getContext("2d").getImageData(x, y, 1, 1).data).map(([red, , blue]) => Math.sign(blue - red));

  test("is drawn and saved, on a site and in the one file", async ({ ayo, page, site }) => {
    for (const address of [site.url, pathToFileURL("dist/ayo.html")]) {
      await page.goto(`${address}?${FINISHED}&opponent=casual`);
      await ayo.press("Picture");
      const [download] = await Promise.all([page.waitForEvent("download"), ayo.press("Save the picture")]);
      expect(download.suggestedFilename()).toBe("ayo.jpg");
      expect(readFileSync(await download.path()).toString("hex", 0, 3)).toBe("ffd8ff");
      expect(await page.getByRole("img", { name: "The final board. You win, 27 to 21." }).evaluate(blueness)).toEqual([1, -1]);
    }
  });

  test("goes to the share sheet from an embed", async ({ page, site }) => {
    await page.addInitScript(() => {
      navigator.canShare = ({ files }) => files?.length === 1;
      navigator.share = async ({ files }) => void (window.shared = files[0].type);
    });
    await visitHost(page, frame(`${site.url}?embed=1&${FINISHED}`));
    await guest(page).press("Picture", "Share");
    await expect.poll(() => page.frames()[1].evaluate("window.shared")).toBe("image/jpeg");
  });
});

test("a local copy offers the site's zip, in three steps", async ({ page, site }) => {
  const steps = page.locator(".publishing li");
  await page.goto(`${site.url}?mode=embedding`);
  await expect(steps).toHaveCount(3);
  const [download] = await Promise.all([page.waitForEvent("download"), steps.first().getByRole("link").click()]);
  expect(download.suggestedFilename()).toBe("ayo-site.zip");
  await expect(steps.nth(1)).toContainText("Make public");
});
