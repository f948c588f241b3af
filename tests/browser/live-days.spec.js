// Live games whose players come and go, with the real server.
import { AFTER_C, START } from "./support/fixtures.js";
import { expect, expectAccessible, test, Visitor } from "./support/live.js";

const HALF_A_DAY = 12 * 60 * 60 * 1000;
const NEW_TABLE = `mode=live&position=${START}&speed=instant`;

const turns = (visitor) => visitor.page.locator("[data-game]").evaluateAll((games) => games.map((game) => game.dataset.turn));

async function playAny(mover) {
  await mover.play(await mover.page.locator(".playable").first().getAttribute("data-house"));
  return mover.position();
}

async function seatTwo(phone, query = NEW_TABLE) {
  const [south, north] = await Promise.all([phone(), phone()]);
  await south.open(query);
  const table = `room=${await south.room()}&speed=instant`;
  await north.open(table);
  await north.sit("Bisi");
  await expect(south.company).toContainText("Bisi is here");
  return { south, north, table };
}

test("three games over days between two phones, with the server restarted between visits", async ({ phone, server }) => {
  test.slow();
  const [ada, bisi] = await Promise.all([phone({ permissions: ["clipboard-read", "clipboard-write"] }), phone()]);
  for (const { page } of [ada, bisi]) await page.context().addInitScript("navigator.setAppBadge = async (count) => { window.badge = count }");
  let date = Date.now();
  async function visit({ page }, deeds) {
    await server.kill();
    await server.start();
    await page.context().clock.setSystemTime((date += HALF_A_DAY));
    const tab = new Visitor(await page.context().newPage());
    await deeds(tab);
    await tab.page.close();
  }
  // The move is safe once the server has said that the opponent is away.
  const move = async (tab) => [await playAny(tab), await tab.button("Tell them").waitFor()][0];

  const games = [];
  await visit(ada, async (tab) => {
    for (const rules of ["ayo", "oware", "ayoayo"]) {
      await tab.open(`mode=live&rules=${rules}`);
      await tab.press("Left hand");
      await expect(tab.button("Right hand")).toBeEnabled();
      games.push({ room: await tab.room() });
    }
    await expectAccessible(tab);
  });
  await visit(bisi, async (tab) => {
    // Not in the order of their making.
    for (const game of games.reverse()) {
      await tab.open(`room=${game.room}&speed=instant`);
      await tab.sit("Bisi");
      await tab.press("Left hand");
      game.position = await move(tab);
    }
  });

  for (const player of [ada, bisi, ada]) {
    await visit(player, async (tab) => {
      const sockets = [];
      tab.page.on("websocket", (socket) => sockets.push(socket.url()));
      await tab.open("speed=instant");
      await expect(tab.page).toHaveTitle(/^\(3\)/);
      await expect.poll(() => tab.page.evaluate("window.badge")).toBe(3);
      expect(sockets).toHaveLength(1);
      await tab.page.locator("[data-next][data-turn=yours]").click();
      for (const game of games) {
        await expect(tab.page).toHaveURL(new RegExp(game.room));
        await tab.expectPosition(game.position);
        game.position = await move(tab);
        if (game !== games.at(-1)) await tab.press("Next game");
      }
      await expect(tab.button("Next game")).toHaveCount(0);
      await expect.poll(() => tab.page.evaluate("window.badge")).toBe(0);
    });
  }

  await visit(ada, async (tab) => {
    await tab.open(`room=${games[0].room}`);
    await tab.press("Tell them");
    await expect(tab.talk).toContainText("Copied");
    expect(await tab.page.evaluate("navigator.clipboard.readText()")).toMatch(new RegExp(`^It is your turn .* http\\S+\\?room=${games[0].room}$`));
  });
  bisi.network.cut();
  await visit(bisi, async (tab) => {
    await tab.page.goto("./?mode=games");
    await expect(tab.page.getByText("No connection. Last checked 36 hours ago.").or(tab.page.getByText("Last checked 35 hours ago."))).toBeVisible();
    expect(await turns(tab)).toEqual(["theirs", "theirs", "theirs"]);
    bisi.network.mend();
    await expect.poll(() => turns(tab)).toEqual(["yours", "yours", "yours"]);
    await expectAccessible(tab);
    await tab.page.locator("[data-game]").first().click();
    await tab.expectStatus("sowing");
    await tab.expectPosition(games[0].position);
  });
});

test("a visitor with no live game neither fetches the table nor opens a socket", async ({ phone }) => {
  const [visitor, asked] = [await phone(), []];
  visitor.page.on("request", (request) => asked.push(request.url())).on("websocket", (socket) => asked.push(socket.url()));
  await visitor.open();
  await visitor.press("Your games");
  await expect(visitor.page.getByText("Every game that you play")).toBeVisible();
  expect(asked.filter((address) => /table|\/live/.test(address))).toEqual([]);
});

test("grace is seen on both phones, and a move made offline goes from Home, under a banner", async ({ phone }) => {
  const { south, north } = await seatTwo(phone, `${NEW_TABLE}&clock=600`);
  await expect(south.page.getByRole("timer")).toBeVisible();
  south.network.cut();
  for (const { page } of [south, north]) await expect(page.getByRole("timer").last()).toContainText(/Grace \d+/);
  await south.play("C");
  await south.go("Home");
  south.network.mend();
  await north.expectPosition(AFTER_C);
  const position = await playAny(north);
  await expect(south.page.locator(".live-banner")).toContainText("Your clock is running against Bisi.");
  await expectAccessible(south);
  await south.press("Back to the game");
  await south.expectPosition(position);
});

test("an offer keeps its place when another comes and goes", async ({ phone }) => {
  const { south, north } = await seatTwo(phone);
  const accept = (offer) => north.page.getByRole("group", { name: offer }).getByRole("button", { name: "Accept" });
  await south.play("C");
  await south.button("Take back").click();
  const takeBack = await accept("take back").boundingBox();
  await south.press("Menu", "Offer a draw");
  const draw = await accept("draw").boundingBox();
  expect(await accept("take back").boundingBox()).toEqual(takeBack);
  await expectAccessible(north);
  await accept("take back").click();
  await south.expectPosition(START);
  expect(await accept("draw").boundingBox()).toEqual(draw);
});

test("a player in another browser plays on at a new table, and then deletes the game and undoes that", async ({ phone }) => {
  const [{ south, table }, other] = await Promise.all([seatTwo(phone), phone()]);
  await south.play("C");
  await other.open(table);
  await other.press("This is my game");
  await expect(other.dialog).toContainText("private link");
  await expectAccessible(other);
  await other.press("Play on as Bisi");
  await south.press("Accept");
  await south.expectPosition(await playAny(other));
  expect(other.page.url()).not.toContain(table.slice(0, 14));

  await other.go("Home", "Your games", "Delete");
  await expect(other.page.locator(".report")).toContainText("Your seat at the live table goes with it.");
  await other.press("Undo");
  await playAny(south);
  await expect.poll(() => turns(other)).toEqual(["yours"]);
});
