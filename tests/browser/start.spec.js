// What the start script does round the app: loading it, and catching it when it falls.
import { readFileSync } from "node:fs";
import { constants, createGzip } from "node:zlib";
import { AFTER_C, expect, test } from "./support/fixtures.js";
import { files, listen } from "./support/server.js";

// Serves the page with words of the test's own.
const giveMessages = (page, response) => page.route("**/locales/*/core.ftl", (route) => route.fulfill(response));

for (const [width, height] of [[412, 823], [1280, 800]]) {
  test(`on a screen of ${width}×${height}, the still board is the size of the one that follows it`, async ({ ayo, page }) => {
    await page.setViewportSize({ width, height });
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/app_bg.wasm", (route) => held.then(() => route.continue()));
    await page.goto("./");
    const still = await page.locator(".still .wood").boundingBox();
    await expect(page.getByText("end with a slash")).toBeHidden();
    release();
    await expect(ayo.button("Play")).toBeVisible();
    // The app measures its stage in whole pixels.
    await expect.poll(async () => Math.abs(still.height - (await page.locator(".wood").boundingBox()).height)).toBeLessThan(1.5);
  });
}

test("a still board and a bar show while the app downloads, compressed", async ({ ayo, page }) => {
  const dist = files("dist");
  let wasm, finish;
  const site = await listen((request, response) => {
    if (!request.url.endsWith("app_bg.wasm")) return dist(request, response);
    wasm = readFileSync(`dist${request.url}`);
    const gzip = createGzip({ flush: constants.Z_SYNC_FLUSH });
    gzip.pipe(response.writeHead(200, { "Content-Type": "application/wasm", "Content-Encoding": "gzip" }));
    gzip.write(wasm.subarray(0, wasm.length >> 1));
    finish = () => gzip.end(wasm.subarray(wasm.length >> 1));
  });
  await page.goto(site.url);
  await expect(page.locator(".board.still")).toBeVisible();
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.position)).toBeCloseTo(0.5);
  finish();
  await expect(ayo.button("Play")).toBeVisible();
  site.close();
});

test("the words are in the page before the app runs, and a crash is told in them", async ({ page }) => {
  const body = "crash-text = Ó bàjẹ́ </script>\ncrash-reload = Tún un ṣe\n";
  await giveMessages(page, { body });
  // An app that notes the words, and then traps.
  await page.route("**/app.js", (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: `async function wasm_bindgen() { window.found = document.getElementById("messages").text; throw new WebAssembly.RuntimeError() }`,
    }),
  );
  await page.goto("./");
  await expect(page.getByRole("alert")).toHaveText("Ó bàjẹ́ </script>");
  await expect(page.getByRole("button")).toHaveText("Tún un ṣe");
  expect(await page.evaluate("found")).toBe(body);
});

test("where it cannot start, the page says why", async ({ ayo, page, errors }) => {
  await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  await page.goto("./?embed=1");
  await expect(ayo.alert).toContainText("did not download");
  await giveMessages(page, { status: 404 });
  await page.reload();
  await expect(ayo.alert).toContainText("did not download");
  expect(errors.splice(0)).toEqual([expect.stringContaining("ERR_FAILED"), expect.stringContaining("404")]);
  await page.unrouteAll();

  for (const [lack, cause] of [
    ["WebAssembly.validate = () => false", "too old"],
    ["delete window.WebAssembly", "does not run WebAssembly"],
  ]) {
    await page.addInitScript(lack);
    await page.reload();
    await expect(ayo.alert).toContainText(cause);
  }
});

test("a browser that does not know the policy's word for WebAssembly is told so, and can play the one file", async ({ ayo, page, errors }) => {
  const dist = files("dist");
  const site = await listen((request, response) => {
    if (!request.url.startsWith("/?")) return dist(request, response);
    // The strict policy, as such a browser reads it.
    response.writeHead(200, { "Content-Type": "text/html", "Content-Security-Policy": "default-src 'self'; script-src 'self'" }).end(readFileSync("dist/index.html"));
  });
  await page.goto(`${site.url}?moves=C`);
  await expect(ayo.alert).toContainText("This site needs Safari 16");
  await page.getByRole("link", { name: "one-file" }).click();
  await ayo.expectPosition(AFTER_C);
  for (const error of errors.splice(0)) expect(error).toContain("Content Security");
  site.close();
});

test("a folder's address without its last slash says what to do, and does not blame the browser", async ({ page, errors }) => {
  const site = await listen((request, response) =>
    request.url === "/ayo" ? response.writeHead(200, { "Content-Type": "text/html" }).end(readFileSync("dist/index.html")) : response.writeHead(404).end(),
  );
  await page.goto(`${site.url}ayo`);
  await expect(page.getByText("end with a slash")).toBeVisible();
  await expect(page.getByText("too old")).toBeHidden();
  for (const error of errors.splice(0)) expect(error).toContain("404");
  site.close();
});

const CRASHES = {
  // The app expects random numbers with every action, and panics without them.
  "a panic": () => {
    crypto.getRandomValues = () => {
      throw new Error("none");
    };
    addEventListener("ayo-panic", () => console.error("reported"));
    dispatchEvent(new Event("storage"));
  },
  "a trap": () => {
    // A module whose one function, run at its start, is `unreachable`.
    const bytes = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11);
    setTimeout(() => new WebAssembly.Instance(new WebAssembly.Module(bytes)));
  },
};

for (const [name, crash] of Object.entries(CRASHES)) {
  test(`${name} shows Reload above an open dialog, and the game comes back`, async ({ ayo, page, errors }) => {
    await ayo.open("moves=&speed=instant");
    await ayo.play("C");
    await ayo.press("Menu");
    await expect(ayo.dialog).toBeVisible();
    await page.evaluate(crash);
    await expect(ayo.alert).toContainText("Something went wrong");
    await Promise.all([page.waitForEvent("load"), ayo.press("Reload")]);
    await ayo.expectPosition(AFTER_C);
    expect([...new Set(errors.splice(0))]).toEqual([...(name === "a panic" ? [expect.stringContaining("panicked at"), "reported"] : []), "unreachable"]);
  });
}
