// Tries the archive in target/downloads as a host would: unpacks it, starts it, plays a move and joins by phone.
// Words after the script's name start the launcher, as in `node tests/downloads/host.js wine cmd /c`.
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium, expect as hurried } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { AFTER_C } from "../browser/support/fixtures.js";

const DOWNLOADS = resolve("target/downloads");
const isWindows = process.platform === "win32";
const expect = hurried.configure({ timeout: 60_000 });

function checkSums() {
  const sums = readFileSync(join(DOWNLOADS, "SHA256SUMS"), "utf8").trim().split("\n").map((line) => line.split("  "));
  expect(sums.map(([, name]) => name).sort()).toEqual(readdirSync(DOWNLOADS).filter((name) => name !== "SHA256SUMS").sort());
  for (const [sum, name] of sums) expect(createHash("sha256").update(readFileSync(join(DOWNLOADS, name))).digest("hex"), name).toBe(sum);
}

function unpack() {
  const archive = join(DOWNLOADS, readdirSync(DOWNLOADS).find((name) => name.startsWith("ayo-host-")));
  const cwd = mkdtempSync(join(tmpdir(), "Soirée d’Ayò "));
  // Windows' own tar reads a zip, and Git's, which may come first, does not.
  if (isWindows) execFileSync(join(process.env.SystemRoot, "System32/tar.exe"), ["-xf", archive], { cwd });
  else if (archive.endsWith(".zip")) execFileSync("unzip", ["-q", archive], { cwd });
  else execFileSync("tar", ["-xf", archive], { cwd });
  return join(cwd, "Ayo");
}

// Gives the process and the address that it names.
async function launch(cwd) {
  const name = readdirSync(cwd).find((name) => name.startsWith("Start Ayo"));
  const runner = isWindows ? ["cmd", "/c"] : process.argv.slice(2);
  const [command, ...words] = [...runner, runner.length ? name : `./${name}`, "--data", "ayo.sqlite", "--address", "127.0.0.1"];
  const launcher = spawn(command, words, { cwd, detached: !isWindows, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(launcher, "exit");
  for await (const line of createInterface(launcher.stdout)) {
    const address = line.match(/Ayo is at (\S+)/)?.[1];
    if (address) return launcher.stdout.resume(), { pid: launcher.pid, address, ended };
  }
  throw new Error("The launcher named no address.");
}

const stop = ({ pid }) => (isWindows ? execFileSync("taskkill", ["/pid", pid, "/t", "/f"]) : process.kill(-pid));

async function use(browser, address) {
  const [laptop, phone] = [await browser.newPage(), await browser.newPage({ viewport: { width: 360, height: 640 } })];
  await laptop.goto(`${address}/?moves=&opponent=friend&speed=instant`);
  await laptop.locator('[data-house="C"]').click();
  await expect(laptop.locator("[data-position]")).toHaveAttribute("data-position", AFTER_C);

  await laptop.goto(`${address}/?mode=host`);
  for (const file of ["ayo.html", "ayo-site.zip"]) {
    const served = await (await laptop.request.get(`${address}/${file}`)).body();
    expect(served.equals(readFileSync(join(DOWNLOADS, file))), file).toBe(true);
  }
  await laptop.getByRole("button", { name: "Games night" }).click();
  await expect.poll(async () => (await fetch(`${address}/join`)).url).toContain("room=");
  await phone.goto(`${address}/join`);
  await phone.getByLabel("Your name").fill("Adé");
  await phone.getByRole("button", { name: "Join", exact: true }).click();
  await expect(laptop.locator("main")).toContainText("1 player");
}

checkSums();
const folder = unpack();
const browser = await chromium.launch(launchOptions);
const first = await launch(folder);
try {
  await use(browser, first.address);
  const second = await launch(folder);
  expect([second.address, (await second.ended)[0]]).toEqual([first.address, 0]);
  console.log(`The host's archive works, at ${first.address}.`);
} finally {
  await browser.close();
  stop(first);
}
