import { AFTER_C, START, expect, test } from "./support/fixtures.js";

// South's D, the seventh move, turns a win into a draw. A would have kept it.
const BLUNDERED = "CdFbEdDeEbFd";

const coach = (page) => page.getByRole("region", { name: "The coach" });
const says = (page, words) => expect(coach(page)).toContainText(words);

test("a hint nudges, names the house, and previews a move that is put back", async ({ ayo, page }) => {
  await ayo.open("moves=&opponent=beginner&speed=fast");
  await expect(page.locator("main button:not([data-house])")).toHaveText(["Undo", "Hint", "Menu", "Not how you play?"]);
  await ayo.press("Hint");
  await says(page, "You can capture here");
  await expect(page.locator(".lit")).toHaveCount(0);
  await ayo.press("Which house?");
  await says(page, "With your C you can still win");
  await expect(ayo.house("C")).toHaveClass(/lit/);
  await ayo.press("Preview");
  await ayo.expectPosition(AFTER_C);
  await ayo.press("Put it back");
  await ayo.expectPosition(START);
  await ayo.expectSettled();
  await ayo.play("C");
  await expect(coach(page)).toBeHidden();
});

test("the next step keeps its place under a finger, and keeps the focus", async ({ ayo, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await ayo.open("mode=review&moves=cAcCdAaAfAb&opponent=beginner&speed=instant");
  await says(page, "changed the result");
  const { x, y, width } = await ayo.button("Next key move").boundingBox();
  for (const move of [3, 4]) {
    await page.mouse.click(x + width - 20, y + 20);
    await expect(page).toHaveURL(new RegExp(`at=${move}`));
    await expect(ayo.button("Try again from here")).toBeVisible();
  }

  await ayo.open("moves=Ab&opponent=casual&speed=instant");
  await ayo.keyTo("Hint");
  await expect(ayo.button("Which house?")).toBeFocused();
  await page.keyboard.press("Enter");
  await says(page, "Your B holds a draw");
  await ayo.keyTo("Show me");
  await expect(ayo.button("Put it back")).toBeFocused();
  await page.keyboard.press("Escape");
  await ayo.keyTo("Close");
  await expect(ayo.board).toBeFocused();
});

test("the coach stops a costly move, shows why, and offers it back", async ({ ayo, page }) => {
  await ayo.open("moves=Ab&opponent=casual&speed=instant");
  const before = await ayo.position();
  await ayo.play("E");
  await says(page, "After your E, the computer’s e relays to its empty a, facing your F, and captures 12 seeds.");
  await ayo.press("Show me");
  await says(page, "2 of 2: the computer’s e");
  await ayo.press("Put it back", "Take it back");
  await ayo.expectPosition(before);
  await ayo.play("E");
  await ayo.press("Play on");
  await expect(page).toHaveURL(/moves=AbE[a-f]/);
});

test("a finished game is reviewed, its blunder is marked, and it is tried again", async ({ ayo, page }) => {
  await ayo.open(`moves=${BLUNDERED}&opponent=casual&speed=instant`);
  await ayo.press("Review");
  await says(page, "1 move changed the result");
  await expect(page.locator(".diamonds path").first()).toBeVisible();
  await ayo.press("Next");
  await ayo.expectPosition(AFTER_C);
  await page.keyboard.press("ArrowLeft");
  await ayo.expectPosition(START);
  await ayo.press("Moves");
  await expect(page.locator(".accuracies li")).toHaveText([/^You: \d+% accurate$/, /: \d+% accurate$/]);
  await expect(page.locator("[data-mark]")).toHaveCount(12);
  await expect(page.locator("[data-mark]").nth(6)).toHaveAttribute("data-mark", /slip|blunder/);
  await page.locator(".marked li").nth(6).getByRole("button", { name: /(slip|blunder), cost \d+/ }).click();
  await page.reload();
  await says(page, "Your D only holds a draw: your A can win");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "Move 7 of 12, a key move");

  await ayo.press("Try again from here");
  await ayo.play("A");
  await expect(page).toHaveURL(/moves=CdFbEdA[a-f]/);
  await page.goBack();
  await says(page, "Your D only holds a draw");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a review's curve is tall enough to read, and a tap on it goes to that move", async ({ ayo, page }) => {
    await ayo.open(`mode=review&moves=${BLUNDERED}&opponent=casual`);
    await says(page, "changed the result");
    for (const move of [7, 1, 11, 4]) {
      const { x, y, width, height } = await page.locator(".plot").boundingBox();
      expect(height).toBeGreaterThanOrEqual(64);
      await page.touchscreen.tap(x + (width * move) / 12, y + height / 2);
      await expect(page).toHaveURL(new RegExp(`at=${move}(&|$)`));
      await expect(ayo.button("Show me")).toBeVisible();
    }
  });
});

test("a position is set up by hand, and every house has its value", async ({ ayo, page }) => {
  await ayo.open();
  await ayo.go("Explore", "Set up", "Clear");
  const counts = { A: 1, C: 2, D: 6, a: 2, c: 3, e: 1, f: 5, "South’s store": 14, "North’s store": 13 };
  const field = (name) => page.getByRole("textbox", { name, exact: true });
  for (const [name, count] of Object.entries(counts)) await field(name).fill(` ${count}`);
  await expect(ayo.alert).toHaveText("That makes 47 of the 48 seeds: add 1 more.");
  await expect(ayo.button("Explore it")).toBeDisabled();
  await field("North’s store").fill("14");
  await field("B").fill("o");
  await expect(ayo.alert).toHaveText(/^House B has “o”/);
  await expect(field("B")).toHaveAttribute("aria-invalid", "true");
  await field("B").fill("0");
  await ayo.press("Explore it");
  await ayo.expectPosition("1-0-2-6-0-0-2-0-3-0-1-5-14-14-S");
  await expect(page.locator(".badge")).toHaveText([/^\+\d+$/, /^–\d+$/, /^–\d+$/]);
  await ayo.house("D").hover();
  await says(page, "South’s D lets the win go: South’s A keeps it");
  await ayo.play("A");
  await expect(ayo.house("f")).toHaveAccessibleName(/playable, can be beaten, margin minus \d+$/);
  await ayo.press("Undo");
  await ayo.play("C");
  await ayo.press("Lines", "From move 1: South’s A A");
  await expect(page).toHaveURL(/moves=A(&|$)/);
});

test("verdicts on Oware's opening are estimates", async ({ ayo, page }) => {
  await ayo.open("mode=explore&rules=oware");
  await says(page, "“?” marks an estimate.");
  await expect(page.locator('.badge[data-value="guess"]')).toHaveCount(6);
  await expect(coach(page)).not.toContainText(/win|draw|beat/);
});

test("a puzzle is failed, then played out, and stays solved", async ({ ayo, page }) => {
  await ayo.open("mode=puzzles&puzzle=161&speed=instant");
  await ayo.press("Hint", "Which house?");
  const heading = coach(page).getByRole("heading");
  async function hinted() {
    await says(page, /your [A-F] (you can still win|wins the game)/i);
    return (await heading.textContent()).match(/our ([A-F])/)[1];
  }
  const right = await hinted();
  await ayo.press("Close");
  await page.locator(`.playable:not([data-house="${right}"])`).first().click();
  await says(page, /Best play beats your [A-F]|Your [A-F] holds a draw/);
  await ayo.press("Try again");
  await ayo.play(right);
  await says(page, "Right. Now press on");
  while (!(await heading.textContent()).startsWith("Solved")) {
    await ayo.press("Hint", "Which house?");
    await ayo.play(await hinted());
    await says(page, /Solved|Now press on/);
  }
  await says(page, /Solved in \d+ moves/);
  await page.reload();
  await ayo.press("List");
  await expect(ayo.dialog).toContainText("Set a trap 1 of 80");
});

test("a clicker alone fails a puzzle and solves it", async ({ ayo, page }) => {
  await ayo.open("mode=puzzles&puzzle=1&projector=1&speed=instant");
  await says(page, "Find the one house that wins");
  const click = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await click("PageUp", "PageUp", "PageDown");
  await expect(ayo.button("Try again")).toBeVisible();
  await click("PageDown", "PageUp", "PageDown");
  await says(page, "Solved: only your B wins");
  await click("PageDown");
  await expect(page.locator("h1")).toHaveText("Puzzle 2");
});

test("two tabs each solve a puzzle, and both are kept", async ({ ayo, page, context }) => {
  await ayo.open("mode=puzzles&puzzle=1&speed=instant");
  const other = await context.newPage();
  await other.goto("./?mode=puzzles&puzzle=2&speed=instant");
  await other.locator('[data-house="C"]').click();
  await says(other, "Solved");
  await ayo.play("B");
  await says(page, "Solved");
  await other.reload();
  await other.getByRole("button", { name: "List" }).click();
  await expect(other.getByRole("dialog")).toContainText("See the capture 2 of 80");
});
