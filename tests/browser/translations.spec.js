// The shipped languages: how one is chosen, fetched and kept, and that the font has its letters.
import { readFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { AFTER_C, expect, test } from "./support/fixtures.js";
import { LANGUAGES } from "./support/language.js";
import { FIRST_MOVE, keepOffline } from "./support/releases.js";
import { filesWithoutArt, listen } from "./support/server.js";

const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);
const choice = (page, name) => page.getByRole("radio", { name });

test.describe("in a French browser", () => {
  test.use({ locale: "fr-BJ" });

  test("a choice changes every word in mid-game, is kept, and gives way to a link", async ({ ayo, page }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(...(request.url().match(/\w+(?=\/core\.ftl)/) ?? [])));
    await ayo.open("moves=&speed=instant");
    await expect(page).toHaveTitle(/le jeu de graines/);
    await ayo.play("C");
    await ayo.press("Menu", "Réglages");
    await expect(ayo.dialog).toContainText("Traduit par une IA");
    await choice(page, "English").click();
    await expectLanguage(page, "en-GB");
    await expect(choice(page, "English")).toBeFocused();
    await expect(page).toHaveTitle(/game of seeds/);
    await page.keyboard.press("Escape");
    await expect(ayo.button("Settings")).toBeVisible();
    await ayo.press("Close");
    await ayo.expectPosition(AFTER_C);
    await expect(ayo.button("Undo")).toBeVisible();
    await expect(ayo.house("D")).toHaveAccessibleName(/7 seeds/);
    await expect(page.locator("#app > .spoken")).toContainText("5 laps");

    await ayo.open("lang=pt");
    await expectLanguage(page, "pt-BR");
    await ayo.open();
    await expectLanguage(page, "en-GB");
    // The offline copy may ask for the same words again.
    expect(fetched.filter((code, index) => code !== fetched[index - 1])).toEqual(["fr", "en", "pt", "en"]);
  });

  test.describe("with a service worker", () => {
    test.use({ serviceWorkers: "allow" });

    test("only a chosen language is kept, and another says that it did not download", async ({ ayo, page, errors }) => {
      const site = await listen(filesWithoutArt("dist"));
      await page.goto(`${site.url}?lang=yo&${FIRST_MOVE}`);
      await keepOffline(page);
      site.close();
      await page.goto(`${site.url}?lang=pt`);
      await expect(ayo.alert).toContainText("Português");
      await expectLanguage(page, "yo");
      // Every feature's words were kept.
      await page.goto(`${site.url}?lang=yo&mode=tutorial`);
      await expect(page.locator("[data-step]")).toBeVisible();
      for (const error of errors.splice(0)) expect(error).toContain("ERR_FAILED");
    });
  });
});

test("a draft is never chosen for the visitor", async ({ ayo, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["yo-NG", "de", "pt-PT"] }));
  await ayo.open();
  await expectLanguage(page, "pt-BR");
});

test("the one file holds every language", async ({ ayo, page }) => {
  await page.goto(`${pathToFileURL(resolve("dist/ayo.html"))}`);
  await ayo.go("Settings");
  for (const { code, name } of LANGUAGES.toReversed()) {
    await choice(page, name).click();
    await expectLanguage(page, new RegExp(`^${code}`));
  }
});

test("the font has every letter of every language, in both weights", async ({ ayo, page }) => {
  const files = readdirSync("dist", { recursive: true }).filter((file) => file.endsWith(".ftl"));
  expect(files.filter((file) => file.endsWith("core.ftl"))).toHaveLength(LANGUAGES.length);
  const words = files.map((file) => readFileSync(`dist/${file}`, "utf8")).join("");
  const letters = [...new Set(words.match(/\S\p{M}*/gu))].join(" ");
  await ayo.open();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("DOM.enable");
  await devTools.send("CSS.enable");
  for (const weight of [500, 700]) {
    await page.evaluate(
      async ([letters, weight]) => {
        await document.fonts.load(`${weight} 1em Alegreya`, letters);
        document.body.replaceChildren(letters);
        document.body.style.fontWeight = weight;
        await new Promise(requestAnimationFrame);
      },
      [letters, weight],
    );
    const { root } = await devTools.send("DOM.getDocument");
    const { nodeId } = await devTools.send("DOM.querySelector", { nodeId: root.nodeId, selector: "body" });
    const { fonts } = await devTools.send("CSS.getPlatformFontsForNode", { nodeId });
    expect(fonts.map((font) => font.isCustomFont), letters).toEqual([true]);
  }
});
