// Chooses the language that the page starts in, and fetches any language's words for the app.

/* global RELEASE_URL, create, download, once, page, textOf */
/* exported addWords, message, showFirstWords */

/** The build lists the folders of static/locales. @type {{ code: string, name: string, status: string }[]} */
const LANGUAGES = JSON.parse(textOf("languages"));

/** The files of words that the page needs so far, in whichever language. */
const wordFiles = new Set(["core.ftl"]);

/**
 * A message of one line from locales/…/start.ftl, or its English if the words have not loaded.
 * @param {string} id
 * @param {string} english
 */
const message = (id, english) => textOf("messages").match(new RegExp(`^${id} *= *(.+)`, "m"))?.[1] ?? english;

/** One of the release's text files. The app fetches its puzzles and its lessons' positions with this too. */
const fetchText = once(async (name) => {
  const words = RELEASE_URL ? await (await download(RELEASE_URL + name)).text() : textOf(name);
  // A host may answer for a missing file with a page.
  if (/^\s*</.test(words)) throw new Error(`${name} has no words.`);
  return words;
});

/**
 * @param {string} code
 * @returns {Promise<string>}
 */
async function fetchWords(code) {
  const words = await Promise.all([...wordFiles].map((file) => fetchText(`locales/${code}/${file}`)));
  // A feature may have been asked for in the meantime.
  return words.length < wordFiles.size ? fetchWords(code) : words.join("");
}

/**
 * Makes these the page's words.
 * @param {string} code
 * @param {string} words
 */
function showWords(code, words) {
  document.getElementById("messages")?.remove();
  document.body.append(create("script", { type: "text/plain", id: "messages", textContent: words }));
  page.language = code;
  document.documentElement.lang = message("language-tag", code);
  dispatchEvent(new Event("ayo-words"));
}

/**
 * Adds a feature's words to the page's, in the language that is on show when they arrive.
 * @param {string[]} files
 * @returns {Promise<void>}
 */
async function addWords(files) {
  files.forEach((file) => wordFiles.add(file));
  const code = String(page.language);
  const words = await fetchWords(code);
  return code === page.language ? showWords(code, words) : addWords(files);
}

function storedLanguage() {
  try {
    return String(JSON.parse(localStorage.getItem("ayo.settings") ?? "{}").language);
  } catch {
    return "";
  }
}

/** The link's language, the visitor's choice, the browser's first that is no draft, and English. */
function wantedLanguages() {
  const named = (/** @type {string} */ tag) => LANGUAGES.find(({ code }) => code === tag.toLowerCase().match(/[a-z]+/)?.[0]);
  const linked = location.search.match(/[?&;]lang=([^&]*)/i)?.[1] ?? "";
  const browsers = navigator.languages.map(named).find((language) => language && language.status !== "draft");
  return new Set([named(linked), named(storedLanguage()), browsers, named("en")].flatMap((language) => language?.code ?? []));
}

/**
 * Shows the first wanted language that arrives or, with no network, any that was kept.
 * @param {string[]} alongside files of a feature, whose failure does not keep the game from starting
 */
async function showFirstWords(alongside) {
  const wanted = wantedLanguages();
  for (const code of new Set([...wanted, ...LANGUAGES.map(({ code }) => code)])) {
    if (!wanted.has(code) && !(await caches.match(`${RELEASE_URL}locales/${code}/core.ftl`))) continue;
    alongside.forEach((file) => fetchText(`locales/${code}/${file}`).catch(() => {}));
    const words = await fetchWords(code).catch(() => "");
    if (words) return showWords(code, words);
  }
  throw new Error("No language's words arrived.");
}
