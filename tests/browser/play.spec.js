import { AFTER_C, START, expect, test, vectors } from "./support/fixtures.js";

// Each rule set once, and each ending once.
for (const [rules, ending, reason] of [["ayo", "no-move", /no move|endless/], ["ayoayo", "repetition", /come round again/], ["oware", "majority", /half/]]) {
  test(`a whole game of ${rules} ends by ${ending}`, async ({ ayo, page }) => {
    const games = vectors("games").filter((game) => game.rules === rules && game.ending === ending);
    const [game] = games.sort((a, b) => a.moves.length - b.moves.length);
    await ayo.open(`rules=${rules}&speed=instant&opponent=friend`);
    await ayo.press("Play");
    await ayo.startWithFriend({ guessRight: game.moves[0] < "a" });
    await expect(ayo.dialog).toBeHidden();
    await page.keyboard.type(game.moves);

    await ayo.expectPosition(game.final);
    await ayo.expectStatus(game.result);
    await ayo.expectSettled();
    await expect(page.locator(".verdict")).toContainText(reason);
    await ayo.press("Rematch");
    await expect(ayo.button("Left hand")).toBeEnabled();
  });
}

test("players give names and pick the rules, on the side that the link gives", async ({ ayo, page }) => {
  await ayo.open("opponent=friend&side=north");
  await ayo.press("Play", "Change");
  await page.getByLabel("Your name").fill("  <b>Adé</b> ");
  await page.getByLabel("Your friend’s name").fill("Bọ́lá");
  await page.getByRole("radio", { name: "Oware" }).check();
  await ayo.press("Done");
  await ayo.startWithFriend();

  await expect(page.getByRole("heading", { name: "<b>Adé</b>’s turn" })).toBeVisible();
  await expect(ayo.house("A")).toHaveAccessibleName("Bọ́lá’s A, 4 seeds");
  await ayo.play("a");
  await ayo.expectPosition("4-4-4-4-4-4-0-5-5-5-5-4-0-0-S");
  await ayo.go("How to play");
  await expect(ayo.dialog).toContainText("two or three");
});

test("the game hides the seed in either hand, and the guess decides who starts", async ({ ayo, page }) => {
  await ayo.open("opponent=friend");
  await ayo.press("Play");
  const seen = new Set();
  for (let round = 0; round < 40 && seen.size < 2; round++) {
    await expect(page.locator(".fist .seed")).toHaveCount(0);
    await ayo.press("Left hand");
    await expect(page.locator(".fist.open")).toHaveCount(2);
    const right = (await ayo.button("Left hand").locator(".seed").count()) === 1;
    await ayo.press("Start");
    await ayo.expectPosition(START.replace("S", right ? "S" : "N"));
    seen.add(right);
    await ayo.go("New game");
  }
  expect(seen.size).toBe(2);
});

test("a house that cannot be played says why", async ({ ayo }) => {
  await ayo.open("position=3-2-1-3-1-0-1-0-1-0-1-2-18-15-S");
  for (const [letter, cause] of Object.entries({ a: "not yours", F: "is empty", D: "is endless" })) {
    await ayo.house(letter).click();
    await expect(ayo.alert).toContainText(cause);
  }
  await ayo.open("rules=ayoayo&position=1-2-0-0-0-2-0-0-0-0-0-0-24-19-S");
  await ayo.house("B").click();
  await expect(ayo.alert).toContainText("must feed");
});

test("pointing at a house or focusing it shows where its first lap lands", async ({ ayo, page }) => {
  await ayo.open("moves=");
  await ayo.house("C").hover();
  await expect(page.locator(".landing")).toHaveAttribute("data-house", "a");
  await expect(page.locator(".coming")).toHaveCount(4);
  await page.mouse.move(0, 0);
  await expect(page.locator(".landing")).toHaveCount(0);
  await ayo.house("A").focus();
  await expect(ayo.caption).toContainText("lands in South’s E");
  await page.keyboard.press("Enter");
  await ayo.expectStatus("sowing");
});

test("the letter keys play the mover's house in either case, but not as shortcuts", async ({ ayo, page }) => {
  await ayo.open("moves=&speed=instant");
  await page.keyboard.press("Control+a");
  await page.keyboard.press("c");
  await ayo.expectPosition(AFTER_C);
  await page.keyboard.press("A");
  await expect(page).toHaveURL(/moves=Ca&/);
});

test("a keyboard with no Latin letters goes by the key's place, and a Latin one by its letter", async ({ ayo, page }) => {
  await ayo.open("moves=&speed=instant");
  // Russian, then French.
  for (const [key, code] of [["с", "KeyC"], ["a", "KeyQ"]]) await page.locator("body").dispatchEvent("keydown", { key, code });
  await expect(page).toHaveURL(/moves=Ca&/);
});

test("undo, redo, the move list and watching again", async ({ ayo, page }) => {
  await ayo.open("moves=Ca&speed=fast");
  const afterBoth = await ayo.position();
  await ayo.press("Undo");
  await ayo.expectPosition(AFTER_C);
  await expect(page.locator(".last-move")).toHaveAttribute("data-house", "C");
  await ayo.press("Redo");
  await ayo.expectPosition(afterBoth);
  await ayo.go("Moves", "South’s C 5 laps, 7 captured");
  await ayo.expectPosition(AFTER_C);
  await ayo.go("Watch the last move again");
  await ayo.expectStatus("sowing");
  await ayo.expectSettled();
  await ayo.expectPosition(AFTER_C);
});

test("Back closes a dialog, then leaves the game, and never undoes a move", async ({ ayo, page }) => {
  await ayo.open("speed=instant&opponent=friend");
  await ayo.press("Play");
  await ayo.startWithFriend();
  await ayo.play("C");
  await ayo.go("How to play");
  await page.goBack();
  await expect(ayo.dialog).toHaveAccessibleName("Menu");
  await page.goBack();
  await expect(ayo.dialog).toBeHidden();
  await expect(ayo.button("Menu")).toBeFocused();
  await page.goBack();
  await expect(ayo.button("Continue")).toBeVisible();
  await page.goForward();
  await expect(ayo.button("Undo")).toBeVisible();
  await ayo.expectPosition(AFTER_C);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("holding previews, sliding off cancels, and with no help to give, lifting plays", async ({ ayo, page, context }) => {
    await ayo.open("moves=&remote=1&speed=instant");
    const screen = await context.newCDPSession(page);
    const box = await ayo.house("C").boundingBox();
    const onC = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });

    await touch("touchStart", onC);
    await expect(page.locator(".landing")).toHaveAttribute("data-house", "a");
    await touch("touchMove", { x: onC.x, y: onC.y - 130 });
    await touch("touchEnd");
    await expect(page.locator(".landing")).toHaveCount(0);
    await ayo.expectPosition(START);

    await touch("touchStart", onC);
    // The browser times a long press by its own clock, and tells the page nothing when it is up.
    await page.waitForTimeout(1200);
    await touch("touchEnd");
    await ayo.expectPosition(AFTER_C);
    await expect(ayo.alert).toHaveCount(0);
  });
});
