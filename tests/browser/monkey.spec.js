// Seeded random clicks and keys. The fixtures fail a test on any panic or console error.
import { expect, test } from "./support/fixtures.js";
import { openPaused } from "./support/timers.js";

const KEYS = [..."abcdefr.?", "Escape", "PageDown", "PageUp", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", " "];

// Runs in the page: for speed, and so that each action meets the page just as the last one left it.
async function misbehave({ seed, actions, keys }) {
  const below = (limit) => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0, Math.floor((seed / 2 ** 32) * limit));
  window.print = () => {};
  const screens = new Set();
  for (let action = 0; action < actions; action++) {
    const top = document.querySelector("dialog[open]") ?? document.body;
    const controls = [...top.querySelectorAll("button:enabled, input[type=radio], input[type=checkbox]")];
    const usable = controls.filter((control) => control.checkVisibility() && !control.closest("[inert]"));
    if (below(3) === 0 || usable.length === 0) {
      top.dispatchEvent(new KeyboardEvent("keydown", { key: keys[below(keys.length)], bubbles: true, cancelable: true }));
    } else {
      usable[below(usable.length)].click();
    }
    await window.letPass(below(4) === 0 ? 600 : 20);

    if (!document.querySelector("main")) return { fault: `a blank page after action ${action}` };
    screens.add(document.querySelector("main").className + (document.querySelector("#dialog-title")?.textContent ?? ""));
    for (const board of document.querySelectorAll("[data-position]")) {
      const shown = [...board.querySelectorAll("[data-seeds]")].reduce((sum, place) => sum + Number(place.dataset.seeds), 0);
      const total = shown + board.querySelectorAll(".held").length;
      if (total !== 48) return { fault: `${total} seeds after action ${action}` };
    }
  }
  return { screens: screens.size };
}

for (const [seed, query] of ["", "moves=C&opponent=strong&speed=fast", "mode=tutorial&projector=1", "mode=puzzles", "mode=night"].entries()) {
  test(`400 random clicks and keys from “${query}” lose no seed`, async ({ ayo, page }) => {
    await page.exposeFunction("letPass", (millis) => page.clock.fastForward(millis));
    await openPaused(ayo, query);
    const { fault, screens } = await page.evaluate(misbehave, { seed, actions: 400, keys: KEYS });
    expect(fault).toBeUndefined();
    expect(screens).toBeGreaterThan(1);
  });
}
