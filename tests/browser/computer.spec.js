import { AFTER_C, START, expect, test } from "./support/fixtures.js";

test("a new visitor guesses the gentle level's hand", async ({ ayo, page }) => {
  await ayo.open("speed=instant");
  expect(page.workers()).toHaveLength(0);
  await ayo.press("Play");
  await expect(ayo.dialog).toContainText("Against the computer, Gentle");
  await expect(page.getByRole("button", { name: /hide it/ })).toHaveCount(0);
  await ayo.press("Right hand");
  const youStart = (await ayo.dialog.textContent()).includes("You start");
  await ayo.press("Start");
  await ayo.expectStatus("playing");
  expect((await ayo.position()) === START).toBe(youStart);
  await expect(page.getByRole("heading", { name: "Your turn" })).toBeVisible();
});

test("perfect plays a game to its end in its worker, and wins", async ({ ayo, page }) => {
  await ayo.open("moves=&side=north&opponent=perfect&speed=instant");
  expect(await ayo.playToTheEnd()).toBe("south");
  expect(page.workers()).toHaveLength(1);
  await expect(page.locator(".verdict")).toContainText("The computer wins");
});

test("each other level answers from its worker", async ({ ayo, page }) => {
  for (const level of ["beginner", "casual", "strong", "expert"]) {
    await ayo.open(`moves=C&opponent=${level}&speed=instant`);
    await expect(page).toHaveURL(/moves=C[a-f]&/);
    expect(page.workers()).toHaveLength(1);
    await expect(page.locator(".remark")).toHaveCount(0);
  }
});

for (const rules of ["ayo", "ayoayo"]) {
  test(`perfect opens ${rules} with C, and says that it is proved`, async ({ ayo, page }) => {
    await ayo.open(`rules=${rules}&moves=&side=north&opponent=perfect&speed=instant`);
    await expect(page).toHaveURL(/moves=C&/);
    await expect(page.locator(".remark")).toContainText("is proved best");
  });
}

test("Oware's top level is called Master, and claims no proof", async ({ ayo, page }) => {
  await ayo.open("rules=oware&moves=A&opponent=perfect&speed=instant");
  await ayo.expectStatus("playing");
  await expect(page.locator(".remark")).toHaveCount(0);
  await ayo.go("Change opponent");
  await expect(page.getByRole("radio", { name: "Master" })).toBeChecked();
});

test("undo takes back the computer's move with the visitor's, even as it is sown", async ({ ayo }) => {
  await ayo.open("moves=&opponent=perfect&speed=slow");
  await ayo.play("C");
  await ayo.press("Skip");
  await expect(ayo.board).not.toHaveAttribute("data-position", AFTER_C);
  await ayo.press("Undo");
  await ayo.expectPosition(START);
  await ayo.expectSettled();
});

test("the opponent can be changed in mid-game, and survives a reload", async ({ ayo, page }) => {
  await ayo.open("moves=C&speed=instant");
  await ayo.go("Change opponent");
  // Passing through the choices must not make the computer play the friend's move.
  await page.getByRole("radio", { name: "A friend" }).focus();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("radio", { name: "Expert" })).toBeChecked();
  await ayo.expectStatus("playing");
  await ayo.expectPosition(AFTER_C);
  await expect(page).not.toHaveURL(/opponent=/);
  await ayo.press("Play on with this opponent");
  await expect(ayo.board).not.toHaveAttribute("data-position", AFTER_C);
  await page.reload();
  await ayo.go("Change opponent");
  await expect(page.getByRole("radio", { name: "Expert" })).toBeChecked();
});

for (const [kind, script] of [
  ["is refused", "delete window.Worker"],
  ["stays silent", "window.Worker = class extends EventTarget { postMessage() {} terminate() {} }"],
]) {
  test(`when the worker ${kind}, the computer still plays and says so`, async ({ ayo, page }) => {
    await page.addInitScript(script);
    await ayo.open("moves=C&opponent=perfect&speed=instant");
    await expect(page.locator(".remark")).toContainText("so it plays as Strong");
    await ayo.playToTheEnd();
  });
}
