import { AFTER_C, HOUSES, START, expect, resize, test } from "./support/fixtures.js";
import { openPaused } from "./support/timers.js";

// Runs the move to its end, and returns each house or store that gained seeds, in order.
async function watchGains(ayo) {
  const gains = await ayo.board.evaluateHandle((board) => {
    const gains = [];
    const note = ({ target, oldValue }) => {
      if (Number(target.dataset.seeds) > Number(oldValue)) gains.push(target.dataset.house ?? target.dataset.store);
    };
    const options = { subtree: true, attributeFilter: ["data-seeds"], attributeOldValue: true };
    new MutationObserver((records) => records.forEach(note)).observe(board, options);
    return gains;
  });
  while ((await ayo.board.getAttribute("data-status")) === "sowing") await ayo.page.clock.runFor(200);
  return gains.jsonValue();
}

const LAYOUTS = [[360, 640], [844, 390], [1280, 800], [1920, 1080]];

for (const side of ["south", "north"]) {
  test(`sowing is anticlockwise in every layout, seen from ${side}`, async ({ ayo, page }) => {
    await ayo.open(`moves=&side=${side}`);
    for (const [width, height] of LAYOUTS) {
      await resize(page, width, height);
      const boxes = await Promise.all(HOUSES.map((letter) => ayo.house(letter).boundingBox()));
      const centres = boxes.map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }));
      const mean = (axis) => centres.reduce((sum, centre) => sum + centre[axis], 0) / 12;
      const around = centres.map(({ x, y }) => ({ x: x - mean("x"), y: y - mean("y") }));
      around.forEach((from, index) => {
        const to = around[(index + 1) % 12];
        // With y pointing down, a negative cross product is an anticlockwise turn.
        expect(from.x * to.y - from.y * to.x).toBeLessThan(0);
      });
      const own = around[side === "south" ? 0 : 6];
      expect(height > width ? own.x : own.y).toBeGreaterThan(0);
      for (const box of boxes) {
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
        expect(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height).toBe(true);
      }
    }
  });
}

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`the opening's 26 drops fall in order (motion: ${reducedMotion})`, async ({ ayo, page }) => {
    await page.emulateMedia({ reducedMotion });
    await openPaused(ayo, "moves=");
    await ayo.house("C").click();
    await ayo.expectPosition(AFTER_C);
    expect(await ayo.shown()).toBe("4-4-0-4-4-4-4-4-4-4-4-4-0-0");
    await expect(page.locator(".holding")).toHaveText("4");
    await expect(page.locator(".held").first()).toHaveCSS("transition-duration", reducedMotion === "reduce" ? "0s" : "0.42s");
    expect(await watchGains(ayo)).toEqual([..."DEFabcdefABCDEFabcdefABCDE", "south"]);
    await expect(ayo.caption).toHaveText("South captures 7");
    await ayo.press("Why?");
    await expect(ayo.caption).toContainText("South captures the 6 opposite");
    await expect(page.locator(".seed")).toHaveCount(48);
  });
}

test("each seed is drawn inside the house that counts it", async ({ ayo }) => {
  await ayo.open("position=30-0-1-2-0-0-0-9-0-0-0-6-0-0-S&side=north");
  const drawn = await ayo.board.evaluate((board, houses) => {
    const seeds = [...board.querySelectorAll(".seed")].map((seed) => seed.getBoundingClientRect());
    return houses.map((letter) => {
      const bowl = board.querySelector(`[data-house="${letter}"] .ring`).getBoundingClientRect();
      return seeds.filter((seed) => seed.left > bowl.left && seed.right < bowl.right && seed.top > bowl.top && seed.bottom < bowl.bottom).length;
    });
  }, HOUSES);
  expect(drawn).toEqual([30, 0, 1, 2, 0, 0, 0, 9, 0, 0, 0, 6]);
});

test("seeds stay inside a store's rim, at 25 and at 48", async ({ ayo }) => {
  for (const [position, side, seeds] of [
    ["1-0-0-0-0-0-1-0-0-0-0-0-25-21-S", "south", 25],
    ["0-0-0-0-0-0-0-0-0-0-0-0-0-48-S", "north", 48],
  ]) {
    await ayo.open(`position=${position}`);
    const inside = await ayo.board.evaluate((board, side) => {
      // A store is every point within half its width of a line down its middle.
      const store = board.querySelector(`[data-store="${side}"]`).getBoundingClientRect();
      const [radius, straight] = [store.width / 2, (store.height - store.width) / 2];
      return [...board.querySelectorAll(".seed")].filter((element) => {
        const seed = element.getBoundingClientRect();
        const across = seed.x + seed.width / 2 - (store.x + radius);
        const along = Math.abs(seed.y + seed.height / 2 - (store.y + store.height / 2));
        return Math.hypot(across, Math.max(0, along - straight)) + seed.width / 2 <= radius;
      }).length;
    }, side);
    expect(inside).toBe(seeds);
  }
});

for (const [side, towardsSower] of [["south", 1], ["north", -1]]) {
  test(`the hand comes from the sower's side and keeps clear of the bowl, seen from ${side}`, async ({ ayo, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openPaused(ayo, `moves=&side=${side}`);
    await ayo.house("C").click();
    const boxes = [page.locator(".hand"), page.locator(".holding"), ayo.house("C").locator(".ring")];
    const [palm, wrist, bowl] = (await Promise.all(boxes.map((one) => one.boundingBox()))).map(
      ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2, width }),
    );
    expect(Math.sign(wrist.y - palm.y)).toBe(towardsSower);
    expect(Math.hypot(palm.x - bowl.x, palm.y - bowl.y)).toBeGreaterThan(bowl.width * 0.85);
  });
}

test("leftover seeds are seen going to the stores, and the score shows its sum", async ({ ayo, page }) => {
  await openPaused(ayo, "position=7-0-0-0-1-0-0-0-0-0-0-0-19-21-S");
  await ayo.house("E").click();
  await expect(page.locator(".outcome")).toHaveCount(0);
  expect(await watchGains(ayo)).toEqual(["F", "south"]);
  await expect(page.locator(".outcome")).toContainText("South wins");
  await expect(page.locator(".outcome")).toContainText("19 captured + 8 left over");
});

test("a double tap plays one move, and Skip finishes it", async ({ ayo, page }) => {
  await openPaused(ayo, "moves=");
  await ayo.house("C").dblclick();
  await page.clock.runFor(390);
  await ayo.house("a").click();
  await ayo.expectStatus("sowing");
  await ayo.press("Skip");
  await ayo.expectSettled();
  await ayo.expectPosition(AFTER_C);
});

test("undo in mid-move puts every seed back", async ({ ayo, page }) => {
  await openPaused(ayo, "moves=");
  const places = () => page.locator(".seed").evaluateAll((seeds) => seeds.map((seed) => getComputedStyle(seed).transform));
  const before = await places();
  await ayo.house("C").click();
  await page.clock.runFor(3000);
  await ayo.press("Undo");
  await page.clock.runFor(20_000);
  await ayo.expectPosition(START);
  await ayo.expectSettled();
  await expect.poll(places).toEqual(before);
});

test("a relay of 995 laps is over in 15 seconds of the page's time", async ({ ayo, page }) => {
  await openPaused(ayo, "rules=ayoayo&position=1-2-1-2-1-0-2-1-4-1-2-2-21-8-N");
  await ayo.house("e").click();
  await page.clock.runFor(7000);
  await expect(ayo.caption).toContainText("A long relay");
  await page.clock.runFor(8000);
  await ayo.expectSettled();
});

test("seeds make a sound until it is switched off", async ({ ayo, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });
  await ayo.open("rules=oware&moves=");
  await ayo.play("C");
  await ayo.expectSettled();
  const tones = await page.evaluate("tones");
  expect(tones).toBeGreaterThan(0);
  await ayo.go("Settings");
  await page.getByRole("switch", { name: "Sound" }).uncheck();
  await ayo.press("Close", "Moves", "Watch the last move again");
  await ayo.expectStatus("sowing");
  await ayo.expectSettled();
  expect(await page.evaluate("tones")).toBe(tones);
});
