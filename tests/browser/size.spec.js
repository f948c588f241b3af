import { firstMoveDownload } from "./support/download.js";
import { expect, test } from "./support/fixtures.js";

test("at most 400 KB gzipped is fetched before the first move", async ({ page, site }) => {
  const { sizes, total } = await firstMoveDownload(page, site.url);
  expect(Object.keys(sizes).join()).toMatch(/\.wasm/);
  expect(Object.keys(sizes).join()).toMatch(/\.woff2/);
  expect(total).toBeLessThanOrEqual(400_000);
});
