import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";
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
  await ayo.press("Learn");
  await expect(heading(page)).toHaveText("Take the seeds opposite");
  await page.goBack();
  await expect(ayo.button("Learn")).toBeVisible();
  await ayo.open("mode=tutorial&lesson=Relay");
  await expect(heading(page)).toHaveText("Landing among seeds");
  await ayo.open("mode=tutorial&lesson=relais");
  await expect(ayo.alert).toContainText("“relais” is not a choice for lesson");
});

test("only the player ahead answers an onlooker's greeting", async ({ ayo }) => {
  const yoruba = ayo.dialog.locator("[lang=yo]");
  await ayo.open("moves=");
  await ayo.press("Menu", "Greet the players");
  await expect(ayo.dialog).toContainText("nobody answers");
  await expect(yoruba).toHaveText(["Mo kí ọ̀ta, mo kí òpè o"]);
  await ayo.open("moves=c");
  await ayo.press("Menu", "Greet the players");
  await expect(ayo.dialog).toContainText("only North may answer");
  await expect(yoruba).toHaveCount(2);
});

test("the About page gives both forms of the greeting", async ({ ayo }) => {
  await ayo.open();
  await ayo.press("Menu", "About Ayo");
  await expect(ayo.dialog).toContainText("“Mo kí ọ̀ta, mo kí òpè o”, also written “Mo ki ota, mo ki ope e”");
});

for (const theme of ["day", "night"]) {
  test(`each kind of page passes axe in the ${theme} theme`, async ({ ayo, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    for (const [query, ...buttons] of [
      ["lesson=guess"],
      ["lesson=relay&speed=slow", "Show me", "Pause"],
      ["lesson=others", "Lessons"],
      ["lesson=others"],
      ["moves=C", "Menu", "Greet the players"],
      ["", "Menu", "About Ayo"],
      ["mode=sheet"],
    ]) {
      await page.goto(`./?${query}&theme=${theme}`);
      await ayo.press(...buttons);
      await expect(page.getByRole("button").first()).toBeVisible();
      expect((await new AxeBuilder({ page }).analyze()).violations, query).toEqual([]);
    }
  });
}

for (const rules of ["ayo", "ayoayo", "oware"]) {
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
