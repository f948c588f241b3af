import { expect } from "@playwright/test";

// Every screen and dialog: a link, then the buttons that lead there.
export const SCREENS = {
  home: [""],
  "bad link": ["moves=Cb"],
  fists: ["opponent=friend", "Play"],
  "open hands": ["", "Play", "Left hand"],
  "set-up": ["opponent=friend", "Play", "Change"],
  game: ["moves=Ca&opponent=perfect"],
  result: ["position=7-0-0-0-1-0-0-0-0-0-0-0-19-21-S&moves=E"],
  menu: ["moves=C", "Menu"],
  moves: ["moves=eEfF", "Undo", "Menu", "Moves"],
  "how to play": ["moves=", "Menu", "How to play"],
  share: ["moves=C", "Menu", "Share"],
  "send your move": ["moves=C&remote=1"],
  paste: ["", "Menu", "Open a game"],
  "embed page": ["", "Menu", "Embed this game"],
  embed: ["embed=1&moves=C&title=Our+shop&accent=888&link=example.org&link_text=Buy+a+real+board"],
};

export async function show(ayo, name) {
  const [query, ...buttons] = SCREENS[name];
  await ayo.page.goto(`./?${query}`);
  await expect(ayo.page.getByRole("button").first()).toBeVisible();
  await ayo.press(...buttons);
}
