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

// Returns the driver, and a function that ends it.
export async function startEngine(name) {
  const port = await getPort();
  const [command, ...options] = ENGINES[name].command(port);
  // In a group of its own, so that the display and the browser end with it.
  const server = spawn(command, options, { detached: true, stdio: "ignore" });
  const end = () => process.kill(-server.pid);
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: 60_000, intervals: [100] });
    const driver = await new Builder().usingServer(address).withCapabilities(ENGINES[name].capabilities).build();
    await driver.manage().setTimeouts({ implicit: 30_000 });
    await driver.manage().window().setRect({ width: 1280, height: 880 });
    return { driver, stop: () => driver.quit().finally(end) };
  } catch (error) {
    end();
    throw error;
  }
}
