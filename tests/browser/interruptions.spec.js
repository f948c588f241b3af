// Whatever cuts into a move, the board ends up equal to the game and no stale move is played.
import { AFTER_C, START, expect, test } from "./support/fixtures.js";

// While `held` is a list, questions wait in it instead of reaching the worker.
function holdQuestions() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (window.held) window.held.push(() => postMessage.call(this, message));
    else postMessage.call(this, message);
  };
}

// Each says what should be on the board afterwards: this position, or else C and one answer to it.
const INTERRUPTIONS = {
  undo: async (ayo) => (await ayo.press("Undo"), START),
  "undo and redo": (ayo) => ayo.press("Undo", "Redo"),
  async "a new game"(ayo) {
    await ayo.press("Menu", "New game", "Change");
    await ayo.page.getByRole("radio", { name: "A friend" }).check();
    await ayo.press("Done");
    await ayo.startWithFriend({ guessRight: false });
    return START.replace("S", "N");
  },
  async "another mode"(ayo) {
    await ayo.press("Menu", "Home", "Learn");
    await expect(ayo.page.locator("[data-step]")).toBeVisible();
    await ayo.page.goBack();
    await ayo.press("Continue");
  },
  async Back(ayo) {
    await ayo.page.goBack();
    await ayo.press("Continue");
  },
  reload: async (ayo) => void (await ayo.page.reload()),
  "a resize": (ayo) => ayo.page.setViewportSize({ width: 700, height: 500 }),
  "a turned phone": (ayo) => ayo.page.setViewportSize({ width: 390, height: 844 }),
  "ten minutes in a hidden tab": (ayo) => ayo.page.clock.fastForward("10:00"),
};

for (const moment of ["sowing", "thinking"]) {
  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    test(`${name}, during ${moment}`, async ({ ayo, page }) => {
      await page.addInitScript(holdQuestions);
      await page.clock.install();
      await ayo.open("opponent=friend");
      await ayo.press("Play");
      await ayo.startWithFriend();
      await ayo.press("Menu");
      await page.getByRole("radio", { name: "Casual" }).check();
      await page.getByRole("radio", { name: "Slow" }).check();
      await ayo.press("Close");
      await page.evaluate("window.held = []");
      await ayo.play("C");
      await ayo.expectPosition(AFTER_C);
      if (moment === "thinking") await ayo.press("Skip");
      await ayo.expectStatus(moment);

      const expected = await interrupt(ayo);
      await page.evaluate("window.held?.forEach((send) => send()); window.held = null");
      await page.waitForTimeout(500);
      await expect(async () => {
        await page.clock.fastForward("01:00");
        expect(await ayo.board.getAttribute("data-status")).toBe("playing");
      }).toPass({ intervals: [100] });

      await ayo.expectSettled();
      if (expected) await ayo.expectPosition(expected);
      const saved = await page.evaluate(() => JSON.parse(localStorage.getItem("ayo.game")).moves);
      expect(saved).toMatch(expected ? /^$/ : /^C[a-f]$/);
    });
  }
}
