import jsQR from "jsqr";
import { expect, test } from "./support/fixtures.js";
import { Host, PEOPLE } from "./support/night.js";
import { BROKEN_STORAGE } from "./support/saves.js";

const open = async (page, options) => new Host(page).arrive(options);

test("a night of 30 people on six boards goes through a reload", async ({ page, ayo }) => {
  const host = new Host(page);
  await ayo.open();
  await host.go("Games night", "Set up");
  await page.getByLabel("The event’s title").fill("Ayò at the library");
  await host.press("More", "More", "More", "More", "More", "Done", "Add players");
  await page.getByLabel("Names").fill(` ${PEOPLE.join(" \r\n\r\n").normalize("NFD")}\nADA\n`);
  await expect(host.alert).toContainText("Repeated, and counted once: ADA");
  await expect(host.dialog.getByRole("listitem")).toHaveText(PEOPLE);
  await host.press("Add 30 players", "Start the night");
  await expect(page.locator("[data-board]")).toHaveCount(6);
  await host.expectPair(6, "Kẹ́mi", "Lọlá");

  await host.enter(1, "Ada won");
  await host.enter(2, "Dayọ̀ won");
  await host.enter(3, "A draw");
  await host.enter(1, "Ada won");
  await host.expectPair(2, "Dayọ̀", "Ngozi");
  await host.expectPair(3, "Efe", "Ọlá");
  const before = await host.room.innerText();
  await host.enter(1, "Ada won");
  await expect(host.news).toContainText("Ada is an ọ̀ta!");
  await host.expectPair(1, "Rónkẹ́", "Sadé");

  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ayò at the library");
  await expect(host.news).toContainText("Ada is an ọ̀ta!");
  await host.button("Undo last result").dblclick();
  await expect(host.room).toHaveText(before, { useInnerText: true });

  await host.press("Standings", "Chidi", "Correct", "Chidi won", "Close", "Close");
  await expect(page.locator(".leaders li:nth-child(-n + 2) .name")).toHaveText(["Ada", "Chidi"]);
  await host.expectPair(2, "Dayọ̀", "Ngozi");
  await host.card(2).click();
  await host.press("Ngozi skips or leaves", "Leave");
  await host.expectPair(2, "Dayọ̀", "Rónkẹ́");
  await expect(host.dialog).toBeHidden();
  await expect(host.news).toContainText("Rónkẹ́, take your seat.");
  await host.press("Standings", "Sadé", "Skip a turn", "Close", "Show rules");
  await expect(page.locator(".next li").first()).toHaveText("Túndé");
  await expect(page.locator(".reminder")).toContainText("anticlockwise");

  await host.press("Set up", "New night", "Stay with this night", "Done");
  await host.expectPair(2, "Dayọ̀", "Rónkẹ́");
  await host.press("Set up", "New night", "Start a new night");
  await expect(page.getByText("0 players · 6 boards")).toBeVisible();
});

test("the standings download as a spreadsheet in which names stay text", async ({ page }) => {
  const host = await open(page, { people: ["=1+1", "<i>Ọlá</i>"] });
  await host.enter(1, "=1+1 won");
  await host.press("Standings");
  const file = await host.download(host.button("Download CSV"));
  expect(file.name).toBe("ayo-standings.csv");
  expect(file.buffer.toString()).toBe(
    `\ufeffRank,Name,Crowns,Wins,Draws,Losses,Games\r\n1,"'=1+1",0,1,0,0,1\r\n2,"'<i>Ọlá</i>",0,0,0,1,1\r\n`,
  );
});

test("the screen is a board, and its game outlasts a reload", async ({ page }) => {
  const host = await open(page, { wooden: 2, screen: true, query: "speed=instant" });
  await host.card(0).click();
  await host.press("Bọ́lá starts");
  await host.play("c");
  const position = await host.position();
  await host.enter(1, "Chidi won");
  await page.reload();
  await host.expectPosition(position);
  while ((await host.board.getAttribute("data-status")) === "playing") {
    await host.play(await page.locator(".playable").first().getAttribute("data-house"));
  }
  const summary = { south: "Ada beat Bọ́lá", north: "Bọ́lá beat Ada", draw: "Ada drew with Bọ́lá" };
  const status = await host.board.getAttribute("data-status");
  await host.press("Enter this result");
  await expect(host.news).toContainText(`The screen: ${summary[status]}`);
});

test("a clicker alone plays the screen's game and enters its result", async ({ page }) => {
  await page.addInitScript(() => (navigator.wakeLock.request = async () => ((window.awake = true), { release() {} })));
  const host = await open(page, { screen: true, query: "projector=1&speed=instant" });
  await expect.poll(() => page.evaluate("window.awake")).toBe(true);
  await host.click("PageDown", "PageUp");
  await expect(page.locator(".to-move")).toHaveText("Ada");
  await host.click(".");
  await expect(page.locator(".blank")).toBeVisible();
  await host.click("PageDown");
  while ((await host.board.getAttribute("data-status")) === "playing") {
    const before = await host.position();
    await host.click("PageUp", "PageDown");
    await expect(host.board).not.toHaveAttribute("data-position", before);
  }
  await host.click("PageDown");
  await expect(host.news).toContainText(/The screen: .*Efe, take your seat/);
  await host.click("PageDown", "PageDown");
  await expect(page.locator(".to-move")).toHaveText("Efe");
});

test("the talk and the night lead to each other, and a name may hold the clicker's keys", async ({ page, ayo }) => {
  await ayo.open("mode=night");
  await ayo.press("Projector", "Learn", "Lessons", "Other ways to play", "Start the night");
  await page.getByLabel("Names").pressSequentially("B. Bello?, Q");
  await expect(ayo.dialog.getByRole("listitem")).toHaveText(["B. Bello?", "Q"]);
  await ayo.keyTo("Add 2 players");
  await ayo.keyTo("Start the night");
  await page.locator("[data-board]").press("Space");
  await ayo.keyTo("Q won");
  await expect(page.locator(".news")).toContainText("Q beat B. Bello?");
  await page.keyboard.press("q");
  await expect(ayo.dialog).toContainText("public web address");
  await ayo.giveAddress("exmaple.org");
  await ayo.press("Change address");
  await ayo.giveAddress("example.org");
  expect(await scan(page)).toBe("https://example.org/");
});

test("two tabs keep one night, even if one has slept", async ({ page, context }) => {
  const first = await open(page, { wooden: 2 });
  const other = await context.newPage();
  await other.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation(), true));
  await other.goto("./?mode=night");
  const asleep = new Host(other);
  await asleep.card(1).click();
  await first.enter(1, "Ada won");
  await expect.poll(() => other.evaluate(() => localStorage["ayo.night"])).toContain("result 1 first");
  await asleep.press("Bọ́lá won");
  await asleep.expectPair(1, "Ada", "Efe");
  await asleep.enter(2, "Chidi won");
  await first.expectPair(2, "Chidi", "Fúnmi");
  await page.reload();
  await expect(page.locator(".leaders li:nth-child(-n + 2) .name")).toHaveText(["Ada", "Chidi"]);
});

for (const [kind, script] of Object.entries(BROKEN_STORAGE)) {
  test(`when storage is ${kind}, a night says so, goes on, and outlasts a reload`, async ({ page }) => {
    const host = new Host(page);
    await page.addInitScript(script);
    await host.open("mode=night");
    await host.press("Pause", "Add players");
    await page.getByLabel("Names").fill("Ada, Bọ́lá, Chidi, Dayọ̀");
    await host.press("Add 4 players", "Start the night");
    await host.enter(1, "Ada won");
    await expect(host.alert).toContainText("not saving the night");
    await host.go("Home");
    await host.go("Games night");
    await host.expectPair(1, "Ada", "Chidi");
    await host.enter(1, "Chidi won");
    await page.reload();
    await host.expectPair(1, "Chidi", "Dayọ̀");
  });
}

// What a camera would read from the code as it is drawn.
async function scan(page) {
  const picture = await page.getByRole("img", { name: /QR code/ }).screenshot();
  const { data, width, height } = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { data: canvas.getImageData(0, 0, image.width, image.height).data, width: image.width, height: image.height };
  }, picture.toString("base64"));
  return jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data;
}

test("the welcome plays itself, and shows a code once set-up has a public address", async ({ page, ayo }) => {
  await ayo.open("mode=night&theme=night");
  await ayo.expectStatus("sowing");
  await ayo.press("Pause");
  const field = page.getByLabel("The game’s public web address");
  await expect(field).toHaveCount(0);
  await ayo.press("Set up");
  await field.fill("localhost:8080");
  await field.press("Enter");
  await expect(ayo.alert).toContainText("only on this computer");
  await expect(page.getByRole("img", { name: /QR code/ })).toHaveCount(0);
  await field.fill(" Example.org/ayo/ ");
  await ayo.press("Use it", "Done");
  expect(await scan(page)).toBe("https://example.org/ayo/");
  await page.reload();
  await ayo.press("Pause", "Set up", "Change address");
  await expect(field).toHaveValue("https://example.org/ayo/");
  await field.fill("example.net");
  await field.press("Enter");
  await ayo.press("Done");
  expect(await scan(page)).toBe("https://example.net/");
});
