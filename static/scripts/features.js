// Fetches the features that are not in the first download: their WebAssembly, styles and words.

/* global RELEASE_URL, addWords, create, decode, download, once, textOf */
/* exported FEATURES, fetchAlongside, featuresOfLink, filesOf, loadFeature, runCore, splitImports */

/** The build lists each feature's files. Its WebAssembly is in the order of linking. @type {Record<string, string[]>} */
const FEATURES = JSON.parse(textOf("features"));

/**
 * A guess at what a link needs, to fetch it alongside the core. The app has the last word.
 * @type {Record<string, RegExp>}
 */
const LINKS = {
  learn: /&(mode=(tutorial|strategy|drill|puzzles|practice|blunders|progress|review|explore)|course=|lesson=)/,
  live: /^(?=.*&room=).*&mode=(night|desk)/,
  table: /^(?!.*&mode=(night|desk)).*&(mode=live|room=)/,
  host: /^(?!.*&room=).*&mode=(night|vote|host|sheet|embedding)|^(?=.*&projector=1).*&(mode=(tutorial|strategy)|course=|lesson=)/,
  extras: /&mode=games/,
};

/** @type {WebAssembly.Exports} */
let coreExports;
/** @type {Promise<unknown>} */
let coreIsRunning;

/**
 * The core asks for a feature's code through these, with a function to call back. By then the app
 * has waited for `loadFeature`, so the answer is always yes.
 */
const splitImports = new Proxy({}, {
  get: () => (/** @type {number} */ callback, /** @type {number} */ data) =>
    /** @type {WebAssembly.Table} */ (coreExports.__indirect_function_table).get(callback)(data, true),
});

/** @param {Promise<WebAssembly.Exports>} exports of the core, as it starts */
const runCore = (exports) => (coreIsRunning = exports.then((it) => (coreExports = it)));

/** @param {string} query */
const featuresOfLink = (query) => Object.keys(LINKS).filter((feature) => LINKS[feature].test(query.toLowerCase().replace(/[?;]/g, "&")));

/**
 * @param {string} feature
 * @param {string} ending
 */
const filesOf = (feature, ending) => (FEATURES[feature] ?? []).filter((name) => name.endsWith(ending));

const compile = once(async (name) => WebAssembly.compile(RELEASE_URL ? await (await download(RELEASE_URL + name)).arrayBuffer() : decode(textOf(name))));

const link = once(async (name) => WebAssembly.instantiate(await compile(name), { __wasm_split: coreExports }));

/** Sheets apply in the order of their names, whichever arrives first. The one file has them all already. */
const addSheet = once(async (name) => {
  if (!RELEASE_URL) return;
  const sheet = create("link", { rel: "stylesheet", href: RELEASE_URL + name, className: "feature" });
  const later = [...document.head.querySelectorAll("link")].find((other) => other.className === "feature" && other.href > sheet.href);
  await new Promise((resolve, reject) => {
    sheet.onload = resolve;
    sheet.onerror = () => (sheet.remove(), reject(new Error(`${name} did not arrive.`)));
    document.head.insertBefore(sheet, later ?? null);
  });
});

/** What of a feature can be fetched before the core runs, and before the language is known. @param {string} feature */
const fetchAlongside = (feature) => Promise.all([...filesOf(feature, ".wasm").map(compile), ...filesOf(feature, ".css").map(addSheet)]);

const loadFeature = once(async (feature) => {
  await Promise.all([fetchAlongside(feature), addWords(filesOf(feature, ".ftl")), coreIsRunning]);
  for (const name of filesOf(feature, ".wasm")) await link(name);
});
