// Whatever the browser does in the middle of a move, the board ends up equal to the game and no stale move is played.
import { AFTER_C, START, expect, test } from "./support/fixtures.js";

// While `held` is a list, the worker's answers wait in it instead of reaching the page.
function holdAnswers() {
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", (event) => {
        if (!window.held) return;
        event.stopImmediatePropagation();
        window.held.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
      });
    }
  };
}

const ANSWERED = /moves=C[a-f]&/;

// Undo leaves the opening position. After each of the others, C has had exactly one answer.
const INTERRUPTIONS = {
  undo: (ayo) => ayo.press("Undo"),
  reload: (ayo) => ayo.page.reload(),
  async "a resize and a turned phone"({ page }) {
    await page.setViewportSize({ width: 700, height: 500 });
    await page.setViewportSize({ width: 390, height: 844 });
  },
  "ten minutes in a hidden tab": (ayo) => ayo.page.clock.fastForward("10:00"),
};

async function hurryToMyTurn(ayo) {
  await expect(async () => {
    await ayo.page.clock.fastForward(2000);
    expect(await ayo.board.getAttribute("data-status")).toBe("playing");
  }).toPass({ intervals: [0] });
}

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name}, during sowing and during thinking`, async ({ ayo, page }) => {
    await page.addInitScript(holdAnswers);
    await page.clock.install();
    await ayo.open("moves=C&opponent=casual");
    await hurryToMyTurn(ayo);

    for (const moment of ["sowing", "thinking"]) {
      if (ANSWERED.test(page.url())) await ayo.press("Undo");
      await ayo.expectPosition(START);
      await page.evaluate("window.held = []");
      await ayo.play("C");
      await ayo.expectPosition(AFTER_C);
      if (moment === "thinking") {
        await ayo.press("Skip");
        await expect.poll(() => page.evaluate("held.length")).toBeGreaterThan(0);
      }
      await ayo.expectStatus(moment);

      await interrupt(ayo);
      await page.evaluate("{ const late = window.held; window.held = null; late?.forEach((deliver) => deliver()) }");
      await hurryToMyTurn(ayo);
      await ayo.expectSettled();
      await (name === "undo" ? ayo.expectPosition(START) : expect(page).toHaveURL(ANSWERED));
    }
  });
}
