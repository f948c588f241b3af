// Seeded random clicks and keys. The fixtures fail a test on any panic or console error.
// Every other run is on a page that the browser has translated.
import { expect, test } from "./support/fixtures.js";
import { translatePage } from "./support/page-translation.js";
import { openPaused } from "./support/timers.js";

const KEYS = [..."abcdefr.?", "Escape", "PageDown", "PageUp", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", " "];

// Runs in the page: for speed, and so that each action meets the page just as the last one left it.
async function misbehave({ seed, actions, keys }) {
  const below = (limit) => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0, Math.floor((seed / 2 ** 32) * limit));
  window.print = () => {};
  const screens = new Set();
  let pressed;
  for (let action = 0; action < actions; action++) {
    const top = document.querySelector("dialog[open]") ?? document.body;
    const controls = [...top.querySelectorAll("button:not([aria-disabled]), input[type=radio], input[type=checkbox]")];
    const usable = controls.filter((control) => control.checkVisibility({ visibilityProperty: true }) && !control.closest("[inert], .overdue"));
    if (below(3) === 0 || usable.length === 0) {
      top.dispatchEvent(new KeyboardEvent("keydown", { key: keys[below(keys.length)], bubbles: true, cancelable: true }));
    } else {
      pressed = usable[below(usable.length)];
      pressed.focus();
      pressed.click();
    }
    await window.letPass(below(4) === 0 ? 600 : 20);

    if (!document.querySelector("main")) return { fault: `a blank page after action ${action}` };
    const screen = document.querySelector("main").className + (document.querySelector("#dialog-title")?.textContent ?? "");
    screens.add(screen);
    if (pressed && document.activeElement === document.body) return { fault: `no focus on ${screen} after action ${action}, since ${pressed.outerHTML}` };
    for (const board of document.querySelectorAll("[data-position]")) {
      const shown = [...board.querySelectorAll("[data-seeds]")].reduce((sum, place) => sum + Number(place.dataset.seeds), 0);
      const total = shown + board.querySelectorAll(".held").length;
      if (total !== 48) return { fault: `${total} seeds after action ${action}` };
    }
  }
  return { screens: screens.size };
}

for (const [seed, query] of ["", "moves=C&opponent=strong&speed=fast", "mode=tutorial&projector=1", "mode=puzzles", "mode=night"].entries()) {
  test(`400 random clicks and keys from “${query}” lose neither a seed nor the focus`, async ({ ayo, page }) => {
    await page.exposeFunction("letPass", (millis) => page.clock.fastForward(millis));
    if (seed % 2 === 0) await page.addInitScript(translatePage);
    await openPaused(ayo, query);
    const { fault, screens } = await page.evaluate(misbehave, { seed, actions: 400, keys: KEYS });
    expect(fault).toBeUndefined();
    expect(screens).toBeGreaterThan(1);
  });
}
