import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { MENU } from "./menu.js";
import { files, filesWithoutArt, listen } from "./server.js";

export { expect };

export const START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
export const AFTER_C = "6-6-2-7-0-6-1-0-6-6-0-1-7-0-N";
export const HOUSES = [..."ABCDEFabcdef"];

// The rows of a vector file, each as an object.
export function vectors(name) {
  const text = readFileSync(`tests/vectors/${name}.tsv`, "utf8");
  const [header, ...rows] = text.trim().split("\n").map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((column, index) => [column, row[index]])));
}

// Changes the window's size, and waits for the frame in which the board fits itself to it.
export async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

// The game as a visitor meets it, in a page or a frame.
export class Ayo {
  constructor(page) {
    this.page = page;
    this.board = page.locator("[data-position]");
    this.caption = page.locator(".caption");
    this.alert = page.getByRole("alert");
    this.dialog = page.getByRole("dialog");
  }

  async open(query = "") {
    await this.page.goto(`./?${query}`);
    await expect(this.board).toBeVisible();
  }

  house = (letter) => this.page.locator(`[data-house="${letter}"]`);
  button = (name) => this.page.getByRole("button", { name, exact: true });
  position = () => this.board.getAttribute("data-position");
  expectPosition = (position) => expect(this.board).toHaveAttribute("data-position", position);
  expectStatus = (status) => expect(this.board).toHaveAttribute("data-status", status);

  // Presses buttons by name, one after another.
  async press(...names) {
    for (const name of names) await this.button(name).last().click();
  }

  // Goes through the menus to one of the things in MENU, then presses any more buttons.
  go = (place, ...names) => this.press(...MENU[place], ...names);

  // Reaches a button with Tab, and presses it with Enter.
  async keyTo(name) {
    const focused = () => this.button(name).last().evaluate((button) => button === document.activeElement);
    for (let presses = 0; !(await focused()); presses++) {
      expect(presses, `Tab never reaches ${name}`).toBeLessThan(60);
      await this.page.keyboard.press("Tab");
    }
    await this.page.keyboard.press("Enter");
  }

  async play(moves) {
    for (const letter of moves) {
      await this.expectStatus("playing");
      const before = await this.position();
      await this.house(letter).click();
      await expect(this.board).not.toHaveAttribute("data-position", before);
    }
  }

  // Plays the first playable house on each of the visitor's turns, past any warning, and returns the result.
  async playToTheEnd() {
    const still = this.page.locator('[data-status]:not([data-status="sowing"], [data-status="thinking"])');
    for (;;) {
      await expect(still.or(this.button("Play on")).first()).toBeVisible();
      const status = await this.board.getAttribute("data-status");
      if (await this.button("Play on").isVisible()) await this.press("Play on");
      else if (status !== "playing") return status;
      else await this.play(await this.page.locator(".playable").first().getAttribute("data-house"));
    }
  }

  // From the fists, hides the seed by hand and guesses it right or wrong.
  async startWithFriend({ guessRight = true } = {}) {
    await this.page.getByRole("button", { name: /^Let .* hide it$/ }).click();
    await this.press("Left hand", guessRight ? "Left hand" : "Right hand", "Start");
  }

  async giveAddress(address) {
    await this.page.getByLabel("public web address").fill(address);
    await this.press("Use it");
  }

  // The counts on show, A to f and then the stores, joined as in a position.
  shown() {
    return this.board.evaluate((board, houses) => {
      const places = [...houses.map((house) => `house="${house}"`), 'store="south"', 'store="north"'];
      return places.map((place) => board.querySelector(`[data-${place}]`).dataset.seeds).join("-");
    }, HOUSES);
  }

  async expectSettled() {
    await this.expectStatus(/^(playing|south|north|draw)$/);
    expect(await this.shown()).toBe((await this.position()).slice(0, -2));
  }
}

// The features are fetched in the background, so a test that stops its server may cut some off.
export const isCutOff = (message) => message.location().url.includes("/release-") && /net::ERR_(?!FAILED)/.test(message.text());

export const test = base.extend({
  // A test that looks at pixels asks for the drawings, with `test.use({ art: true })`.
  art: [false, { option: true }],
  site: async ({ art }, use) => {
    const site = await listen((art ? files : filesWithoutArt)("dist"));
    await use(site);
    site.close();
  },
  baseURL: ({ site }, use) => use(site.url),
  // A panic, a policy violation or a missing file fails any test.
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("console", (message) => message.type() === "error" && !isCutOff(message) && errors.push(message.text()));
      context.on("weberror", (failure) => errors.push(failure.error().message));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  ayo: ({ page }, use) => use(new Ayo(page)),
});
