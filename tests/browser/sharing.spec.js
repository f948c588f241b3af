import { AFTER_C, Ayo, expect, test } from "./support/fixtures.js";

const PUBLIC = "https://games.example.org/ayo/";
const MISTYPED = "gmaes.example.org";

const link = (ayo) => ayo.page.getByRole("textbox", { name: "Link" });

test("two people far apart play one game by link, under their names", async ({ ayo, page, browser, site }) => {
  await ayo.open("opponent=friend");
  await ayo.press("Play", "Change");
  await page.getByRole("switch", { name: "play by link" }).check();
  await page.getByLabel("Your name").fill("Ada");
  await page.getByLabel("Your friend’s name").fill("Bọ́lá");
  await ayo.press("Done", "Left hand");
  // The guess is left to chance, so start again until it is right.
  while (!(await ayo.dialog.textContent()).includes("You start")) {
    await ayo.press("Close", "Play", "Change");
    await page.getByRole("switch", { name: "play by link" }).check();
    await ayo.press("Done", "Left hand");
  }
  await ayo.press("Start");
  await expect(page.locator(".bar button")).toHaveText(["Undo", "Menu"]);
  await ayo.play("C");
  await page.reload();
  await ayo.expectPosition(AFTER_C);
  await ayo.press("Send your move");
  await expect(link(ayo)).toHaveCount(0);
  await ayo.giveAddress(MISTYPED);
  await ayo.press("Change address");
  await ayo.giveAddress(PUBLIC);
  const sentBy = async (player) => (await link(player).inputValue()).replace(PUBLIC, site.url);
  await expect(link(ayo)).toHaveValue(new RegExp(`^${PUBLIC}`));
  const sent = await sentBy(ayo);

  await page.goto(sent);
  await expect(ayo.house("A")).toHaveClass(/near/);
  await expect(page.locator(".playable")).toHaveCount(0);

  const friend = new Ayo(await browser.newPage({ serviceWorkers: "block" }));
  await friend.page.goto(sent);
  await friend.expectStatus("sowing");
  await friend.press("Skip");
  await friend.expectSettled();
  await friend.expectPosition(AFTER_C);
  await expect(friend.house("a")).toHaveAccessibleName("Your a, 1 seed, playable");
  await expect(friend.house("a")).toHaveClass(/near/);
  await expect(friend.page.locator(".nameplate")).toContainText([/Ada|Bọ́lá/, /Ada|Bọ́lá/]);
  await expect(friend.button("Hint")).toHaveCount(0);
  await friend.play("a");
  const answered = await friend.position();
  await friend.press("Send your move");
  await friend.giveAddress(PUBLIC);
  await expect(link(friend)).toHaveValue(new RegExp(`^${PUBLIC}`));
  await page.goto(await sentBy(friend));
  await friend.page.close();

  await ayo.go("Home", "Continue");
  await ayo.expectPosition(answered);
  await ayo.go("Home", "Your games");
  await expect(page.locator("[data-game]")).toHaveText([/Ada and Bọ́lá/]);
});

test("a game or a position goes to the share sheet, or is there to copy by hand", async ({ ayo, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ url }) => (window.shared = url);
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });
  await ayo.open("moves=C&theme=night");
  await ayo.go("Share");
  await ayo.giveAddress(MISTYPED);
  await ayo.press("Change address");
  await ayo.giveAddress(PUBLIC);
  await expect(link(ayo)).toHaveValue(`${PUBLIC}?rules=ayo&moves=C&side=south`);
  await page.getByRole("radio", { name: "The position" }).check();
  await ayo.press("Share", "Copy");
  expect(await page.evaluate("shared")).toBe(`${PUBLIC}?rules=ayo&position=${AFTER_C}&side=south`);
  await expect(link(ayo)).toBeFocused();
  await expect(ayo.dialog).toContainText("selected for you to copy");
});

test("pasting opens a game, on the page or in the menu", async ({ ayo, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await ayo.open();
  await page.evaluate((text) => navigator.clipboard.writeText(text), AFTER_C.replaceAll("-", ", "));
  await page.keyboard.press("ControlOrMeta+v");
  await ayo.expectPosition(AFTER_C);

  await ayo.go("Home");
  await ayo.go("Open a game");
  await page.getByRole("textbox").fill("1. e E\n2. f G");
  await ayo.press("Open");
  await expect(ayo.alert).toContainText("“G” is not a house");
  await page.getByRole("textbox").fill("1. e E\n2. f F\n3. c, F\n4. e E\n5. d\n");
  await ayo.press("Open");
  await ayo.expectStatus("north");
});

test("the page has a title, an icon and a preview for chat apps", async ({ ayo, page, request }) => {
  await ayo.open();
  await expect(page).toHaveTitle(/Ayo/);
  for (const [selector, attribute] of [['link[rel="icon"]', "href"], ['meta[property="og:image"]', "content"]]) {
    const response = await request.get(await page.locator(selector).getAttribute(attribute));
    expect(response.headers()["content-type"]).toMatch(/^image\//);
  }
});
