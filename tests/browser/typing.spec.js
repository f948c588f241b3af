// What was typed outlasts a closed dialog and a reload.
import { expect, test } from "./support/fixtures.js";

test("the names for a game are kept", async ({ ayo, page }) => {
  await ayo.open("opponent=friend");
  await ayo.press("Play", "Change");
  await page.getByLabel("Your name").fill("Adé");
  await page.getByLabel("Your friend’s name").fill("Bọ́lá");
  for (const leave of [() => ayo.press("Close", "Close"), () => page.reload()]) {
    await leave();
    await ayo.press("Play", "Change");
    await expect(page.getByLabel("Your name")).toHaveValue("Adé");
    await expect(page.getByLabel("Your friend’s name")).toHaveValue("Bọ́lá");
  }
});

test("the embed's form is kept", async ({ ayo, page }) => {
  await page.goto("./?mode=host");
  await ayo.press("Embed this game");
  await page.getByLabel("Title").fill("Adé’s boards");
  await page.getByRole("radio", { name: "Puzzles" }).check();
  for (const leave of [() => ayo.press("Back", "Embed this game"), () => page.reload()]) {
    await leave();
    await expect(page.getByLabel("Title")).toHaveValue("Adé’s boards");
    await expect(page.getByRole("radio", { name: "Puzzles" })).toBeChecked();
  }
});

test("the names read for a night are kept, and the emails beside them are not", async ({ ayo, page }) => {
  await ayo.open("mode=night");
  await ayo.press("Pause", "Add players");
  await page.getByLabel("Names").fill("Ada\tada@example.org\nBọ́lá\tbola@example.org");
  for (const leave of [() => ayo.press("Close"), () => page.reload()]) {
    const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state, location.href]));
    expect(stored).toContain("Bọ́lá");
    expect(stored).not.toContain("example.org");
    await leave();
    await ayo.press("Add players");
    await expect(ayo.dialog.getByRole("listitem")).toHaveText(["Ada", "Bọ́lá"]);
  }
});
