import AxeBuilder from "@axe-core/playwright";
import { AFTER_C, expect, test } from "./support/fixtures.js";
import { SCREENS, show } from "./support/screens.js";
import { expectIdle, watchTimers } from "./support/timers.js";

// Controls that are too small for a finger, or that lie beyond the sides of the window.
function misfits() {
  const top = document.querySelector("dialog[open]") ?? document.body;
  const controls = [...top.querySelectorAll("button, input, textarea, select, summary")];
  // A review's houses are only to be read.
  const usable = controls.filter((control) => control.checkVisibility() && !control.closest("[inert], main:has(.chart) .board"));
  const misfit = ({ width, height, left, right }) => Math.min(width, height) < 43.5 || left < -1 || right > innerWidth + 1;
  return usable.filter((control) => misfit(control.getBoundingClientRect())).map((control) => control.outerHTML.slice(0, 120));
}

const describe = ({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`));

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  for (const name of Object.keys(SCREENS)) {
    test(`${name}: it runs no timer, fits a finger, and passes axe in either theme`, async ({ ayo, page }) => {
      await page.addInitScript(watchTimers);
      await show(ayo, name);
      await expectIdle(page);
      await page.emulateMedia({ reducedMotion: "reduce" });
      expect(await page.evaluate(misfits)).toEqual([]);
      // Legacy mode runs in the page alone, and leaves axe there. A theme changes only colours.
      expect(describe(await new AxeBuilder({ page }).setLegacyMode().options({ iframes: false, rules: { "label-content-name-mismatch": { enabled: true } } }).analyze())).toEqual([]);
      await page.emulateMedia({ colorScheme: "dark" });
      expect(describe(await page.evaluate(() => window.axe.run({ iframes: false, runOnly: ["color-contrast", "link-in-text-block"] })))).toEqual([]);
    });
  }
});

test("a game is played by keyboard alone, and a dialog gives the focus back", async ({ ayo, page }) => {
  await ayo.open("opponent=friend&speed=instant");
  await ayo.keyTo("Play");
  await ayo.keyTo("Let North hide it");
  await ayo.keyTo("Left hand");
  await ayo.keyTo("Left hand");
  await expect(ayo.button("Start")).toBeFocused();
  await page.keyboard.press("Enter");
  await ayo.keyTo("South’s C, 4 seeds, playable");
  await ayo.expectPosition(AFTER_C);
  await expect(ayo.house("C")).toHaveCSS("outline-style", "solid");
  await ayo.keyTo("Menu");
  await expect(ayo.dialog).toBeVisible();
  // Tab passes through the browser's own toolbar, where Escape is not the page's.
  for (let presses = 0; presses < 25 || !(await page.evaluate("document.hasFocus()")); presses++) {
    await page.keyboard.press("Tab");
    await expect(page.locator("main :focus")).toHaveCount(0);
  }
  await page.keyboard.press("Escape");
  await expect(ayo.button("Menu")).toBeFocused();
});

test("a dialog gives the focus back, however slowly it is drawn", async ({ ayo, page }) => {
  await ayo.open("moves=C");
  await ayo.button("Menu").focus();
  // Every render seems to take a second, and the key after Enter comes before any timer.
  await page.evaluate(() => {
    const [{ now }, { setTimeout }, held] = [Date, window, []];
    let time = now();
    Date.now = () => (time += 1000);
    window.setTimeout = (callback) => held.push(callback);
    window.catchUp = () => {
      [Date.now, window.setTimeout] = [now, setTimeout];
      held.forEach((callback) => callback());
    };
  });
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await page.evaluate("catchUp()");
  await expect(ayo.dialog).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(ayo.dialog).toBeHidden();
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Menu");
});

test("a screen reader hears each move once, even a repeated one, and the board on R", async ({ ayo, page }) => {
  await ayo.open("moves=&speed=fast");
  const heard = await page.locator(".spoken").evaluateHandle((region) => {
    const heard = [];
    const note = ({ addedNodes }) => addedNodes.forEach((node) => heard.push(node.textContent));
    new MutationObserver((records) => records.forEach(note)).observe(region, { childList: true });
    return heard;
  });
  // A move is not said until the coach has checked it.
  for (const [index, key] of [..."crr"].entries()) {
    await page.keyboard.press(key);
    await expect.poll(() => heard.jsonValue()).toHaveLength(index + 1);
  }
  await ayo.expectPosition(AFTER_C);
  const board = "South’s row: A 6, B 6, C 2, D 7, E 0, F 6. Store: 7. North’s row: a 1, b 0, c 6, d 6, e 0, f 1. Store: 0. North’s turn.";
  const move = "South plays C: 5 laps. Last seed in South’s empty E: South captures the 6 opposite, and that seed too. North’s turn.";
  await expect.poll(() => heard.jsonValue()).toEqual([move, board, board]);
});

test("a whole game is played at 200% zoom in forced colours", async ({ ayo, page }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  await page.emulateMedia({ forcedColors: "active" });
  await ayo.open("speed=instant");
  await ayo.press("Play", "Left hand", "Start");
  await ayo.expectStatus("playing");
  await expect(page.locator(".playable:not(.lit, .pointed, .landing) .ring").first()).toHaveCSS("border-color", "rgb(255, 210, 122)");
  // Chance decides this game, and each result offers its own buttons.
  await ayo.playToTheEnd();
  await expect(ayo.button("Review")).toBeInViewport({ ratio: 1 });
});

const ENDINGS = {
  won: ["position=7-0-0-0-1-0-0-0-0-0-0-0-19-21-S", [/^Next/, "Rematch", "Review"]],
  drawn: ["position=7-0-0-0-1-0-0-0-0-0-0-0-16-24-S", ["Rematch", "Review"]],
  lost: ["position=7-0-0-0-1-0-0-0-0-0-0-0-19-21-S&side=north", ["Review", "Play again"]],
};

test("at 200% zoom, all that follows a win, a draw or a loss is in view", async ({ ayo, page }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  for (const [ending, [query, offers]] of Object.entries(ENDINGS)) {
    await ayo.open(`${query}&moves=E&opponent=gentle&speed=instant`);
    const buttons = page.locator(".outcome button");
    await expect(buttons, ending).toHaveText(offers);
    for (const button of await buttons.all()) await expect(button, ending).toBeInViewport({ ratio: 1 });
  }
});
