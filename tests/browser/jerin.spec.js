// J'erin, whose fours are captured in mid-sowing.
import { START, expect, test, vectors } from "./support/fixtures.js";
import { test as liveTest } from "./support/live.js";
import { openPaused } from "./support/timers.js";

// E makes four in a as it passes, and in b with its last seed.
const ONE_EACH = "1-2-0-0-3-0-3-3-0-2-1-1-16-16-S";

// Lets the stopped clock run until the board's counts are these.
async function runUntil(ayo, counts) {
  for (let ticks = 0; (await ayo.shown()) !== counts; ticks++) {
    expect(ticks, `the board never shows ${counts}`).toBeLessThan(40);
    await ayo.page.clock.runFor(200);
  }
}

test("a four in passing reaches its owner's store while the hand still holds a seed", async ({ ayo, page }) => {
  await openPaused(ayo, `rules=${encodeURIComponent("J’Erin")}&position=${ONE_EACH}&opponent=friend`);
  await ayo.house("E").click();
  await runUntil(ayo, "1-2-0-0-0-1-0-3-0-2-1-1-16-20");
  await expect(ayo.caption).toHaveText("Four in passing, for North");
  await expect(page.locator(".seed.held")).toHaveCount(1);
  await runUntil(ayo, "1-2-0-0-0-1-0-0-0-2-1-1-20-20");
  await page.clock.runFor(1000);
  await expect(ayo.caption).toHaveText("South captures 4, and North 4");
  await expect(page.getByText("A passing seed makes four in North’s a")).toBeAttached();
  await expect(page).toHaveURL(/rules=jerin/);
});

test("Perfect proves its first move, though the starter loses", async ({ ayo, page }) => {
  await ayo.open("rules=jerin&moves=&side=north&opponent=perfect&speed=instant");
  await expect(page.locator(".remark")).toContainText("is proved best");
});

liveTest("two phones play a game at a live table", async ({ phone }) => {
  const games = vectors("jerin/games").filter((game) => /^[A-F]/.test(game.moves));
  const [{ moves, final, result }] = games.sort((one, other) => one.moves.length - other.moves.length);
  const players = await Promise.all([phone(), phone()]);
  await players[0].open(`mode=live&rules=jerin&position=${START}&speed=instant`);
  await players[1].open(`room=${await players[0].room()}&speed=instant`);
  await players[1].sit("Bisi");
  await expect(players[0].company).toContainText("Bisi is here");
  for (const [index, letter] of [...moves].entries()) {
    await expect(players[index % 2].house(letter)).toHaveClass(/playable/);
    await players[index % 2].play(letter);
  }
  for (const player of players) {
    await player.expectPosition(final);
    await player.expectStatus(result);
  }
});
