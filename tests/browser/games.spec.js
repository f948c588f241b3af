// The visitor's games: their list, their file, and what two tabs make of them.
import { readFileSync } from "node:fs";
import { AFTER_C, Ayo, expect, test } from "./support/fixtures.js";
import { savedGames, savesFile, storeOnce } from "./support/saves.js";

const FINISHED = "CdFbEdDeEbFd";

const listed = (page) => page.locator("[data-game]").evaluateAll((games) => games.map((game) => game.dataset.game));
const expectListed = (page, ...games) => expect.poll(() => listed(page)).toEqual(games);
const entry = (page, moves) => page.getByRole("listitem").filter({ has: page.locator(`[data-game="${moves}"]`) });
const press = (page, moves, name) => entry(page, moves).getByRole("button", { name, exact: true }).click();

test("games are listed unfinished first, and are continued, reviewed, shared, deleted and brought back", async ({ ayo, page }) => {
  await storeOnce(page, savedGames([FINISHED, "Ca", "C"], { names: ["Ada", "Bọ́lá"] }));
  await ayo.open("speed=instant");
  await ayo.go("Your games");
  await expectListed(page, "Ca", "C", FINISHED);
  await expect(entry(page, FINISHED)).toContainText(/Ada and Bọ́lá.*\d+ to \d+.*(Dec 2025|Jan 2026)/);
  await expect(entry(page, FINISHED).locator("svg")).toBeVisible();

  await page.locator('[data-game="C"]').click();
  await ayo.expectPosition(AFTER_C);
  await ayo.play("d");
  await page.goBack();
  await expectListed(page, "Cd", "Ca", FINISHED);

  await press(page, FINISHED, "Review");
  await expect(page.locator(".coach")).toContainText("1 move changed the result");
  await ayo.press("Done");
  await press(page, "Ca", "Share");
  await ayo.giveAddress("games.example.org");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/moves=Ca&/);
  await ayo.press("Close");

  await press(page, "Cd", "Delete");
  await expect(ayo.button("Undo")).toBeFocused();
  await press(page, "Ca", "Delete");
  await expectListed(page, FINISHED);
  await ayo.press("Undo");
  await page.reload();
  await expectListed(page, "Ca", FINISHED);
});

test("the first release's game is kept beside a new one, and all go to another device in a file", async ({ ayo, page, browser, baseURL }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.askedToKeep = true)));
  await storeOnce(page, { "ayo.game": readFileSync("tests/fixtures/game-v1.json", "utf8") });
  await page.goto("./?mode=games");
  await expectListed(page, "eEfF");
  await ayo.open("moves=&speed=instant");
  expect(await page.evaluate("window.askedToKeep")).toBeUndefined();
  await ayo.play("C");
  expect(await page.evaluate("window.askedToKeep")).toBe(true);
  await ayo.go("Settings");
  await page.getByRole("radio", { name: "Night" }).check();
  await ayo.press("Close", "Home", "Your games");
  const [file] = await Promise.all([page.waitForEvent("download"), ayo.press("Save all to a file")]);

  const other = new Ayo(await browser.newPage({ baseURL, serviceWorkers: "block" }));
  await other.page.goto("./?mode=games");
  await other.page.getByLabel("Load a file").setInputFiles("package.json");
  await expect(other.alert).toContainText("not a file of Ayo’s saves");
  await other.page.getByLabel("Load a file").setInputFiles(await file.path());
  await expectListed(other.page, "C", "eEfF");
  await expect(entry(other.page, "eEfF")).toContainText("Adé and Bọ́lá");
  await expect(other.page.locator("html")).toHaveAttribute("data-theme", "night");
  await other.page.close();
});

test("Continue opens the moves made in another tab, even in one that has slept", async ({ ayo, page, context }) => {
  await storeOnce(page, savedGames(["C"]));
  await ayo.open("speed=instant");
  const asleep = new Ayo(await context.newPage());
  await asleep.page.addInitScript(() => ["storage", "focus"].forEach((cue) => addEventListener(cue, (event) => event.stopImmediatePropagation(), true)));
  await asleep.open("speed=instant");
  await ayo.press("Continue");
  await ayo.play("d");
  await expect.poll(() => asleep.page.evaluate(() => Object.values(localStorage).join())).toContain('"Cd"');
  await asleep.press("Continue");
  await asleep.expectPosition(await ayo.position());
  await asleep.play("F");
  await ayo.expectPosition(await asleep.position());
  await ayo.go("Home", "Your games");
  await expectListed(page, "CdF");
});

test("a long list is drawn as its end comes near", async ({ page }) => {
  await storeOnce(page, savedGames(Array(100).fill("C")));
  await page.goto("./?mode=games");
  await expect(page.locator("[data-game]")).toHaveCount(40);
  for (const count of [80, 100]) {
    await page.locator("[data-game]").last().scrollIntoViewIfNeeded();
    await expect(page.locator("[data-game]")).toHaveCount(count);
  }
});

test("a file is merged with no question, and the page says what came in", async ({ page }) => {
  await storeOnce(page, savedGames(["Ca"]));
  await page.goto("./?mode=games");
  const others = { "ayo.tutorial": "tutorial-v2", "ayo.night": "night-v2" };
  const saves = Object.entries(others).map(([key, name]) => [key, readFileSync(`tests/fixtures/${name}.json`, "utf8")]);
  await page.getByLabel("Load a file").setInputFiles(savesFile({ ...savedGames(["Cd"]), ...Object.fromEntries(saves) }));
  await expect(page.locator(".report")).toHaveText("The file is loaded. One game is added. Lessons came in. Games nights came in.");
  await expect(page.getByText("This game went two ways")).toHaveCount(2);
});

test("a name is typed beside the link to send, and travels in it", async ({ ayo, page }) => {
  await ayo.open("moves=C&side=north&remote=1&game=00c0ffee4848&speed=instant");
  await ayo.play("d");
  await ayo.press("Send your move");
  await ayo.giveAddress("games.example.org");
  await page.getByLabel("Your name").pressSequentially("Bisi O");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/north=Bisi\+O/);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("nobody is told to press a key", async ({ ayo, page }) => {
    await ayo.open("moves=&opponent=gentle");
    await expect(page.locator(".remark")).toHaveText("To see a whole relay, hold a house.");
  });
});
