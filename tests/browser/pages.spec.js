// One page never changes what another holds, whatever Back or a reload does between them.
import { AFTER_C, expect, test } from "./support/fixtures.js";
import { expectStep } from "./support/lessons.js";
import { Host } from "./support/night.js";

test("trying a linked game again leaves the linked game as it was", async ({ ayo, page }) => {
  await ayo.open("moves=CdFbEdDeEbFd&speed=instant");
  const final = await ayo.position();
  await ayo.press("Review");
  await page.getByRole("slider").fill("7");
  await ayo.press("Try again from here");
  await ayo.play("A");
  await page.goBack();
  await expect(ayo.button("Try again from here")).toBeVisible();
  await page.goBack();
  await expect(ayo.button("Rematch")).toBeVisible();
  await ayo.expectPosition(final);
  await expect(page).toHaveURL(/moves=CdFbEdDeEbFd/);
});

test("exploring from Home starts no game, even through a reload", async ({ ayo, page }) => {
  await ayo.open("speed=instant");
  await ayo.go("Explore");
  await ayo.play("C");
  await page.reload();
  await ayo.expectPosition(AFTER_C);
  await ayo.press("Done");
  await expect(ayo.button("Play")).toBeVisible();
  await expect(ayo.button("Continue")).toHaveCount(0);
});

test("a night's help follows its own rules, and its match has no way to the coach", async ({ page }) => {
  const host = await new Host(page).arrive({ rules: "oware", screen: true, query: "speed=instant" });
  await host.go("How to play");
  await expect(host.dialog).toContainText("two or three");
  await host.press("Close", "Rules sheet");
  await expect(page.locator("article h2")).toContainText("Oware");
  await page.getByRole("radio", { name: "From the house opposite" }).check();
  await expect(page.locator("article h2")).not.toContainText("Oware");
  await host.press("Back");

  await host.enter(0, "Ada starts");
  await host.play("C");
  await host.expectPosition("4-4-0-5-5-5-5-4-4-4-4-4-0-0-N");
  for (const name of ["Menu", "Moves"]) {
    await host.press(name);
    await expect(host.dialog).toHaveAccessibleName(name);
    await expect(page.getByRole("button", { name: /Explore|Review|puzzle|Hint|Home/i })).toHaveCount(0);
  }
});

test("a talk starts at its first step, and leaves the host's own place in the lessons", async ({ ayo, page }) => {
  await ayo.open("mode=tutorial");
  await ayo.press("Next");
  await ayo.go("Home");
  await ayo.go("Teach a room");
  await expectStep(page, 1);
  await ayo.press("Next", "Next", "Next");
  await expectStep(page, 4);
  await ayo.go("Home", "Learn");
  await expectStep(page, 1);
  await ayo.open("mode=tutorial");
  await expectStep(page, 2);
});
