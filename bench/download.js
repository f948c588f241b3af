import { gzipSync } from "node:zlib";

// The gzipped size of all that the page asks for, from a cold start until a move has been sown.
// The computer's worker and the offline copy load afterwards, so they are left out.
export async function firstMoveDownload(page, url) {
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await page.goto(`${url}?opponent=friend&speed=fast`);
  for (const name of ["Play", "Left hand", "Start"]) await page.getByRole("button", { name, exact: true }).click();
  await page.locator(".playable").first().click();
  for (const status of ["sowing", "playing"]) await page.locator(`[data-status=${status}]`).waitFor();
  const sizes = {};
  for (const request of requests.filter((request) => !request.url().includes("worker"))) {
    const body = await (await request.response()).body();
    sizes[new URL(request.url()).pathname] = gzipSync(body).length;
  }
  return Object.values(sizes).reduce((sum, size) => sum + size);
}
