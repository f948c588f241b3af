import { gzipSync } from "node:zlib";

// The gzipped size of each file that the page asks for, from a cold start until a move is made.
// The computer's worker and the offline copy load afterwards, so they are left out.
export async function firstMoveDownload(page, url) {
  const files = [];
  page.on("response", (response) => {
    const name = new URL(response.url()).pathname;
    if (!name.includes("worker")) files.push(response.body().then((body) => [name, gzipSync(body).length]));
  });
  await page.goto(`${url}?opponent=friend`);
  for (const name of ["Play", "Left hand", "Start"]) await page.getByRole("button", { name, exact: true }).click();
  await page.locator(".playable").first().click();
  await page.waitForLoadState("networkidle");
  const sizes = Object.fromEntries(await Promise.all(files));
  return { sizes, total: Object.values(sizes).reduce((sum, size) => sum + size) };
}
