import AxeBuilder from "@axe-core/playwright";
import { AFTER_C, expect, test } from "./support/fixtures.js";
import { SCREENS, show } from "./support/screens.js";

// Controls that are too small for a finger, or that lie beyond the sides of the window.
function misfits() {
  const top = document.querySelector("dialog[open]") ?? document.body;
  const controls = [...top.querySelectorAll("button, input, textarea, select, summary")];
  // A review's houses are only to be read.
  const usable = controls.filter((control) => control.checkVisibility() && !control.closest("[inert], main:has(.chart) .board"));
  const misfit = ({ width, height, left, right }) => Math.min(width, height) < 43.5 || left < -1 || right > innerWidth + 1;
  return usable.filter((control) => misfit(control.getBoundingClientRect())).map((control) => control.outerHTML.slice(0, 120));
}

for (const name of Object.keys(SCREENS)) {
  test(`${name}: no axe violation in either theme, and every control fits a finger`, async ({ ayo, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await show(ayo, name);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page }).options({ iframes: false }).analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`))).toEqual([]);
    }
    expect(await page.evaluate(misfits)).toEqual([]);
  });
}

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
  // Tab passes through the browser's own toolbar, where Escape is not the page's.
  for (let presses = 0; presses < 25 || !(await page.evaluate("document.hasFocus()")); presses++) {
    await page.keyboard.press("Tab");
    await expect(page.locator("main :focus")).toHaveCount(0);
  }
  await page.keyboard.press("Escape");
  await expect(ayo.button("Menu")).toBeFocused();
});

test("a screen reader hears each move once, even a repeated one, and the board on R", async ({ ayo, page }) => {
  await ayo.open("moves=&speed=fast");
  const heard = await page.locator(".spoken").evaluateHandle((region) => {
    const heard = [];
    const note = ({ addedNodes }) => addedNodes.forEach((node) => heard.push(node.textContent));
    new MutationObserver((records) => records.forEach(note)).observe(region, { childList: true });
    return heard;
  });
  for (const key of "crr") {
    await page.keyboard.press(key);
    if (key === "c") await ayo.expectPosition(AFTER_C);
    await ayo.expectSettled();
  }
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
  await expect(page.locator(".playable .ring").first()).toHaveCSS("border-color", "rgb(255, 210, 122)");
  await ayo.playToTheEnd();
  await expect(ayo.button("Rematch")).toBeInViewport({ ratio: 1 });
});
