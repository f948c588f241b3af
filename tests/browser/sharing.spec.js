import { AFTER_C, Ayo, expect, test } from "./support/fixtures.js";

const PUBLIC = "https://games.example.org/ayo/";

async function giveAddress(ayo) {
  await ayo.page.getByLabel("public web address").fill(PUBLIC);
  await ayo.press("Use it");
}

const link = (ayo) => ayo.page.getByRole("textbox", { name: "Link" });

test("two people far apart play by link", async ({ ayo, page, browser, site }) => {
  await ayo.open("opponent=friend");
  await ayo.press("Play", "Change");
  await page.getByRole("switch", { name: "play by link" }).check();
  await ayo.press("Done", "Left hand");
  // The guess is left to chance, so start again until it is right.
  while (!(await ayo.dialog.textContent()).includes("You start")) {
    await ayo.press("Start");
    await ayo.go("New game", "Left hand");
  }
  await ayo.press("Start");
  await ayo.play("C");
  await ayo.press("Skip", "Send your move");
  await expect(link(ayo)).toHaveCount(0);
  await giveAddress(ayo);

  const friend = new Ayo(await browser.newPage({ serviceWorkers: "block" }));
  await friend.page.goto((await link(ayo).inputValue()).replace(PUBLIC, site.url));
  await friend.expectStatus("sowing");
  await friend.press("Skip");
  await friend.expectSettled();
  await friend.expectPosition(AFTER_C);
  await expect(friend.house("a")).toHaveAccessibleName("Your a, 1 seed, playable");
  await expect(friend.house("a")).toHaveClass(/near/);
  await friend.play("a");
  await expect(friend.button("Send your move")).toBeVisible();
  await friend.page.close();
});

test("a game or a position goes to the share sheet, or is there to copy by hand", async ({ ayo, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ url }) => (window.shared = url);
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });
  await ayo.open("moves=C&theme=night");
  await ayo.go("Share");
  await giveAddress(ayo);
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
