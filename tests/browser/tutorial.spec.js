import { Ayo, expect, test } from "./support/fixtures.js";
import { expectStep, heading, stepCount } from "./support/lessons.js";

test("a learner on a phone answers every question wrongly first, and finishes", async ({ ayo, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await ayo.open("speed=instant");
  await ayo.press("Learn", "Next", "Next", "Next", "Left hand");
  await expect(heading(page)).toHaveText("It was in the other hand");

  const answers = { 6: "CB", 8: "bc", 10: "CA", 12: "af", 14: "FB", 16: "AC", 18: "ab", 20: "EA", 22: "EB", 27: "BA", 29: "FD" };
  for (let step = 5; step < 31; step++) {
    await expectStep(page, step);
    const box = await ayo.house("A").boundingBox();
    if (box) expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    if (!answers[step]) {
      await ayo.press("Next");
      continue;
    }
    const [wrong, right] = answers[step];
    const asked = await ayo.position();
    await ayo.house(wrong).click();
    await expect(page.locator(".words")).toContainText(/Not quite|For now, sow/);
    if ((await heading(page).textContent()) === "Not quite") {
      expect(await ayo.position()).not.toBe(asked);
      await ayo.press("Try again");
    }
    await ayo.expectPosition(asked);
    await ayo.house(right).click();
  }

  // The first game, by its tips, with a reload after the first move.
  await expect(heading(page)).toHaveText("Your first game");
  for (let move = 0; (await ayo.board.getAttribute("data-status")) === "playing"; move++) {
    await ayo.play(await page.locator(".words .letter").textContent());
    await ayo.expectSettled();
    if (move === 0) {
      const position = await ayo.position();
      await page.reload();
      await ayo.expectPosition(position);
    }
  }
  await expect(heading(page)).toHaveText(/(You win|The computer wins|A draw), \d+ to \d+/);
  await ayo.press("Next");
  await expectStep(page, await stepCount(page));
  await expect(page.getByRole("heading", { name: "Oware" })).toBeVisible();
  await ayo.press("Lessons");
  await expect(ayo.dialog.getByText("Done")).toHaveCount(12);
  await ayo.press("Close", "Play");
  await expect(ayo.button("Left hand")).toBeVisible();
});

test("a wrong answer is sown before it is explained", async ({ ayo, page }) => {
  await ayo.open("lesson=tactics&step=3");
  await ayo.house("A").click();
  await ayo.expectStatus("sowing");
  await expect(page.locator(".words")).toContainText("After your A, their a captures 5.");
  await expect(page.locator('[data-store="north"]')).toHaveAttribute("data-seeds", "23");
});

test("progress is kept, and any lesson can be opened or linked to", async ({ ayo, page }) => {
  await ayo.open("mode=tutorial");
  await ayo.press("Lessons", "Capturing", "Show me");
  await expect(page).toHaveURL(/lesson=capture&step=2/);
  await ayo.open();
  await ayo.press("Keep learning");
  await expect(heading(page)).toHaveText("Take the seeds opposite");
  await page.goBack();
  await expect(ayo.button("Keep learning")).toBeVisible();
  await ayo.open("mode=tutorial&lesson=Relay");
  await expect(heading(page)).toHaveText("Landing among seeds");
  await ayo.open("mode=tutorial&lesson=relais");
  await expect(ayo.alert).toContainText("“relais” is not a choice for lesson");
});

test("a learner changes to Oware's course, and then plays Oware", async ({ ayo, page }) => {
  await ayo.open("mode=tutorial&speed=instant&opponent=friend");
  await ayo.press("Lessons");
  await ayo.dialog.getByRole("radio", { name: "Oware" }).check();
  await ayo.press("Feeding");
  await ayo.house("A").click();
  await expect(page.locator(".words .refusal")).toBeVisible();
  await ayo.house("E").click();
  await page.reload();
  await expect(heading(page)).toHaveText("Your E feeds them");
  await ayo.press("Lessons", "Other ways to play", "Play", "Left hand", "Start");
  await expect(page).toHaveURL(/rules=oware/);
});

test("a second tab wipes out neither finished lessons nor the first game", async ({ ayo, page, context }) => {
  const other = new Ayo(await context.newPage());
  await other.open("lesson=greeting&step=2");
  await ayo.open("mode=tutorial&speed=instant");
  await ayo.press("Next", "Lessons", "Your first game");
  await ayo.play("C");
  await ayo.expectSettled();
  const position = await ayo.position();
  await other.press("Next");
  await expect(heading(other.page)).toHaveText("Spot the capture");
  await page.reload();
  await ayo.expectPosition(position);
  await ayo.press("Lessons");
  await expect(ayo.dialog.getByRole("button", { name: /Done$/ })).toHaveText([/What Ayo is/, /The greeting/]);
});

// What a learner is asked to read or press, and cannot see.
function outOfSight() {
  const hidden = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const frame = element.closest(".picture, main").getBoundingClientRect();
    return left < frame.left - 1 || top < frame.top - 1 || right > frame.right + 1 || bottom > frame.bottom + 1;
  };
  const shown = [...document.querySelectorAll("main :is(button, a, h1, h2, h3, p)")].filter((element) => element.checkVisibility() && !element.closest(".spoken"));
  return shown.filter(hidden).map((element) => element.textContent);
}

const SHOP = "embed=1&link=shop.example.org&link_text=Buy+a+real+board";

for (const [place, width, height, query] of [["the smallest embed", 280, 480, SHOP], ["the smallest embed, in Oware", 280, 480, `${SHOP}&rules=oware`], ["a phone", 360, 640, ""], ["200% zoom", 640, 400, ""]]) {
  test(`every step fits ${place}, and a keyboard alone reaches the end`, async ({ ayo, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
    await ayo.open(`mode=tutorial&speed=instant&${query}`);
    await page.evaluate(() => document.fonts.ready);
    await ayo.keyTo("Next");
    for (let step = 2, steps = await stepCount(page); step <= steps; step++) {
      await expectStep(page, step);
      expect.soft(await page.evaluate(outOfSight), `step ${step}`).toEqual([]);
      if (step < steps) await page.keyboard.press("Enter");
    }
    await expect(page.locator("nav").getByRole("link")).toHaveCount(query ? 1 : 0);
    await page.goto(`./?lesson=relay&speed=slow&${query}`);
    await ayo.press("Show me", "Pause");
    expect(await page.evaluate(outOfSight)).toEqual([]);
  });
}

test("an embed offers no projector and no night", async ({ ayo, page }) => {
  for (const mode of ["tutorial", "night"]) {
    await ayo.open(`embed=1&mode=${mode}`);
    await ayo.press("Menu");
    await expect(ayo.button("How to play")).toBeVisible();
    await expect(page.locator("#app")).not.toContainText(/Games night|Add players|Projector/);
  }
});

test("only the player ahead answers an onlooker's greeting", async ({ ayo }) => {
  const yoruba = ayo.dialog.locator("[lang=yo]");
  await ayo.open("moves=");
  await ayo.go("Greet the players");
  await expect(ayo.dialog).toContainText("nobody answers");
  await expect(yoruba).toHaveText(["Mo kí ọ̀ta, mo kí òpè o"]);
  await ayo.open("moves=c");
  await ayo.go("Greet the players");
  await expect(ayo.dialog).toContainText("only North may answer");
  await expect(yoruba).toHaveCount(2);
});

test("the About page gives both forms of the greeting", async ({ ayo }) => {
  await ayo.open();
  await ayo.go("About Ayo");
  await expect(ayo.dialog).toContainText("“Mo kí ọ̀ta, mo kí òpè o”, also written “Mo ki ota, mo ki ope e”");
});

for (const rules of ["ayo", "ayoayo", "oware", "jerin"]) {
  test(`the rules sheet for ${rules} prints on one page`, async ({ page }) => {
    await page.goto(`./?mode=sheet&rules=${rules}&theme=night`);
    await expect(page.getByRole("heading", { name: "Table rules: ours" })).toBeVisible();
    await expect(page.getByText("take it back")).toHaveCount(rules === "oware" ? 0 : 1);
    expect(await page.locator(".diagram").count()).toBeGreaterThanOrEqual(6);
    await page.evaluate(() => document.fonts.ready);
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format, path: test.info().outputPath(`${format}.pdf`) });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
  });
}
