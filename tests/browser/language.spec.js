// Every word comes from the Fluent files, and the page outlasts a browser that translates it.
import { AFTER_C, expect, test } from "./support/fixtures.js";
import { AyoAbroad, LANGUAGES, englishOnShow, useMadeUpLanguage } from "./support/language.js";
import { expectStep, heading, stepCount } from "./support/lessons.js";
import { Host, PEOPLE } from "./support/night.js";
import { translatePage } from "./support/page-translation.js";
import { SCREENS, show } from "./support/screens.js";
import { expectIdle, watchTimers } from "./support/timers.js";

// What the tests' people have typed, the example of a colour, and what each language calls itself.
const GIVEN = [...PEOPLE, "Our shop", "Buy a real board", "example.org", "#f5c069", ...LANGUAGES.map(({ name }) => name)];

test.describe("in a made-up language", () => {
  test.beforeEach(({ page }) => useMadeUpLanguage(page));

  for (const name of Object.keys(SCREENS)) {
    test(`${name} shows no English`, async ({ page }) => {
      await page.addInitScript(watchTimers);
      await show(new AyoAbroad(page), name);
      await expectIdle(page);
      expect(await page.evaluate(englishOnShow, GIVEN)).toEqual([]);
    });
  }

  test("no lesson shows English", async ({ ayo, page }) => {
    await ayo.open("mode=tutorial&projector=1&speed=instant");
    for (let step = 1, steps = await stepCount(page); step <= steps; step++) {
      await expectStep(page, step);
      expect(await page.evaluate(englishOnShow, GIVEN), `step ${step}`).toEqual([]);
      await page.keyboard.press("PageDown");
    }
  });
});

test.describe("translated by the browser", () => {
  test.beforeEach(({ page }) => page.addInitScript(translatePage));

  // A lone "a" or "A" may be the article.
  const NAME_OR_HOUSE = /Ada|Bọ́lá|Chidi|(?<![\p{L}\p{M}’])[B-Fb-f](?![\p{L}\p{M}\d])/u;

  async function expectTranslated(page) {
    const translated = await page.locator("font > font").allTextContents();
    expect(translated).not.toEqual([]);
    expect(translated.filter((text) => NAME_OR_HOUSE.test(text))).toEqual([]);
  }

  test("a game and its coach have fresh words, with names and houses as they were", async ({ ayo, page }) => {
    await ayo.open("moves=&south=Ada&north=Bọ́lá&speed=fast");
    await ayo.press("Hint", "Which house?");
    await expect(page.locator(".coach h2 font > font").last()).toContainText("win");
    await expect(page.locator(".coach h2 [translate=no]")).toHaveText(["C", "Ada"]);
    await expectTranslated(page);
    await ayo.play("C");
    await ayo.expectSettled();
    await ayo.expectPosition(AFTER_C);
    await expect(ayo.caption).toContainText("captures 7");
    await expect(page.locator(".commentary h2 [translate=no]")).toHaveText("Bọ́lá");
    await expect(ayo.house("D")).toHaveText("D 7");
    await ayo.house("b").click();
    await expect(ayo.alert).toContainText("is empty");
    await expectTranslated(page);
    await ayo.go("New game", "Change");
    await expectTranslated(page);

    await ayo.open("moves=&opponent=beginner&speed=instant");
    await ayo.playToTheEnd();
    await expect(page.locator(".verdict h2")).toContainText(/win|draw/);
  });

  test("the whole tutorial goes on, with new words at each step", async ({ ayo, page }) => {
    await ayo.open("mode=tutorial&speed=instant");
    let before;
    for (let step = 1, steps = await stepCount(page); step <= steps; step++) {
      await expectStep(page, step);
      const words = await page.locator(".words").textContent();
      expect(words).not.toBe(before);
      await expectTranslated(page);
      before = words;
      await page.keyboard.press("PageDown");
    }
    await expect(heading(page).locator("font > font")).not.toHaveCount(0);
  });

  test("a night goes on", async ({ page }) => {
    const host = await new Host(page).arrive();
    await host.enter(1, "Ada won");
    await expect(host.news).toContainText("beat");
    await host.expectPair(1, "Ada", "Chidi");
    await host.enter(1, "A draw");
    await expect(host.news).toContainText("drew with");
    await host.press("Undo last result", "Show rules", "Standings");
    await expect(host.news).toContainText("taken back");
    await expectTranslated(page);
  });
});
