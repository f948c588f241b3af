// The second tap of a double tap never lands on what the first has brought up.
import { START, expect, test } from "./support/fixtures.js";
import { expectStep } from "./support/lessons.js";

// Each makes a function that makes the first or the second tap of a pair.
const POINTERS = {
  mouse: (page) => async (x, y, clickCount) => {
    await page.mouse.move(x, y);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  },
  async finger(page) {
    const screen = await page.context().newCDPSession(page);
    // The touches carry their own times, so the machine's speed does not matter.
    let timestamp = 0;
    return async (x, y, count) => {
      if (count === 1) timestamp = Math.max(timestamp + 1, Date.now() / 1000);
      for (const type of ["touchStart", "touchEnd"]) {
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints: type === "touchStart" ? [{ x, y }] : [], timestamp: (timestamp += 0.06) });
      }
    };
  },
};

// Counts the clicks that are made, and those that get as far as the page.
function countClicks() {
  window.clicks = { made: 0, landed: 0 };
  addEventListener("click", () => window.clicks.made++, true);
  document.addEventListener("click", () => window.clicks.landed++, true);
}

for (const [pointer, prepare] of Object.entries(POINTERS)) {
  test.describe(`with a ${pointer}`, () => {
    test.use({ hasTouch: pointer === "finger", isMobile: pointer === "finger", viewport: { width: 360, height: 640 } });

    test("a double tap presses once, unless the same button is still there", async ({ ayo, page }) => {
      await page.addInitScript(countClicks);
      const tap = await prepare(page);
      async function doubleTap(name, landed) {
        await ayo.button(name).click({ trial: true });
        const { x, y, width, height } = await ayo.button(name).boundingBox();
        await page.evaluate("clicks = { made: 0, landed: 0 }");
        const before = await page.locator("#app").textContent();
        await tap(x + width / 2, y + height / 2, 1);
        await expect(page.locator("#app")).not.toHaveText(before);
        await tap(x + width / 2, y + height / 2, 2);
        await expect.poll(() => page.evaluate("clicks"), name).toEqual({ made: 2, landed });
      }

      await ayo.open("opponent=friend");
      await ayo.press("Play", "Let North hide it");
      await doubleTap("Left hand", 1);
      await expect(ayo.dialog).toContainText("which hand holds the seed?");
      await ayo.press("Left hand");
      await doubleTap("Start", 1);
      await ayo.expectStatus("playing");
      await ayo.expectPosition(START);

      await ayo.open("moves=CdFbEdDeEbF&speed=slow");
      await ayo.play("d");
      await doubleTap("Skip", 1);
      await expect(ayo.button("Review")).toBeVisible();
      await doubleTap("Undo", 2);
      await expect(page).toHaveURL(/moves=CdFbEdDeEb&/);

      await ayo.open("mode=tutorial");
      for (const step of [2, 3, 4]) {
        await doubleTap("Next", 1);
        await expectStep(page, step);
      }
      await expect(ayo.button("Show me")).toBeVisible();
      await doubleTap("Back", 1);
      await expectStep(page, 3);
    });
  });
}
