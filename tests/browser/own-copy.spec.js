// What For hosts hands over, from any copy of the game, and what it says at a new address.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { AFTER_C, expect, test } from "./support/fixtures.js";
import { savedNight } from "./support/night.js";
import { serve } from "./support/server.js";

const ZIP = "Get the site as a zip";

async function take(page, label, file) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText(label, { exact: true }).click()]);
  await download.saveAs(file);
  return download.suggestedFilename();
}

function unzip(file, folder) {
  mkdirSync(folder, { recursive: true });
  execFileSync("unzip", ["-q", file, "-d", folder]);
  return folder;
}

const filesIn = (folder) => readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile()).sort();

test("a copy that came out of the zip makes the same zip, without what its owner wrote into the page", async ({ page }, info) => {
  const original = unzip("dist/ayo-site.zip", info.outputPath("original"));
  const friends = info.outputPath("friends");
  cpSync(original, friends, { recursive: true });
  writeFileSync(join(friends, "index.html"), readFileSync(join(original, "index.html"), "utf8").replace("<html", "<html data-friend"));
  const site = await serve(friends);
  await page.goto(`${site.url}?mode=host`);
  expect(await take(page, ZIP, info.outputPath("again.zip"))).toBe("ayo-site.zip");
  site.close();

  const again = unzip(info.outputPath("again.zip"), info.outputPath("again"));
  expect(filesIn(again)).toEqual(filesIn(original));
  expect(filesIn(again).filter((name) => !readFileSync(join(again, name)).equals(readFileSync(join(original, name))))).toEqual([]);
});

test("a copy that lacks a file says so, and hands over nothing", async ({ browser }, info) => {
  const folder = unzip("dist/ayo-site.zip", info.outputPath("site"));
  rmSync(join(folder, "ayo.html"));
  const [site, page, downloads] = [await serve(folder), await browser.newPage(), []];
  page.on("download", (download) => downloads.push(download));
  await page.goto(`${site.url}?mode=host`);
  await page.getByText(ZIP).click();
  await expect(page.getByRole("alert")).toContainText("The file could not be made");
  expect(downloads).toEqual([]);
  await page.close();
  site.close();
});

test("the one file hands over itself and a site, with no network", async ({ ayo, page, context }, info) => {
  await context.setOffline(true);
  await page.goto(`${pathToFileURL("dist/ayo.html")}?mode=host&theme=night&lang=en`);
  expect(await take(page, "Download as one file", info.outputPath("copy.html"))).toBe("ayo.html");
  await take(page, ZIP, info.outputPath("site.zip"));
  const copy = readFileSync(info.outputPath("copy.html"), "utf8");
  expect(copy.match(/<html[^>]*>/)[0]).toBe(readFileSync("dist/ayo.html", "utf8").match(/<html[^>]*>/)[0]);
  expect(readFileSync(join(unzip(info.outputPath("site.zip"), info.outputPath("site")), "index.html"), "utf8") === copy).toBe(true);

  await page.goto(`${pathToFileURL(info.outputPath("copy.html"))}?moves=&opponent=friend&speed=instant`);
  await ayo.play("C");
  await ayo.expectPosition(AFTER_C);
});

test("at a new address, the page for hosts says so and takes the season's file", async ({ ayo, page }) => {
  await page.goto("./?mode=host");
  await expect(ayo.button("Games night")).toBeVisible();
  await expect(page.locator(".moved-address")).toHaveCount(0);

  await page.route(/\?mode=host/, async (route) => route.fulfill({ contentType: "text/html", body: (await (await route.fetch()).text()).replace("<html", '<html data-moved-from="8080"') }));
  await page.reload();
  await expect(page.locator(".moved-address")).toContainText("Another program is using port 8080. Your earlier nights will not show here.");
  const choose = (text) => page.getByLabel("Open the season’s file").setInputFiles({ name: "ayo-season.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await choose("a shopping list");
  await expect(ayo.alert).toContainText("not a night or a season");
  await choose(savedNight({ people: ["Adé", "Kẹ́mi", "Musa"], results: 1 }));
  await expect(ayo.alert).toHaveCount(0);
  await ayo.press("Games night");
  await expect(page.locator("main")).toContainText("Kẹ́mi");
});
