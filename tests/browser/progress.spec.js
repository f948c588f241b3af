import { AFTER_C, START, expect, test } from "./support/fixtures.js";
import { savedGames, storeOnce } from "./support/saves.js";

const heading = (page) => page.locator(".coach h2");
const laps = (page) => page.locator(".lap");

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a held house shows its whole relay, which stays unplayed until a tap", async ({ ayo, page, context }) => {
    await ayo.open("moves=&speed=instant");
    const screen = await context.newCDPSession(page);
    const box = await ayo.house("C").boundingBox();
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] });
    await expect(ayo.caption).toContainText("stops in South’s E");
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.locator(".landing")).toHaveAttribute("data-house", "E");
    await ayo.expectPosition(START);
    await ayo.house("C").tap();
    await ayo.expectPosition(AFTER_C);
    await expect(laps(page)).toHaveCount(0);
  });
});

test("the mouse and the keyboard show a whole relay too", async ({ ayo, page }) => {
  await ayo.open("moves=&speed=instant");
  await ayo.house("C").hover();
  await page.mouse.down();
  await expect(ayo.caption).toContainText("and captures 7");
  await page.mouse.up();
  await page.keyboard.press("w");
  await expect(ayo.caption).toContainText("South’s D stops in");
  await ayo.expectPosition(START);
  await page.keyboard.press("Enter");
  await ayo.expectPosition(AFTER_C);
});

test("the lessons lead to the drill, which grows to two laps and is remembered", async ({ ayo, page }) => {
  await ayo.open("mode=tutorial&speed=instant");
  await ayo.press("Lessons", "Counting drill");
  for (let right = 0; right < 3; right++) {
    await expect(heading(page)).toHaveText("Where does the last seed fall?");
    const from = await page.locator("[data-sow]").getAttribute("data-sow");
    const seeds = Number(await ayo.house(from).getAttribute("data-seeds"));
    const houses = "ABCDEFabcdef";
    await ayo.house(houses[(houses.indexOf(from) + seeds) % 12]).click();
    await expect(heading(page)).toHaveText("Yes!");
    await ayo.keyTo("Next");
  }
  await ayo.go("Your progress");
  await page.reload();
  await expect(page.locator("main")).toContainText("You are counting 2 laps, and the drill goes up to 6.");
});

test("the day's puzzle follows the visitor's own date, and changes at their midnight", async ({ browser, baseURL }) => {
  async function openAt(timezoneId, time) {
    const page = await browser.newPage({ timezoneId, serviceWorkers: "block" });
    await page.clock.install({ time });
    await page.goto(`${baseURL}?mode=puzzles`);
    await expect(page.locator(".coach")).toContainText("Puzzle of the day");
    return page;
  }
  const lagos = await openAt("Africa/Lagos", "2027-03-02T00:30:00+01:00");
  const pacific = await openAt("America/Los_Angeles", "2027-03-01T23:30:00-08:00");
  const second = await lagos.locator("h1").textContent();
  await expect(pacific.locator("h1")).not.toHaveText(second);
  await pacific.clock.fastForward("31:00");
  await expect(pacific.locator("h1")).toHaveText(second);
  await Promise.all([lagos.close(), pacific.close()]);
});

test.describe("in Lagos", () => {
  test.use({ timezoneId: "Africa/Lagos" });

  test("the day's puzzle gives a streak, and a line to share that names no house", async ({ ayo, page }) => {
    // Day 20,000 has the first puzzle.
    await page.clock.setFixedTime("2024-10-04T00:30:00+01:00");
    const daily = { day: 19_999, tries: { misses: 0, hinted: false }, streak: 2 };
    await storeOnce(page, {
      "ayo.puzzles": JSON.stringify({ version: 1, points: 0, tried: {}, daily }),
      "ayo.address": JSON.stringify({ version: 1, address: "https://example.org/ayo/" }),
    });
    await ayo.open("mode=puzzles&speed=instant");
    await ayo.play("D");
    await expect(ayo.button("Try again")).toBeVisible();
    await page.reload();
    await ayo.play("B");
    await ayo.press("Share");
    await expect(ayo.dialog.getByRole("textbox")).toHaveValue(
      /^Ayò puzzle, 4 Oct 2024: solved in 2 tries\. 3 days in a row\. https:\/\/example\.org\/ayo\/\?mode=puzzles&rules=ayo$/,
    );
  });
});

test("a lost game comes back as a puzzle, two taps from Home", async ({ ayo, page }) => {
  await storeOnce(page, savedGames(["CdFbEdDeEbFd"], { opponent: "casual" }));
  await ayo.open("");
  await ayo.go("Your progress");
  await expect(page.locator("main")).toContainText(/(One|\d) to put right/);
  await ayo.press("Your blunders");
  await expect(heading(page)).toHaveText("Find a better house");
});
