import { readFileSync } from "node:fs";
import { AFTER_C, Ayo, START, expect, test } from "./support/fixtures.js";
import { BROKEN_STORAGE } from "./support/saves.js";

async function playC(ayo, query = "speed=instant") {
  await ayo.open(`opponent=friend&${query}`);
  await ayo.press("Play");
  await ayo.startWithFriend();
  await ayo.play("C");
}

test("a reload in mid-move keeps the game and the settings", async ({ ayo, page }) => {
  await playC(ayo, "");
  await ayo.go("Settings");
  await page.getByRole("radio", { name: "Night" }).check();
  await page.getByRole("radio", { name: "Slow" }).check();
  await page.reload();
  await ayo.expectPosition(AFTER_C);
  await ayo.expectSettled();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await ayo.go("Settings");
  await expect(page.getByRole("radio", { name: "Slow" })).toBeChecked();
});

test("a linked game keeps its later moves, and the earlier one stays among the visitor's", async ({ ayo, page }) => {
  await playC(ayo);
  await ayo.open("Rules=OWARE&moves=+A+&speed=instant&unknown=1");
  await ayo.play("a");
  const position = await ayo.position();
  await page.reload();
  await ayo.expectPosition(position);
  await ayo.go("Home", "Your games");
  await page.locator('[data-game="C"]').click();
  await ayo.expectPosition(AFTER_C);
});

test("a linked game is not lost by going home", async ({ ayo, page }) => {
  await ayo.open("moves=&speed=instant");
  await ayo.play("C");
  await ayo.go("Home", "Continue");
  await ayo.expectPosition(AFTER_C);
  await ayo.open("moves=C");
  await ayo.go("Home");
  await ayo.go("Puzzles");
  await expect(page.locator(".coach")).toContainText("Find the one house that wins");
  await ayo.go("Back to the game");
  await ayo.expectPosition(AFTER_C);
});

test("after a reload under a dialog, the address still follows the game", async ({ ayo, page }) => {
  await ayo.open("moves=&speed=instant");
  await ayo.press("Menu");
  await page.reload();
  await ayo.play("C");
  await expect(page).toHaveURL(/moves=C/);
});

test("two tabs each come back to their own game", async ({ ayo, page, context }) => {
  await playC(ayo);
  const other = new Ayo(await context.newPage());
  await playC(other, "rules=oware");
  await page.reload();
  await ayo.expectPosition(AFTER_C);
  await other.page.reload();
  await other.expectPosition("4-4-0-5-5-5-5-4-4-4-4-4-0-0-N");
});

const savedGame = readFileSync("tests/fixtures/game-v1.json", "utf8");

for (const [kind, text] of [["damaged", savedGame.slice(0, 60)], ["later", savedGame.replace(":1,", ":99,")]]) {
  test(`a ${kind} save is kept aside, with a message`, async ({ ayo, page }) => {
    await ayo.open();
    await page.evaluate((text) => localStorage.setItem("ayo.game", text), text);
    await page.reload();
    await expect(ayo.alert).toContainText("kept aside");
    await playC(ayo);
    expect(await page.evaluate(() => localStorage.getItem("ayo.game.unreadable.1"))).toBe(text);
  });
}

for (const [kind, script] of Object.entries(BROKEN_STORAGE)) {
  test(`when storage is ${kind}, the game says so, goes on, and outlasts a reload`, async ({ ayo, page }) => {
    await page.addInitScript(script);
    await playC(ayo);
    await ayo.expectPosition(AFTER_C);
    await expect(ayo.alert).toContainText("not saving your game");
    await ayo.press("Dismiss");
    await ayo.play("a");
    await expect(ayo.alert).toHaveCount(0);
    const position = await ayo.position();
    await page.reload();
    await ayo.expectPosition(position);
    await ayo.go("Home", "Continue");
    await ayo.expectPosition(position);
  });
}

for (const [query, cause] of [
  ["moves=CaaC", "Move 3, a, is illegal"],
  ["position=4-4-4-4-4-4-4-4-4-4-4-3-0-0-S", "47 seeds"],
  [`moves=${"Aa".repeat(2501)}`, "more than 5,000 moves"],
  ["rules=<img src=x>ayo", "“<img src=x>ayo” is not a choice for rules"],
]) {
  test(`a bad link says “${cause}” and the game can still be played`, async ({ ayo }) => {
    await ayo.open(`opponent=friend&${query}`);
    await expect(ayo.alert).toContainText(cause);
    await ayo.press("Play");
    await ayo.startWithFriend();
    await ayo.expectPosition(START);
    await expect(ayo.alert).toHaveCount(0);
  });
}

test("a link with an illegal move opens as far as it is legal", async ({ ayo, page }) => {
  await ayo.open("moves=CbFa");
  await ayo.press("Open the game before that move");
  await page.reload();
  await ayo.expectPosition(AFTER_C);
});
