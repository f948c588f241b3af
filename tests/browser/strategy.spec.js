// The course on how to win, and practice under other rules than Ayo's.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/fixtures.js";

const heading = (page) => page.locator(".words h2, .coach h2");
const rows = (name) => readFileSync(`static/practice/${name}.tsv`, "utf8").trim().split("\n").slice(1).map((row) => row.split("\t"));

test("the first course leads to how to win, where a wrong house is played out and a solved lesson is remembered", async ({ ayo, page }) => {
  await page.goto("./?lesson=others&speed=instant");
  await ayo.press("How to win", "Watch");
  await expect(heading(page)).toHaveText("Make it a habit");
  await ayo.keyTo("Next");
  for (const [, position, wins, misses] of rows("strategy-ayo").slice(1, 4)) {
    await ayo.expectPosition(position);
    await ayo.play(misses[0]);
    await expect(heading(page)).toHaveText("Not quite");
    await ayo.keyTo("Try again");
    await ayo.play(wins[0]);
    await expect(heading(page)).toHaveText("Yes!");
    await ayo.keyTo("Next");
  }
  await ayo.open("mode=strategy");
  await expect(page.locator("h1")).toHaveText("2 See the threat");
  await ayo.press("Lessons");
  await expect(ayo.dialog.getByRole("listitem").first()).toHaveText(/Count the relay\s*Done/);
});

test("only the puzzles that are wanted are fetched, and again if they do not arrive", async ({ ayo, page }) => {
  const asked = [];
  await page.route("**/practice/*", (route) => {
    asked.push(route.request().url().split("/").pop());
    return asked.length === 1 ? route.fulfill({ contentType: "text/html", body: "<p>Sign in to the Wi-Fi" }) : route.continue();
  });
  await page.goto("./?mode=puzzles&rules=oware&puzzle=1&speed=instant");
  await ayo.press("Try again");
  await expect(page.locator(".coach .aside")).toContainText("Rules: Oware.");
  await ayo.play(rows("puzzles-oware")[0][1]);
  await expect(heading(page)).toContainText("Solved");
  expect(asked).toEqual(["puzzles-oware.tsv", "puzzles-oware.tsv"]);
});

test("the one file holds the other rules' puzzles and lessons", async ({ ayo, page, context }) => {
  await context.setOffline(true);
  const file = pathToFileURL("dist/ayo.html");
  await page.goto(`${file}?mode=puzzles&rules=jerin&puzzle=200`);
  await ayo.expectPosition(rows("puzzles-jerin")[199][0]);
  await page.goto(`${file}?mode=strategy&rules=oware`);
  await ayo.expectPosition(rows("strategy-oware")[0][1]);
});
