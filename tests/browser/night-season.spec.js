// A night to its end, and on into the next.
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/fixtures.js";
import { FULL_NAMES, Host } from "./support/night.js";

const upperWins = async (host, board) => host.enter(board, `${await host.card(board).locator(".name").first().textContent()} won`);

test("24 people play to the last games and a knockout, through a reload and a second tab", async ({ page, context }) => {
  const host = new Host(page);
  await host.open("mode=night&speed=instant");
  await host.press("Pause", "Add players");
  await page.locator("[data-names]").fill(FULL_NAMES.join("\n"));
  await host.press("Add 24 players", "Use 6 boards", "Set up");
  await page.getByRole("radio", { name: "Oware" }).check();
  await page.getByRole("switch", { name: "Keep board 1 for beginners" }).check();
  await host.press("Choose who is new");
  for (const name of ["Tom Baker", "Yẹmí Alade"]) await page.getByRole("checkbox", { name }).check();
  await host.press("Done", "Done", "Start the night");
  await host.expectPair(1, "Tom Baker", "Yẹmí Alade");
  await expect(host.card(1)).toContainText("Beginners");

  await upperWins(host, 2);
  await host.press("Last games");
  for (const board of [1, 2, 3, 4, 5]) await upperWins(host, board);
  await host.press("Knockout");
  await expect(host.dialog).toContainText("1 game is still being played");
  await host.press("Top 4");
  await host.expectPair(1, "Margaret Thompson", "Kẹ́mi Adeyemi");
  await upperWins(host, 1);
  await page.reload();
  const other = new Host(await context.newPage());
  await other.page.goto("./?mode=night");
  await other.enter(2, "Tunde Bello won");
  await host.press("Play the final on the screen");
  await other.expectPair(0, "Margaret Thompson", "Tunde Bello");

  await host.card(0).click();
  await host.press("Margaret Thompson starts");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The final");
  await host.play("C");
  await host.expectPosition("4-4-0-5-5-5-5-4-4-4-4-4-0-0-N");
  await other.enter(0, "Tunde Bello won");
  await expect(host.news).toContainText("Tunde Bello is the champion!");
  await host.press("End the night");
  await expect(other.page.locator(".champion")).toContainText("Beat Margaret Thompson in the final");
  await expect(page.locator(".honours b")).toHaveText(["Margaret Thompson", "Margaret Thompson and Tunde Bello", "Tom Baker"]);
});

test.describe("with the art", () => {
  test.use({ art: true });

  test("an ended night gives two pictures and a paragraph", async ({ page }) => {
    const host = await new Host(page).arrive({ results: 3, then: ["last-games", "result 1 draw"] });
    await host.press("End the night", "Pictures and newsletter");
    await expect(page.getByLabel("For the newsletter")).toHaveValue(/^Games night, .*2026\. 6 people played 4 games of Ayo\. Ada is our champion, with 3 wins\./);
    const saves = host.dialog.getByRole("button", { name: "Save the picture" });
    await expect(saves).toHaveCount(2, { timeout: 20_000 });
    for (const [place, shape, width] of [[0, "square", 1080], [1, "wide", 1920]]) {
      const { name, buffer } = await host.download(saves.nth(place));
      const picture = await page.evaluate(async (base64) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
        const brush = new OffscreenCanvas(image.width, image.height).getContext("2d");
        brush.drawImage(image, 0, 0);
        const { data } = brush.getImageData(0, 0, image.width, image.height);
        const gold = data.filter((red, at) => at % 4 === 0 && red > 240 && data[at + 2] < 150).length;
        return { width: image.width, height: image.height, hasGoldWords: gold > 5000 };
      }, buffer.toString("base64"));
      expect({ name, ...picture }).toEqual({ name: `ayo-night-${shape}.jpg`, width, height: 1080, hasGoldWords: true });
    }
  });
});

test("the next night offers the same people, and the season is carried to the one file", async ({ page, context }) => {
  const host = await new Host(page).arrive({ people: ["Ada", "Bọ́lá", "Chidi", "Test"], results: 2 });
  await host.press("Standings", "Test", "Remove", "Remove", "Bọ́lá", "Change name");
  await page.getByLabel("Name", { exact: true }).fill("ada");
  await host.press("Save the name");
  await expect(host.alert).toContainText("Someone else is called ada");
  await page.getByLabel("Name", { exact: true }).fill(" Bọ́lá  Adé ");
  await host.press("Save the name", "Close", "Close", "Last games", "End the night", "End it now");
  await host.press("New night", "Start a new night", "Pause", "From earlier nights");
  await expect(host.dialog.locator(".ticks label")).toHaveText(["Ada", "Bọ́lá Adé", "Chidi"]);
  await host.press("Tick all");
  await page.getByRole("checkbox", { name: "Chidi" }).uncheck();
  await host.press("Add 2 players", "Season");
  const { name, buffer } = await host.download(host.button("Save the season"));

  const room = new Host(await context.newPage());
  await room.page.goto(`${pathToFileURL("dist/ayo.html")}?mode=night`);
  await room.page.getByLabel("Open a saved night").setInputFiles({ name, mimeType: "application/json", buffer });
  await expect(room.dialog).toContainText("The file’s night is on the big screen, and 1 more is in the season.");
  await room.press("Close", "Start the night");
  await room.enter(1, "Bọ́lá Adé won");
  await room.press("Set up", "Season");
  await expect(room.dialog.locator("tbody th")).toHaveText(["Ada", "Bọ́lá Adé", "Chidi"]);
  const table = await room.download(room.button("Download CSV"));
  expect(table.buffer.toString()).toContain('1,"Ada",2,1,0,2,0,1,3\r\n2,"Bọ́lá Adé",2,0,0,1,0,1,2\r\n');
});
