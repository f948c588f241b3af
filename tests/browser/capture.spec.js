// "How do you capture?", and records from other programs.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";

const RECORD = "tests/fixtures/oware-game.ogn";

const way = (page, name) => page.getByRole("radio", { name });
const stores = (page, rules) => page.locator(`[data-rules="${rules}"] .little-board b`);

test("someone who captures fours finds their game from Home, and it is remembered", async ({ ayo, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await ayo.open("speed=instant");
  await ayo.press("Not how you play?");
  await expect(way(page, "From the house opposite")).toBeChecked();
  await expect(way(page, "Twos and threes")).toHaveAccessibleName(/Ayò Ọlọ́pọ́n ?, Oware/);
  await page.waitForFunction(() => document.querySelector('[data-rules="ayo"] .little-board b')?.textContent === "5");

  const skipping = page.getByRole("switch", { name: "Skipping and feeding" });
  await skipping.check();
  await expect(way(page, "From the house opposite")).toBeChecked();
  await way(page, "Fours").check();
  await expect(skipping).toBeHidden();

  await page.reload();
  await ayo.press("Play");
  await expect(ayo.dialog).toContainText("J’erin");
  await ayo.press("Close", "Learn");
  await expect(page.getByRole("heading", { name: "This is J’erin" })).toBeVisible();
});

test("with reduced motion the boards stand on their catch, and a first game gives way to another", async ({ ayo, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await ayo.open("moves=&opponent=friend&speed=instant");
  await ayo.play("C");
  await ayo.press("Not how you play?");
  await expect(page.locator(".catch")).toHaveCount(5);
  await expect(stores(page, "ayo")).toHaveCount(0);
  await expect(ayo.button("Back to the game")).toBeVisible();
  await way(page, "Oware").check();
  await ayo.press("New game");
  await ayo.startWithFriend();
  await expect(page).toHaveURL(/rules=oware/);
  await expect(ayo.button("Not how you play?")).toBeHidden();
  await ayo.go("Home");
  await ayo.go("Your games");
  await expect(page.locator('[data-game="C"]')).toBeVisible();
});

test("a record is mended where it is pasted, kept once, saved again and reviewed", async ({ ayo, page }) => {
  const record = readFileSync(RECORD, "utf8");
  await ayo.open("");
  await ayo.go("Open a game");
  await page.getByRole("textbox").fill(record.replace("2. C", "2. F"));
  await ayo.press("Open");
  await expect(ayo.dialog.getByRole("alert")).toContainText("Move 3, F, is illegal");
  await page.getByRole("textbox").fill(record);
  await ayo.press("Open");
  const report = page.locator(".report");
  await expect(report).toContainText("The game between Adé and Bọ́lá is added.");
  await page.getByLabel("Load a file").setInputFiles(RECORD);
  await expect(report).toContainText("is here already");

  const [file] = await Promise.all([page.waitForEvent("download"), ayo.press("Save .ogn")]);
  const undated = (text) => text.replace(/\[Date.*/, "");
  expect([file.suggestedFilename(), undated(readFileSync(await file.path(), "utf8"))]).toEqual(["oware-game.ogn", undated(record)]);
  await report.getByRole("button", { name: "Review" }).click();
  await expect(page.locator(".nameplate")).toHaveText(["Adé", "Bọ́lá"]);
});
