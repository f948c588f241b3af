// Real Firefox and WebKit, which Playwright cannot drive, over plain WebDriver.
import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import getPort from "get-port";
import { Builder } from "selenium-webdriver";

const ENGINES = {
  firefox: {
    command: (port) => ["geckodriver", `--port=${port}`],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  webkit: {
    command: (port) => ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`],
    capabilities: { browserName: "MiniBrowser" },
  },
};

export async function withEngine(name, use) {
  const port = await getPort();
  const [command, ...options] = ENGINES[name].command(port);
  // In a group of its own, so that the display and the browser end with it.
  const server = spawn(command, options, { detached: true, stdio: "ignore" });
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: 60_000 });
    const driver = await new Builder().usingServer(address).withCapabilities(ENGINES[name].capabilities).build();
    try {
      await driver.manage().setTimeouts({ implicit: 30_000 });
      await driver.manage().window().setRect({ width: 1280, height: 880 });
      await use(driver);
    } finally {
      await driver.quit();
    }
  } finally {
    process.kill(-server.pid);
  }
}
