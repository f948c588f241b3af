// Keeps one whole release for use with no network. The page itself is asked of the host first, so a
// visit or a reload finds a newer release, or another program that now has this address.

/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills these in.
const RELEASE = "{release}";
const ALL_FILES = ["{files}"];
const WORDS = ["{words}"];

/** How long the host has to answer for the page, before the kept one is shown. */
const PATIENCE_MILLIS = 2000;

// The computer's worker has two builds, and worker_loader.js chooses between them by the same test.
const HAS_SIMD = WebAssembly.validate(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0));
const UNUSED_BUILD = HAS_SIMD ? "worker" : "worker_simd";
/** Large, and only for a host who opens a guest list or makes a zip. It is kept from then on. */
const FILE_TOOLS = "/split_files.wasm";
const LEFT_OUT = [`/${UNUSED_BUILD}.js`, `/${UNUSED_BUILD}_bg.wasm`, FILE_TOOLS];
const FILES = ALL_FILES.filter((file) => !LEFT_OUT.some((ending) => file.endsWith(ending)));

// Two copies of the game on one site keep out of each other's caches.
const CACHE_PREFIX = `ayo ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE;
const PAGE = new URL("index.html", worker.registration.scope).href;
const FOLDER = new URL(`${RELEASE}/`, PAGE).href;
const ADDRESSES = FILES.map((file) => new URL(file, PAGE).href);

const otherCaches = async () => (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);

/** @param {string} address of some words */
const languageOf = (address) => address.match(/\/locales\/(\w+)/)?.[1];

/** This release's words in each language that the page has kept for another. */
async function chosenWords() {
  const kept = await Promise.all((await otherCaches()).map(async (name) => (await caches.open(name)).keys()));
  const languages = kept.flat().map(({ url }) => languageOf(url));
  return WORDS.filter((file) => languages.includes(languageOf(file)));
}

async function keepRelease() {
  const page = await fetch(PAGE, { cache: "reload" });
  const html = await page.text();
  if (!html.includes(RELEASE)) throw new Error("The host is serving the page of another release.");
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, ...(await chosenWords())]);
  // A fresh response, because one that was redirected cannot answer a navigation.
  await cache.put(PAGE, new Response(html, { headers: page.headers }));
}

async function forgetOtherReleases() {
  await Promise.all((await otherCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {Promise<void> | undefined} */
let rebuilding;

/** A browser or a visitor may delete the cache. If this fails, the next request tries again. */
function rebuild() {
  rebuilding ??= keepRelease().catch(() => {}).finally(() => (rebuilding = undefined));
  return rebuilding;
}

/**
 * @param {FetchEvent} event
 * @param {string} address
 */
async function findKept(event, address) {
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (!kept && [PAGE, ...ADDRESSES].includes(address)) event.waitUntil(rebuild());
  return kept;
}

/**
 * @param {FetchEvent} event
 * @param {string} address
 */
async function answerForFile(event, address) {
  const kept = await findKept(event, address);
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok && address.endsWith(FILE_TOOLS)) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(address, copy)));
  }
  return response;
}

async function giveWay() {
  await worker.registration.unregister();
  await Promise.all([CACHE, ...(await otherCaches())].map((name) => caches.delete(name)));
}

/** The host's answer, or none if it is down. @param {Request} request */
async function askHost(request) {
  const response = await fetch(request).catch(() => undefined);
  // From 502 up, a proxy is speaking for a host that it cannot reach.
  if (!response || response.status >= 502) return undefined;
  const text = await response.clone().text().catch(() => undefined);
  if (text === undefined) return undefined;
  if (!/release-\w+\/start\.js/.test(text)) await giveWay();
  return response;
}

/** @param {FetchEvent} event */
async function answerForPage(event) {
  const [hosted, kept] = [askHost(event.request), await findKept(event, PAGE)];
  event.waitUntil(hosted);
  const patience = new Promise((resolve) => kept && setTimeout(resolve, PATIENCE_MILLIS));
  return (await Promise.race([hosted, patience])) ?? kept ?? fetch(event.request);
}

// A release's files are in a folder of its own, so a page of an older one is never given them.
worker.addEventListener("install", (event) => event.waitUntil(keepRelease().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET") return;
  if ([worker.registration.scope, PAGE].includes(address)) event.respondWith(answerForPage(event));
  else if (address.startsWith(FOLDER)) event.respondWith(answerForFile(event, address));
});
