// Lighthouse's mobile scores, with the site compressed as a web host would serve it.
import { chromium } from "@playwright/test";
import compression from "compression";
import getPort from "get-port";
import lighthouse from "lighthouse";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { files, listen } from "../tests/browser/support/server.js";

const [compress, dist] = [compression(), files("dist")];
const site = await listen((request, response) => compress(request, response, () => dist(request, response)));
const port = await getPort();
const browser = await chromium.launch({ ...launchOptions, args: [`--remote-debugging-port=${port}`] });

console.log("\n| Lighthouse, mobile | Score |\n| --- | --- |");
const { lhr } = await lighthouse(site.url, { port });
for (const { title, score } of Object.values(lhr.categories)) console.log(`| ${title} | ${Math.round(score * 100)} |`);
for (const { title, score, displayValue, scoreDisplayMode } of Object.values(lhr.audits)) {
  if (score !== null && score < 0.9 && scoreDisplayMode !== "metricSavings") console.error(`Marked down: ${title} ${displayValue ?? ""}`);
}

await browser.close();
site.close();
