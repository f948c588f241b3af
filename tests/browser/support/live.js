// The real server, and phones whose network a test can break.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";
import AxeBuilder from "@axe-core/playwright";
import { test as base } from "@playwright/test";
import { Ayo, expect, isCutOff } from "./fixtures.js";

export { expect };

// A page from ayo.test is not a secure context, like one from a laptop in a room.
export const PLAIN_HTTP = { launchOptions: ({ launchOptions }, use) => use({ ...launchOptions, args: ["--host-resolver-rules=MAP ayo.test 127.0.0.1"] }) };

export async function expectAccessible({ page }) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`))).toEqual([]);
}

class AyoServer {
  port = "0";
  log = "";

  constructor(data) {
    this.data = data;
  }

  async start() {
    this.process = spawn("target/debug/ayo", ["serve", "--port", this.port, "--site", "dist", "--data", this.data]);
    this.process.stderr.on("data", (text) => (this.log += text));
    const lines = createInterface(this.process.stdout);
    const [line = ""] = await Promise.race([once(lines, "line"), once(lines, "close")]);
    expect(line, this.log).toMatch(/http:\/\/127\.0\.0\.1:\d+/);
    [, this.port] = line.match(/127\.0\.0\.1:(\d+)/);
    this.url = `http://127.0.0.1:${this.port}/`;
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${this.process.pid}`, `--fsize=${bytes}:`]);
}

// Carries one phone's traffic to the server. The page itself still loads while its sockets are
// refused, as it would from the service worker.
async function startNetwork(server) {
  const [all, sockets] = [new Set(), new Set()];
  let isDown = false;
  const relay = createServer((near) => {
    all.add(near.on("error", () => {}));
    near.once("data", (request) => {
      const isSocket = request.includes("GET /live");
      if (isSocket && isDown) return near.destroy();
      const far = connect(server.port, "127.0.0.1").on("error", () => near.destroy());
      all.add(far);
      if (isSocket) sockets.add([near, far]);
      far.write(request);
      near.pipe(far).pipe(near);
    });
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  return {
    port: relay.address().port,
    // The open sockets carry nothing more, and do not close.
    hang: () => sockets.forEach((pair) => pair.forEach((end) => end.unpipe())),
    cut() {
      isDown = true;
      sockets.forEach((pair) => pair.forEach((end) => end.destroy()));
    },
    mend: () => (isDown = false),
    close() {
      relay.close();
      all.forEach((end) => end.destroy());
    },
  };
}

export class Visitor extends Ayo {
  sitButton = this.page.locator("[data-sit]");
  company = this.page.locator(".company");
  talk = this.page.locator(".table-talk");
  verdict = this.page.locator(".verdict");

  expectConnection = (state) => expect(this.page.locator("html")).toHaveAttribute("data-connection", state);
  invitation = () => this.page.locator("[data-invite]").getAttribute("data-invite");
  room = async () => new URL(await this.invitation()).searchParams.get("room");

  async sit(name = "") {
    await this.page.getByLabel("Your name").fill(name);
    await this.sitButton.click();
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use, info) => {
    const server = new AyoServer(info.outputPath("ayo.sqlite"));
    await server.start();
    await use(server);
    await server.kill();
  },
  // Gives a function that makes a device, with storage and a network of its own.
  phone: async ({ browser, server }, use) => {
    const [devices, errors] = [[], []];
    await use(async ({ host = "127.0.0.1", ...options } = {}) => {
      const network = await startNetwork(server);
      const context = await browser.newContext({ baseURL: `http://${host}:${network.port}/`, viewport: { width: 360, height: 640 }, ...options });
      devices.push(context, network);
      // Painting the wood is most of the cost of opening a page.
      await context.route("**/art/board*.svg", (route) => route.fulfill({ contentType: "image/svg+xml", body: '<svg xmlns="http://www.w3.org/2000/svg"/>' }));
      // The browser logs each try at a server that is down.
      const isRetry = (message) => message.text().startsWith("WebSocket connection") || message.location().url.endsWith("/health");
      context.on("console", (message) => message.type() === "error" && !isRetry(message) && !isCutOff(message) && errors.push(message.text()));
      context.on("weberror", (failure) => errors.push(failure.error().message));
      return Object.assign(new Visitor(await context.newPage()), { network });
    });
    for (const device of devices) await device.close();
    expect(errors).toEqual([]);
  },
});
