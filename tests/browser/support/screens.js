import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { MENU } from "./menu.js";
import { savedNight } from "./night.js";
import { savedGames, savesFile, storeOnce } from "./saves.js";

const UNDER_WAY = { "ayo.night": savedNight({ wooden: 2, screen: true, results: 3 }) };
const nightAfter = (...then) => ({ "ayo.night": savedNight({ wooden: 2, results: 3, then }) });
const ENDED = nightAfter("newcomer 0 1", "end");
const NEXT_MONTH = {
  "ayo.night": savedNight({ people: ["Ada", "Bọ́lá"] }),
  "ayo.season": `{"version":1,"nights":[${ENDED["ayo.night"].replace('"id":1', '"id":2')}]}`,
};
const PLAYED = savedGames(["C", "Ca", "CdFbEdDeEbFd"], { names: ["Ada", "Bọ́lá"] });

const PROGRESS = Object.fromEntries(["ladder", "drill", "puzzles", "blunders"].map((name) => [`ayo.${name}`, readFileSync(`tests/fixtures/${name}-v1.json`, "utf8")]));

const loadAnotherNight = (page) => page.locator("input[type=file]").setInputFiles(savesFile({ "ayo.night": savedNight(), ...savedGames(["C"]), ...PROGRESS }));

// Every screen and dialog: a link, any saves that it needs, then the buttons or other steps that lead there.
export const SCREENS = {
  home: [""],
  "bad link": ["moves=Cb"],
  fists: ["opponent=friend", "Play"],
  "open hands": ["", "Play", "Left hand"],
  "set-up": ["opponent=friend", "Play", "Change"],
  "ways to capture": ["", "Not how you play?"],
  game: ["moves=Ca&opponent=perfect"],
  result: ["position=7-0-0-0-1-0-0-0-0-0-0-0-19-21-S&moves=E"],
  menu: ["moves=C", "Menu"],
  settings: ["moves=C", ...MENU.Settings],
  "change opponent": ["moves=C", ...MENU["Change opponent"]],
  "no games": ["mode=games"],
  "your games": ["mode=games", PLAYED, "Delete"],
  "a loaded file": ["mode=games", UNDER_WAY, loadAnotherNight, (page) => expect(page.locator(".report p")).toBeVisible()],
  "for hosts": ["mode=host"],
  moves: ["moves=eEfF", "Undo", ...MENU.Moves],
  "how to play": ["moves=", ...MENU["How to play"]],
  share: ["moves=C", ...MENU.Share],
  "send your move": ["moves=C&remote=1&speed=instant"],
  paste: ["", ...MENU["Open a game"]],
  "embed page": ["", ...MENU["Embed this game"]],
  embed: ["embed=1&moves=C&title=Our+shop&accent=888&link=example.org&link_text=Buy+a+real+board"],
  nudge: ["moves=&opponent=beginner", "Hint"],
  hint: ["moves=&opponent=beginner", "Hint", "Which house?"],
  review: ["mode=review&moves=CdFbEdDeEbFd", "Next key move"],
  explore: ["mode=explore"],
  position: ["mode=explore", "Set up"],
  puzzle: ["mode=puzzles", "Hint", "Close"],
  puzzles: ["mode=puzzles", "List"],
  progress: ["mode=progress", PROGRESS],
  blunder: ["mode=blunders", PROGRESS],
  "no blunders": ["mode=blunders"],
  drill: ["mode=drill"],
  "whole relay": ["moves=&opponent=gentle", (page) => page.keyboard.press("w")],
  "first lesson": ["mode=tutorial"],
  "lesson with fists": ["lesson=guess"],
  "paused lesson": ["lesson=relay&speed=slow", "Show me", "Pause"],
  "first game": ["lesson=game"],
  "other rules": ["lesson=others"],
  "Oware lesson": ["course=oware&lesson=capture&step=6"],
  lessons: ["lesson=relay", "Lessons"],
  "how to win": ["mode=strategy&lesson=threat&step=2"],
  "lessons on how to win": ["mode=strategy&rules=jerin", "Lessons"],
  greeting: ["moves=C", ...MENU["Greet the players"]],
  about: ["", ...MENU["About Ayo"]],
  "rules sheet": ["mode=sheet"],
  keys: ["mode=tutorial&projector=1&theme=system", "Keys"],
  "QR code": ["projector=1", ...MENU["QR code"]],
  "room's game": ["mode=vote"],
  "guest with no server": ["mode=night&room=K7QM-2XPD"],
  "night's welcome": ["mode=night", "Pause"],
  "night's set-up": ["mode=night", "Pause", "Set up"],
  "night's names": ["mode=night", "Pause", "Add players"],
  "night's columns": ["mode=night", "Pause", "Add players", (page) => page.locator("[data-names]").fill("Ada,ada@example.org\n,bob@example.org")],
  "night's boards": ["mode=night", UNDER_WAY],
  "night's reminder": ["mode=night", UNDER_WAY, "Show rules"],
  "night's result": ["mode=night", UNDER_WAY, /^Board 2/],
  "night's starter": ["mode=night", UNDER_WAY, /^The screen/],
  "night's game": ["mode=night", UNDER_WAY, /^The screen/, "Ada starts"],
  standings: ["mode=night", UNDER_WAY, "Standings"],
  player: ["mode=night", UNDER_WAY, "Standings", "Chidi"],
  correction: ["mode=night", UNDER_WAY, "Standings", "Chidi", "Correct"],
  "new name": ["mode=night", UNDER_WAY, "Standings", "Chidi", "Change name"],
  removal: ["mode=night", UNDER_WAY, "Standings", "Chidi", "Remove"],
  "same person": ["mode=night", UNDER_WAY, "Standings", "Chidi", "Same person as…"],
  "moved game": ["mode=night", UNDER_WAY, "Standings", "Chidi", "Someone else"],
  "removed players": ["mode=night", nightAfter("remove 2"), "Standings", /^Show who was removed/],
  shop: ["mode=night", UNDER_WAY, "Set up", "Logo, thanks and link"],
  "like names": ["mode=night", NEXT_MONTH, "Add players", (page) => page.locator("[data-names]").fill("Ada.\nChidi.")],
  newcomers: ["mode=night", UNDER_WAY, "Set up", "Choose who is new"],
  "beginners and phones": ["mode=night", nightAfter("newcomer 8 1", "newcomer 9 1", "beginners 1", "result 1 draw", "phones 12 13")],
  "last games": ["mode=night", UNDER_WAY, "Last games"],
  "early end": ["mode=night", UNDER_WAY, "Last games", "End the night"],
  "knockout's size": ["mode=night", UNDER_WAY, "Last games", "Knockout"],
  bracket: ["mode=night", nightAfter("knockout 8", "result 1 first")],
  "night's story": ["mode=night", ENDED],
  "night's pictures": ["mode=night", ENDED, "Pictures and newsletter", (page) => expect(page.locator(".board-picture .primary")).toHaveCount(2)],
  "earlier players": ["mode=night", NEXT_MONTH, "Add players", "From earlier nights", "Tick all"],
  season: ["mode=night", NEXT_MONTH, "Set up", "Season"],
  "earlier night": ["mode=night", NEXT_MONTH, "Set up", "Season", /^Games night/],
  "season's player": ["mode=night", NEXT_MONTH, "Set up", "Season", "Ada"],
  "new night": ["mode=night", UNDER_WAY, "Set up", "New night"],
};

export async function show(ayo, name) {
  const [query, ...steps] = SCREENS[name];
  if (steps[0]?.constructor === Object) await storeOnce(ayo.page, steps.shift());
  await ayo.page.goto(`./?${query}`);
  await expect(ayo.page.getByRole("button").first()).toBeVisible();
  for (const step of steps) await (typeof step === "function" ? step(ayo.page) : ayo.press(step));
  // A board may come with a later download, and it fits itself to the window in the frame after that.
  await expect(ayo.page.locator(".awaited-feature")).toHaveCount(0);
  await ayo.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
}
