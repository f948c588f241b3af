import { expect, test } from "./support/fixtures.js";
import { SCREENS, show } from "./support/screens.js";

// Counts the timers and frames that have been asked for, and keeps those that are still to come.
function watchTimers() {
  Object.assign(window, { asked: 0, waiting: new Set() });
  const cancels = { setTimeout: "clearTimeout", setInterval: "clearInterval", requestAnimationFrame: "cancelAnimationFrame" };
  for (const [startName, cancelName] of Object.entries(cancels)) {
    const [start, cancel] = [window[startName], window[cancelName]];
    window[startName] = (callback, millis) => {
      const id = start((...given) => {
        if (startName !== "setInterval") window.waiting.delete(cancelName + id);
        callback(...given);
      }, millis);
      window.asked++;
      window.waiting.add(cancelName + id);
      return id;
    };
    window[cancelName] = (id) => (window.waiting.delete(cancelName + id), cancel(id));
  }
}

for (const name of Object.keys(SCREENS)) {
  test(`${name}: left alone, it runs no timer`, async ({ ayo, page }) => {
    await page.addInitScript(watchTimers);
    await show(ayo, name);
    await expect(async () => {
      const asked = await page.evaluate("asked");
      await page.waitForTimeout(500);
      expect(await page.evaluate("[asked, waiting.size]")).toEqual([asked, 0]);
    }).toPass({ timeout: 60_000 });
  });
}
