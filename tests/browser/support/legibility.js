// How readable the page is from across a room.

// Each piece of text on show: its words, box, colour and share of the screen's height.
export const texts = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      const { parentElement: element, data } = walker.currentNode;
      if (!data.trim() || element.closest(".spoken") || !element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      const { fontSize, color } = getComputedStyle(element);
      found.push({
        words: data,
        box: range.getBoundingClientRect().toJSON(),
        colour: color.match(/\d+/g).slice(0, 3).map(Number),
        share: parseFloat(fontSize) / innerHeight,
        isCount: element.matches(".tally b, .holding b"),
      });
    }
    if (found.length === 0) throw new Error("There is no text to measure.");
    return found;
  });

function luminance(colour) {
  const [red, green, blue] = colour.map((byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(...colours) {
  const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

// For each list of points, the colour of middling brightness among them in a screenshot.
export async function colours(page, lists) {
  const picture = (await page.screenshot()).toString("base64");
  const sampled = await page.evaluate(
    async ([picture, lists]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
      canvas.drawImage(image, 0, 0);
      return lists.map((points) => points.map(([x, y]) => [...canvas.getImageData(x, y, 1, 1).data.slice(0, 3)]));
    },
    [picture, lists],
  );
  return sampled.map((list) => list.sort((a, b) => luminance(a) - luminance(b))[list.length >> 1]);
}

// Points on a circle about a box's centre, whose diameter is `share` of its width.
export const circle = ({ x, y, width, height }, share) =>
  Array.from({ length: 24 }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / 12, (share * width) / 2];
    return [x + width / 2 + radius * Math.cos(angle), y + height / 2 + radius * Math.sin(angle)];
  });

// Points spread over a box. Most of a text's box is its background.
export const grid = ({ x, y, width, height }) =>
  Array.from({ length: 81 }, (_, index) => [x + (width * ((index % 9) + 0.5)) / 9, y + (height * (Math.floor(index / 9) + 1.5)) / 11]);
