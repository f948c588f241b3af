// What a room can read of a night.
import { expect, test } from "./support/fixtures.js";
import { FULL_NAMES, Host, PEOPLE, savedNight } from "./support/night.js";

// Runs in the page. Gives the text of each match that is on show whole, and at least this share of the screen's height.
function legible([selector, share]) {
  const isInside = (node, frame) => {
    const [inner, outer] = [node, frame].map((element) => element.getBoundingClientRect());
    return inner.bottom <= outer.bottom + 1 && inner.right <= outer.right + 1 && inner.top >= outer.top - 1;
  };
  const size = (node) => parseFloat(getComputedStyle(node).fontSize);
  const isCut = (node) => node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + size(node) / 2;
  const frames = (node) => [".card", ".cards", "ol", "section", ".news", "main"].map((frame) => node.closest(frame)).filter(Boolean);
  return [...document.querySelectorAll(selector)]
    .filter((node) => size(node) >= innerHeight * share && !isCut(node) && frames(node).every((frame) => isInside(node, frame)))
    .map((node) => node.textContent);
}

async function expectLegible(page, selector, share = 1 / 30) {
  const all = await page.locator(selector).allTextContents();
  expect(all).not.toEqual([]);
  expect(await page.evaluate(legible, [selector, share])).toEqual(all);
}

async function changeNight(page, night) {
  await page.evaluate((text) => {
    localStorage["ayo.night"] = text;
    dispatchEvent(new Event("storage"));
  }, savedNight(night));
  await expect(page.locator("[data-board]")).toHaveCount(night.wooden);
}

for (const [width, height] of [[1024, 768], [1280, 720], [1920, 1080], [3840, 2160]]) {
  test(`the wall reads from the back of the room at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const host = await new Host(page).arrive({ people: FULL_NAMES, wooden: 6, results: 15, query: "projector=1" });
    await page.evaluate(() => document.fonts.ready);
    await expect(page.locator(".next .name")).toHaveCount(12);
    await expectLegible(page, ".card .name, .next li:nth-child(-n + 6) .name, .news b");
    await expectLegible(page, ".leaders li:nth-child(-n + 4) .name");

    await changeNight(page, { people: FULL_NAMES, wooden: 5, results: 3 });
    await expect(host.news).toContainText("Margaret Thompson is an ọ̀ta!");
    await expectLegible(page, ".news b");

    for (let wooden = 1; wooden <= 12; wooden++) {
      await changeNight(page, { wooden, results: 2, reminder: wooden % 2 === 0, rules: wooden % 4 === 0 ? "ayoayo" : "jerin" });
      await expectLegible(page, ".card .name, .next li:nth-child(-n + 4) .name, .reminder li, .leaders li:first-child .name");
    }
    // Long names are made smaller rather than cut, and so are those beside them.
    await changeNight(page, { people: [...FULL_NAMES, ...PEOPLE], wooden: 11, results: 2 });
    await expectLegible(page, ".card .name", 1 / 40);
    const sizes = await page.locator(".card").evaluateAll((cards) => cards.map((card) => new Set([...card.querySelectorAll(".name")].map((name) => getComputedStyle(name).fontSize)).size));
    expect(sizes).toEqual(Array(11).fill(1));
    await changeNight(page, { people: FULL_NAMES, wooden: 4, then: ["knockout 8"] });
    await expectLegible(page, ".card .name");
    const longest = "Olúwadámilọ́lá Adébáyọ̀ Featherstonehaugh-Smythe Junior";
    await changeNight(page, { people: [longest, ...FULL_NAMES.slice(1), `${longest.slice(0, -6)}Senior`], wooden: 12 });
    await expectLegible(page, ".card .name, .next .name", 1 / 60);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  });
}

test("names that run from right to left keep their places", async ({ page }) => {
  const people = ["سارة", "דוד", "ليلى", "רחל", "عمر", "נועה"];
  const host = await new Host(page).arrive({ people, screen: true });
  const expectLeftToRight = async (names, count) => {
    await expect(names).toHaveCount(count);
    const edges = await names.evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().left));
    expect(edges).toEqual([...edges].sort((one, other) => one - other));
  };
  await host.enter(1, "ليلى won");
  await expectLeftToRight(host.news.locator(".headline bdi"), 2);
  await host.card(0).click();
  await host.press("سارة starts");
  await expectLeftToRight(host.card(1).locator(".name"), 2);
  await host.press("All boards", "Last games");
  await host.enter(0, "سارة won");
  await host.press("End the night", "End it now");
  await expectLeftToRight(page.locator(".champion b bdi"), 2);
  await host.press("Pictures and newsletter");
  await expect(page.getByLabel("For the newsletter")).toHaveValue(/\u2068سارة\u2069 and \u2068ليلى\u2069 are/);
});
