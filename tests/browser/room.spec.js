// A games night with the real server, and a browser for the wall and for each phone.
import { chooseLanguage, expectAllToFit } from "./support/fit.js";
import { expect, expectAccessible, PLAIN_HTTP, test } from "./support/live.js";

test.use(PLAIN_HTTP);

const PLAIN = { host: "ayo.test", reducedMotion: "reduce" };
const heading = (guest) => guest.page.locator(".guest-place h2");
const news = (wall) => wall.page.locator(".news");

async function openWall(phone, names = []) {
  const wall = await phone({ ...PLAIN, viewport: { width: 1280, height: 800 } });
  const night = { version: 1, title: "", rules: "ayo", reminder: false, events: names.map((name) => `join ${name}`), screen: null };
  await wall.page.addInitScript((text) => (localStorage["ayo.night"] ??= text), JSON.stringify(night));
  await wall.open("mode=night&projector=1&speed=instant");
  await wall.press("Pause");
  expect(await wall.page.evaluate("isSecureContext")).toBe(false);
  return Object.assign(wall, { invited: new URL(await wall.invitation()).search });
}

async function scan(phone, query, locale) {
  const guest = await phone({ ...PLAIN, locale });
  await guest.page.goto(`./${query}&speed=instant`);
  return guest;
}

async function giveName(guest, name) {
  // With no drawing between the letters and Enter, as on a busy phone.
  await guest.page.getByLabel("Your name").evaluate((field, value) => {
    Object.assign(field, { value }).dispatchEvent(new InputEvent("input", { bubbles: true }));
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  }, name);
  await expect(guest.page.locator("main")).toContainText(name);
}

async function joinAll(phone, wall, names) {
  const guests = await Promise.all(names.map(() => scan(phone, wall.invited)));
  for (const [index, guest] of guests.entries()) {
    await giveName(guest, names[index]);
    await expect(heading(guest)).toBeVisible();
  }
  return guests;
}

test("a whole evening: joining, the talk, results, a dead server and the ending", async ({ phone, server }) => {
  const wall = await openWall(phone, ["Adé", "Kẹ́mi"]);
  const code = new URLSearchParams(wall.invited).get("room");
  const [ade, kemi, musa] = await Promise.all([wall.invited, `?room=${code.toLowerCase()}`, wall.invited].map((query) => scan(phone, query)));
  await ade.press("Adé");
  await kemi.page.getByLabel("Your name").fill("kemi ");
  await expect(kemi.page.locator(".guest-names li")).toHaveText(["Kẹ́mi"]);
  await expectAccessible(kemi);
  await kemi.press("Join", "Yes, I am Kẹ́mi");
  await giveName(musa, "<b>Musa</b>");
  await expect(wall.page.locator("main")).toContainText("3 players");

  await wall.press("Learn", "Lessons", /^Spot and guard/);
  for (const [guest, letter] of [[ade, "A"], [kemi, "B"], [musa, "A"]]) await guest.house(letter).and(guest.page.locator(".playable")).click();
  await expect(wall.page.locator(".vote-count")).toHaveText("3 of 3 answered");
  await musa.page.reload();
  await expect(musa.page.locator(".vote-status")).toContainText("You chose your A");
  await expectAccessible(musa);
  await wall.page.keyboard.press("PageDown");
  await expect(wall.page.locator(".badge")).toHaveText(["2 votes", "1 vote"]);
  await wall.page.keyboard.press("PageDown");
  await expect(ade.page.locator(".guest-verdict")).toHaveText("You were right.");
  await expect(kemi.page.locator(".guest-verdict")).toHaveText("Not this time.");

  await wall.press("Menu", "The room plays the computer");
  await expect(kemi.page.getByRole("heading", { name: "The room’s turn" })).toBeVisible();
  await kemi.house("C").click();
  await wall.press("Show the votes", "Play your C");
  await expect(wall.page).toHaveURL(/moves=C[a-f]/);
  await ade.expectPosition(await wall.position());

  await wall.press("Menu", "Games night", "Start the night");
  await expect(heading(ade)).toHaveText("Board 1: you play Kẹ́mi");
  await expect(heading(musa)).toHaveText("You are next in the queue");
  await musa.press("A puzzle");
  await ade.press("Report the result", "Adé won");
  await expect(wall.page.locator(".card .reported")).toHaveText("Adé reports a win.");
  await expectAccessible(ade);
  await kemi.press("I agree");
  await expect(news(wall)).toContainText("Adé beat Kẹ́mi");
  await expect(musa.page.locator(".room-banner.calling")).toContainText("Board 1: you play Adé");
  await expect(musa.page).toHaveTitle(/you play/);
  await musa.press("Back to the night");

  // Both report while there is no server, and the host enters the same game by hand.
  await server.kill();
  for (const guest of [ade, musa]) await guest.press("Report the result", "Adé won");
  await kemi.expectConnection("reconnecting");
  await wall.page.locator("[data-board='1']").click();
  await wall.press("Adé won");
  await server.start();
  await wall.page.reload();
  await expect(heading(kemi)).toHaveText("Board 1: you play Adé");
  await expect(ade.page.locator(".guest-record")).toContainText("Won 2, drawn 0, lost 0.");

  // One reports with no Wi-Fi, and reloads before it is back.
  kemi.network.cut();
  await kemi.press("Report the result", "Kẹ́mi won");
  await kemi.page.reload();
  kemi.network.mend();
  await ade.press("I agree");
  await expect(news(wall)).toContainText("Kẹ́mi beat Adé");

  await wall.press("Last games", "End the night", "End it now");
  await expect(heading(ade)).toHaveText("Thank you for playing");
  await expect(ade.page.locator(".guest-record")).toHaveText("Won 2, drawn 0, lost 1.Number 1 of 3.");
  await ade.press("The night’s picture");
  await expect(ade.dialog.locator("canvas").first()).toBeVisible();
});

test("the host runs the night from a phone, and a pair plays on theirs while the wall follows", async ({ phone }) => {
  const wall = await openWall(phone, ["Ada", "Bisi"]);
  const [efe, uche] = await joinAll(phone, wall, ["Efe", "Uche"]);
  await wall.press("Phones");
  await wall.page.getByLabel("Host’s code").fill("blue calabash");
  await wall.press("Set");
  await wall.page.getByLabel("Ask me first").check();
  await expectAccessible(wall);
  await wall.press("Close");

  const host = await scan(phone, wall.invited);
  await giveName(host, "Zainab");
  await expect(wall.button("Phones: 1 waiting")).toBeVisible();
  expect(await wall.page.content()).not.toMatch(/Zainab|calabash/i);
  await host.press("I am the host");
  await host.page.getByLabel("Host’s code").fill("Blue Calabash");
  await host.press("Unlock", "Let in", "Start the night");
  await expectAccessible(host);
  await host.press("Seat Efe and Uche on their phones");

  for (const player of [efe, uche]) await player.press("Play on this phone");
  await wall.press(/^On phones/, "Watch");
  await efe.press("Left hand");
  await expect(uche.page).toHaveTitle(/^Your turn/);
  await uche.press("Right hand");
  await efe.house("C").and(efe.page.locator(".playable")).click();
  await wall.expectPosition(await efe.position());
  await host.press("Back", "Watch", "Greet");
  await expect(wall.talk).toContainText("ọ̀ta");
  await uche.press("Menu", "Resign", "Resign");
  await expect(wall.page.locator(".room-banner")).toContainText("Efe beat Uche");
  await expect(uche.page.locator("main .primary")).toHaveText("Back to the night");
  await wall.press("Back to the night");

  await host.press("Back to the night", "Run the night", /^Board 1/, "Bisi won");
  await expect(news(wall)).toContainText("Bisi beat Ada");
  await expect(efe.page.locator(".room-banner.calling")).toContainText("Board 1: you play Bisi");
  await host.press("Undo last result");
  await expect(efe.page.locator(".room-banner")).toContainText("You are next in the queue");
});

test("each guest reads their own language, and none of it is cut", async ({ phone }) => {
  const wall = await openWall(phone, ["Margaret Thompson", "Chukwuemeka Okafor"]);
  const [margaret, rival] = await Promise.all([scan(phone, wall.invited), scan(phone, wall.invited, "fr-BJ")]);
  const expectToFit = async (screen, sign) => {
    await expect(margaret.page.locator("body")).toContainText(sign);
    await expectAllToFit(margaret.page, screen);
    await chooseLanguage(margaret.page, "en");
  };
  await expectToFit("the door", "What is your name?");
  await margaret.press("Margaret Thompson");
  await rival.press("Chukwuemeka Okafor");
  await wall.press("Learn", "Lessons", /^Spot and guard/);
  await margaret.house("A").and(margaret.page.locator(".playable")).click();
  await expectToFit("a vote", "You chose");
  await wall.press("Menu", "Games night", "Start the night");
  await expect(heading(rival)).toHaveText(/^Plateau 1.*Margaret Thompson$/);
  await margaret.press("Report the result", "Margaret Thompson won");
  await expectToFit("a report", "It counts when");
  await margaret.press("A puzzle");
  await expectToFit("a call", "Back to the night");
  await margaret.press("Back to the night");
  await rival.press("C’est inexact", "Chukwuemeka Okafor a gagné");
  await expectToFit("a dispute", "The players disagree.");
  await wall.press("Last games", "Knockout", /^Top 2/);
  await margaret.press("Leave the knockout");
  await expectToFit("a forfeit", "your opponent goes through");
  await margaret.press("Leave the knockout");
  await expect(heading(rival)).toContainText(/^Chukwuemeka Okafor/);
});
