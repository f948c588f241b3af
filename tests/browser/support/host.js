import { Ayo } from "./fixtures.js";
import { listen } from "./server.js";

// Opens a long page of another origin with this HTML in it. It keeps every message in `heard`.
// A private window, which tests use, denies storage to a frame unless the two share a site.
export async function visitHost(page, html, { storage = false } = {}) {
  const host = await serveHost(html);
  page.on("close", host.close);
  await page.goto(storage ? host.url : host.url.replace("127.0.0.1", "localhost"));
}

export function serveHost(html) {
  return listen((_, response) => {
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.end(`<!doctype html><link rel="icon" href="data:,"><body style="margin:0;height:4000px">
      <script>var heard = []; addEventListener("message", (event) => heard.push(event.data))</script>
      <input autofocus>${html}`);
  });
}

export const frame = (src, attributes = 'width="900" height="620"') => `<iframe src="${src}" ${attributes} style="border:0;display:block"></iframe>`;

export const guest = (page, index = 0) => new Ayo(page.locator("iframe").nth(index).contentFrame());
