// What a screen reader is told, and where the focus is left.
import { AFTER_C, START, expect, test } from "./support/fixtures.js";
import { openPaused } from "./support/timers.js";

// Returns a check that these words, and no others, have come into a live region since the last check.
async function listenTo(page) {
  const heard = await page.evaluateHandle(() => {
    const heard = [];
    // A modal dialog silences all that is behind it.
    const isHeard = (node) => node.matches?.(".spoken > p, [role=alert]") && (document.querySelector("dialog[open]") ?? document).contains(node);
    const note = ({ addedNodes }) => heard.push(...[...addedNodes].filter(isHeard).map((node) => node.textContent));
    new MutationObserver((records) => records.forEach(note)).observe(document.body, { childList: true, subtree: true });
    return heard;
  });
  return async (...words) => {
    await expect.poll(() => heard.jsonValue()).toEqual(words.map((part) => expect.stringContaining(part)));
    await heard.evaluate((heard) => (heard.length = 0));
  };
}

test("a move that ends behind a dialog is heard, and so are each refusal, Undo and Redo", async ({ ayo, page }) => {
  await openPaused(ayo, "moves=&speed=fast");
  const expectHeard = await listenTo(page);
  await ayo.play("C");
  await ayo.press("Menu");
  await ayo.expectStatus("sowing");
  while ((await ayo.board.getAttribute("data-status")) === "sowing") await page.clock.runFor(500);
  await expectHeard("South plays C: 5 laps.");
  await ayo.press("Close");

  await ayo.house("a").focus();
  for (let presses = 0; presses < 2; presses++) {
    await page.keyboard.press("b");
    await expectHeard("North’s b is empty");
  }
  await ayo.press("Undo");
  await expectHeard("Took back South’s C. South’s turn.");
  await ayo.press("Redo");
  await expectHeard("Played South’s C again. North’s turn.");
});

test("the focus stays on a button that is disabled, and passes on from one that has gone", async ({ ayo, page }) => {
  const expectFocus = () => expect(page.locator("#app :focus")).toHaveCount(1);
  await ayo.open("moves=C&speed=slow");
  await ayo.keyTo("Undo");
  await ayo.expectPosition(START);
  await expect(ayo.button("Undo")).toBeDisabled();
  await expect(ayo.button("Undo")).toBeFocused();
  await ayo.button("Hint").focus();
  await page.keyboard.press("c");
  await expect(ayo.button("Hint")).toBeDisabled();
  await expect(ayo.button("Hint")).toBeFocused();
  await ayo.keyTo("Skip");
  await expectFocus();

  await ayo.go("Share");
  await ayo.giveAddress("games.example.org");
  await expect(ayo.button("Copy")).toBeFocused();
  await ayo.press("Close", "Home");
  await expect(ayo.button("Continue")).toBeVisible();
  await expectFocus();
  await ayo.press("Learn");
  await expect(ayo.button("Next")).toBeFocused();
  await page.goBack();
  await expect(ayo.button("Continue")).toBeVisible();
  await expectFocus();
});

test("against the computer, choosing the visitor's move shows the board before the reply", async ({ ayo, page }) => {
  await openPaused(ayo, "moves=Ca&opponent=casual&speed=instant");
  await ayo.go("Moves", /^Your C/);
  await page.clock.runFor(5000);
  await expect(page.getByRole("heading", { name: "Looking back at move 1" })).toBeVisible();
  await ayo.expectPosition(AFTER_C);
  await ayo.press("Latest move");
  await expect(page).toHaveURL(/moves=Ca&/);
});
