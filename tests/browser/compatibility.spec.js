// The game in the oldest browsers that it supports, and under a browser's own recolouring.
import { readFileSync, readdirSync } from "node:fs";
import { POLICY_NEEDS, lacksInScript, readAsOldest, validateAsOldest } from "./support/compatibility.js";
import { HOUSES, expect, test } from "./support/fixtures.js";
import { show } from "./support/screens.js";

const shipped = (ending) => readdirSync("dist", { recursive: true }).filter((name) => name.endsWith(ending)).map((name) => `dist/${name}`);

// The game goes on without these.
const OPTIONAL_MEMBERS = ["canShare", "share", "wakeLock", "released", "vibrate", "connection", "saveData", "run", "setAppBadge"];
// Newer things share these names with a module's export, a listener's option, a date's format, a worker's caches and a window's fetch.
const NAMESAKES = ["memory", "capture", "format", "caches", "fetch"];

test.describe("by the compatibility data", () => {
  test.describe.configure({ mode: "default" });

  test("the styles need nothing that the oldest browsers lack", () => {
    const recent = `a { width: 1cqw; height: 1dvh; rotate: 1deg; overflow: clip; color: color-mix(in srgb, red, blue); --u: 1cqh }
      a:has(b) {} @container (width > 1px) {} @media (width < 1px) {}`;
    expect(readAsOldest(recent).faults).toHaveLength(9);
    expect(shipped(".css").length).toBeGreaterThan(1);
    for (const file of shipped(".css")) expect.soft(readAsOldest(readFileSync(file, "utf8")).faults, file).toEqual([]);
  });

  test("the page names the first browsers that can run it under the strict policy", () => {
    const { safari, chrome, firefox } = POLICY_NEEDS;
    expect(readFileSync(shipped("en/core.ftl")[0], "utf8")).toContain(`This site needs Safari ${safari}, Chrome ${chrome} or Firefox ${firefox},`);
  });

  test("the scripts need nothing that the oldest browsers lack", () => {
    expect(lacksInScript("structuredClone(a.toSorted(), Object.groupBy, /(?<=a)/)").sort()).toEqual(["groupBy", "lookbehind", "structuredClone", "toSorted"]);
    expect(shipped(".js").length).toBeGreaterThanOrEqual(4);
    for (const file of shipped(".js")) {
      expect.soft(lacksInScript(readFileSync(file, "utf8")).filter((name) => ![...OPTIONAL_MEMBERS, ...NAMESAKES].includes(name)), file).toEqual([]);
    }
  });

  test("nor does the WebAssembly of the app or the plain worker", async () => {
    const simd = readFileSync(shipped("_simd_bg.wasm")[0]);
    expect(WebAssembly.validate(simd)).toBe(true);
    await expect(validateAsOldest(simd)).rejects.toThrow();
    const plain = shipped(".wasm").filter((file) => !file.includes("_simd"));
    expect(plain.length).toBeGreaterThan(2);
    for (const file of plain) await validateAsOldest(readFileSync(file));
  });
});

for (const [width, height] of [[360, 640], [844, 390]]) {
  test(`without the styles that old browsers lack, the board is on a screen of ${width}×${height}`, async ({ ayo, page }) => {
    const sheet = (route) => readFileSync(`dist${new URL(route.request().url()).pathname}`, "utf8");
    await page.route("**/*.css", (route) => route.fulfill({ contentType: "text/css", body: readAsOldest(sheet(route)).text }));
    await page.setViewportSize({ width, height });
    for (const screen of ["game", "hint", "explore", "paused lesson"]) {
      await show(ayo, screen);
      for (const letter of HOUSES) await expect(ayo.house(letter), screen).toBeInViewport({ ratio: 0.99 });
      const box = await ayo.house("A").boundingBox();
      expect(Math.min(box.width, box.height), screen).toBeGreaterThanOrEqual(40);
    }
  });
}

test("a browser that can read no script of the game is told that it is too old", async ({ page }) => {
  const body = readFileSync(shipped("core.css")[0], "utf8").replaceAll("@supports (accent-color", "@supports (unheard-of");
  await page.route("**/*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.goto("./");
  await expect(page.getByText("too old")).toBeHidden();
  await page.route("**/core.css", (route) => route.fulfill({ contentType: "text/css", body }));
  await page.reload();
  await expect(page.getByText("too old")).toBeVisible();
});

test("forced dark mode leaves the day theme as it is", async ({ ayo, page, context }) => {
  // Chrome forces it only on someone who prefers dark.
  await page.emulateMedia({ reducedMotion: "reduce", colorScheme: "dark" });
  await page.setViewportSize({ width: 640, height: 400 });
  await ayo.open("moves=&theme=day");
  await page.evaluate(() => document.fonts.ready);
  const before = await page.screenshot();
  await (await context.newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await page.screenshot()).equals(before)).toBe(true);
  await page.evaluate(() => (document.documentElement.style.colorScheme = "light"));
  expect((await page.screenshot()).equals(before), "without opting out, the page is recoloured").toBe(false);
});
