// A shop's nights, month after month: its guests, its lists and its own mark.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, PLAIN_HTTP, test } from "./support/live.js";
import { Host } from "./support/night.js";

test.use(PLAIN_HTTP);

const PLAIN = { host: "ayo.test", reducedMotion: "reduce" };
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const LOGO = { name: "logo.png", mimeType: "image/png", buffer: Buffer.from(JSON.parse(fixture("season-v2.json")).shop.logo[1], "base64") };

async function openWall(phone) {
  const laptop = await phone({ ...PLAIN, viewport: { width: 1280, height: 800 } });
  await laptop.open("mode=night&speed=instant");
  await laptop.press("Pause");
  return Object.assign(laptop, { scan: async (guest) => guest.page.goto(`./${new URL(await laptop.invitation()).search}`) });
}

async function giveName(guest, name) {
  await guest.page.getByLabel("Your name").fill(name);
  await guest.press("Join");
}

test("next month the night knows its people, and the host's phone asks before it drops a game", async ({ phone }) => {
  const wall = await openWall(phone);
  await wall.press("Set up", "Logo, thanks and link");
  await wall.page.getByLabel("Choose a logo").setInputFiles(LOGO);
  await wall.page.getByLabel("A line of thanks").fill("Thank you from the shop");
  await wall.page.getByLabel("A link").fill("https://example.org/news");
  await expectAccessible(wall);
  await wall.press("Done", "Done", "Phones");
  await wall.page.getByLabel("Host’s code").fill("calabash");
  await wall.press("Set", "Close");
  await expect(wall.page.locator("canvas.logo")).toHaveAttribute("width", "1");

  const [ade, kemi, host] = await Promise.all([0, 1, 2].map(() => phone({ ...PLAIN, viewport: { width: 320, height: 568 } })));
  for (const guest of [ade, kemi, host]) await wall.scan(guest);
  await ade.page.getByLabel("Your name").fill("Ad");
  await ade.page.getByLabel("Your name").dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await giveName(ade, "Adé");
  await expect(ade.page.locator(".shop-card a")).toHaveAttribute("href", "https://example.org/news");
  await giveName(kemi, "Kẹ́mi");
  await host.press("I am the host");
  await host.page.getByLabel("Host’s code").fill("calabash");
  await host.press("Unlock", "Start the night", /^Board 1/, "Adé won", "Finish", "End the night");
  await expect(host.dialog).toContainText("1 game is still being played");
  const [file] = await Promise.all([wall.page.waitForEvent("download"), host.press("End it now")]);
  expect(readFileSync(await file.path(), "utf8")).toContain("Thank you from the shop");
  await expect(wall.page.locator(".season-saved")).toBeVisible();
  await expect(wall.page.locator(".shop-card svg")).toBeVisible();
  await host.press("Undo the ending");
  await expect(ade.page.locator(".guest-place h2")).toHaveText("Board 1: you play Kẹ́mi");

  await wall.press("Set up", "New night", "Start a new night");
  await expect(wall.page.locator("main")).toContainText("0 players");
  for (const guest of [ade, host]) await wall.scan(guest);
  await expect(ade.page.getByRole("heading", { name: "Welcome back, Adé" })).toBeVisible();
  await ade.press("Join");
  await giveName(host, "kemi");
  await expect(host.page.getByRole("heading", { name: "Are you Kẹ́mi?" })).toBeVisible();
  await expectAccessible(host);
  await host.press("Yes, I am Kẹ́mi");
  await expect(wall.page.locator("main")).toContainText("2 players");
  await host.press("That is not me", "Give my own name");
  await expect(wall.page.locator("main")).toContainText("1 player");
});

test("a workbook's reader is fetched only when a file is chosen", async ({ phone }) => {
  const wall = await openWall(phone);
  const readers = () => wall.page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => /split_files[^/]*\.wasm/.test(name)).length);
  await wall.press("Add players");
  expect(await readers()).toBe(0);
  await wall.page.getByLabel("Choose a file").setInputFiles({ name: "list.xlsx", mimeType: "application/zip", buffer: fixture("guest-list.xlsx") });
  await expect(wall.page.locator("[data-name]")).toHaveText(["Kẹ́mi Bello", "Uche Eze"]);
  await expect(wall.page.locator("[data-left-out]")).toHaveAttribute("data-left-out", "Sam Hill");
  expect(await readers()).toBeGreaterThan(0);
  await expectAccessible(wall);
  await wall.press("Add anyway", "Add 3 players", "Undo adding 3 players");
  await expect(wall.page.locator("main")).toContainText("0 players");
});

test("at 320 px a long name leaves the scores in view, and apart from “left”", async ({ phone }) => {
  const { page } = await phone({ ...PLAIN, viewport: { width: 320, height: 568 } });
  const host = await new Host(page).arrive({ people: ["Olúwadámilọ́láAdébáyọ̀Featherstonehaugh", "Ada"], results: 1, then: ["leave 0"] });
  await host.press("Standings");
  await expect(host.dialog.locator("tbody th").first()).toHaveText(/haugh left$/);
  await expect(host.dialog.locator("tbody tr").first().locator("td").last()).toBeInViewport({ ratio: 1 });
});
