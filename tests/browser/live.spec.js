// Live tables, with the real server.
import { readFileSync } from "node:fs";
import { AFTER_C, START } from "./support/fixtures.js";
import { frame, visitHost } from "./support/host.js";
import { expect, expectAccessible, PLAIN_HTTP, test, Visitor } from "./support/live.js";
import { BROKEN_STORAGE } from "./support/saves.js";
import { filesWithoutArt, listen } from "./support/server.js";
import { startEngine } from "./support/webdriver.js";

const NEW_TABLE = `mode=live&position=${START}&speed=instant`;

test.use(PLAIN_HTTP);

// South and North, with South to move.
async function seatTwo(phone) {
  const [south, north] = await Promise.all([phone(), phone()]);
  await south.open(NEW_TABLE);
  const table = `room=${await south.room()}&speed=instant`;
  await north.open(table);
  await north.sit("Bisi");
  await expect(south.company).toContainText("Bisi is here");
  return { south, north, table };
}

async function playAny(mover) {
  await mover.play(await mover.page.locator(".playable").first().getAttribute("data-house"));
  return mover.position();
}

test("a whole game over plain http, with a watcher and a rematch", async ({ phone }) => {
  const [ada, bisi, watcher] = await Promise.all([1, 2, 3].map(() => phone({ host: "ayo.test", reducedMotion: "reduce" })));
  await ada.open("speed=instant");
  await ada.press("Play", "A friend, far away");
  await ada.page.getByLabel("Your name").fill("Ada");
  await ada.press("Open a table");
  const room = await ada.room();
  expect(await ada.invitation()).toBe(`${new URL(ada.page.url()).origin}/?room=${room}`);
  await ada.press("Left hand");
  await expectAccessible(ada);

  await bisi.open("speed=instant");
  await bisi.press("Menu", "Join with a code");
  await bisi.page.getByLabel("The table’s code").fill(room.toLowerCase().replace("-", " "));
  await bisi.page.keyboard.press("Enter");
  await expect(bisi.page.getByRole("heading", { name: "Ada invites you to play" })).toBeVisible();
  await expectAccessible(bisi);
  await bisi.sit("Bisi");
  await watcher.open(`room=${room}&speed=instant`);
  await expect(bisi.page).toHaveTitle(/^Your turn/);
  await expectAccessible(bisi);
  await bisi.press("Right hand");

  await ada.house("C").and(ada.page.locator(".playable")).click();
  await watcher.expectPosition(AFTER_C);
  await expect(ada.company).toContainText("1 watching");
  await expect(ada.page).not.toHaveTitle(/^Your turn/);
  await watcher.press("Greet");
  await expect(bisi.talk).toContainText("Mo kí");
  await expect(bisi.button("Answer")).toHaveCount(0);
  await ada.press("Answer");
  await expect(watcher.talk).toContainText("Ada: Ọ̀ta");
  await expectAccessible(ada);

  for (let [mover, other] = [bisi, ada]; (await mover.board.getAttribute("data-status")) === "playing"; [mover, other] = [other, mover]) {
    await other.expectPosition(await playAny(mover));
  }
  await watcher.expectPosition(await ada.position());
  await expect(watcher.verdict).toContainText(/wins|draw/);
  await expect(bisi.button("Review")).toBeVisible();
  await ada.press("Rematch");
  await bisi.press("Accept");
  await expect(watcher.company).toContainText("Games");
  await bisi.press("Menu", "Resign", "Resign");
  await expect(ada.verdict).toContainText("Bisi resigned");
  await ada.page.goto("./?mode=games");
  await expect(ada.page.locator("[data-game]")).toHaveCount(2);
  await expect(ada.page.locator("[data-game]").first()).toContainText("You win by resignation");
});

test("a phone wakes with a hung socket, and then moves with no connection and reloads", async ({ phone }) => {
  const { south, north } = await seatTwo(phone);
  north.network.hang();
  await south.play("C");
  const stateOnWaking = await north.page.evaluate(async () => {
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    await new Promise((drawn) => setTimeout(drawn));
    return [document.documentElement.dataset.connection, document.querySelector(".company").textContent];
  });
  expect(stateOnWaking).toEqual(["reconnecting", "Reconnecting"]);
  await north.expectPosition(AFTER_C);
  await north.expectConnection("connected");

  north.network.cut();
  await north.expectConnection("reconnecting");
  const position = await playAny(north);
  await north.page.reload();
  await north.expectPosition(position);
  await expect(north.caption).toHaveText("Your move will be sent when the connection is back.");
  expect(await south.position()).toBe(AFTER_C);
  north.network.mend();
  await south.expectPosition(position);
  await north.expectPosition(await playAny(south));
  await expect(north.alert).toHaveCount(0);
});

test("both pages carry on when the server is killed, and when its disk is full", async ({ phone, server }) => {
  const { south, north } = await seatTwo(phone);
  for (const [mover, other] of [[south, north], [north, south]]) {
    const delay = Math.random() * 200;
    test.info().annotations.push({ type: "killed after", description: `${delay} ms` });
    const [position] = await Promise.all([playAny(mover), new Promise((due) => setTimeout(due, delay)).then(() => server.kill())]);
    await other.expectConnection("reconnecting");
    await server.start();
    await other.expectPosition(position);
    for (const player of [mover, other]) await player.expectConnection("connected");
  }
  test.skip(process.platform !== "linux", "only Linux can limit the files of a running program");
  const before = await south.position();
  server.limitFiles(0);
  await south.page.locator(".playable").first().click();
  await expect(south.alert).toContainText("Your move is taken back. The server could not save it");
  await south.expectPosition(before);
  server.limitFiles("unlimited");
  await north.expectPosition(await playAny(south));
  await expect(south.alert).toHaveCount(0);
});

test("two people press Sit at once, and the one who sits uses two tabs and another device", async ({ phone, server }) => {
  const [south, ...guests] = await Promise.all([phone(), phone(), phone()]);
  await south.open(NEW_TABLE);
  const table = `room=${await south.room()}&speed=instant`;
  await Promise.all(guests.map((guest) => guest.open(table)));
  // Neither hears of the other until both have pressed.
  for (const guest of guests) await guest.expectConnection("connected").then(guest.network.cut);
  await Promise.all(guests.map((guest, index) => guest.sit(`Guest ${index}`)));
  for (const guest of guests) guest.network.mend();
  await expect(south.company).toContainText(/Guest \d is here/);
  const [north, late] = (await south.company.textContent()).includes("Guest 0") ? guests : guests.reverse();
  await expect(late.alert).toContainText("Someone else sat down first");

  const tab = new Visitor(await north.page.context().newPage());
  await tab.open(table);
  await south.play("C");
  const position = await playAny(tab);
  for (const other of [north, south, late]) await other.expectPosition(position);

  await south.press("Menu", "Your seat");
  const { hash } = new URL(await south.page.getByLabel("Your private link").inputValue());
  await late.page.goto(`./?${new URL(late.page.url()).search.slice(1)}${hash}`);
  await north.expectPosition(await playAny(late));
  expect(late.page.url()).not.toContain("seat");
  expect(server.log).not.toContain(hash.slice(-32));
});

test("a code that is unknown, and a table that the server has forgotten", async ({ phone, server }) => {
  const { south, north } = await seatTwo(phone);
  await south.play("C");
  await north.expectPosition(AFTER_C);
  await north.open("room=k7qm2xpd");
  await expect(north.alert).toContainText("No table has this code");
  await expectAccessible(north);
  await server.kill();
  server.data += ".empty";
  await server.start();
  await expect(south.caption).toContainText("no longer keeps this table");
  await south.press("Play on by link");
  await expect(south.button("Send your move")).toBeVisible();
  await south.expectPosition(AFTER_C);
});

test("an embed with no storage, from a file host that names the server", async ({ phone, server }) => {
  const files = filesWithoutArt("dist");
  const site = await listen((request, response) => {
    if (!/^\/(\?|$)/.test(request.url)) return files(request, response);
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.setHeader("Content-Security-Policy", `default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' ${server.url.replace("http", "ws")}`);
    response.end(readFileSync("dist/index.html", "utf8").replace("<html", `<html data-server="${server.url}"`));
  });
  const [{ page }, north] = await Promise.all([phone(), phone()]);
  await page.addInitScript(BROKEN_STORAGE.denied);
  await visitHost(page, frame(`${site.url}?${NEW_TABLE}&embed=1`, 'width="360" height="600"'));
  const south = new Visitor(page.locator("iframe").contentFrame());
  expect(await south.invitation()).toBe(`${site.url}?room=${await south.room()}`);
  await north.page.goto(await south.invitation());
  await north.sit();
  await expect(south.alert).toContainText("not saving your seat");
  await south.house("C").and(south.page.locator(".playable")).click();
  await north.expectStatus("sowing");
  await north.press("Menu", "Resign", "Resign");
  await expect.poll(() => page.evaluate("heard.at(-1)")).toMatchObject({ type: "gameover", result: "south", ending: "resignation" });
  site.close();
});

test("Firefox at one seat", async ({ phone, server }) => {
  test.skip(!process.env.OTHER_ENGINES?.includes("firefox"), "scripts/test finds the browser");
  const [south, { driver, stop }] = await Promise.all([phone(), startEngine("firefox")]);
  try {
    await south.open(NEW_TABLE);
    await driver.get(`${server.url}?room=${await south.room()}&speed=instant`);
    await driver.findElement({ css: "[data-sit]" }).click();
    await south.house("C").and(south.page.locator(".playable")).click();
    await driver.findElement({ css: ".playable" }).click();
    await expect(south.page).toHaveTitle(/^Your turn/);
    await south.expectPosition(await driver.findElement({ css: "[data-position]" }).getAttribute("data-position"));
  } finally {
    await stop();
  }
});
