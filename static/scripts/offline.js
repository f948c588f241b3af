// Fetches the rest of the release once the visitor has no need of the network, and moves to a newer
// release when this one's files have gone.

/* global FEATURES, RELEASE_URL, create, download, filesOf, loadFeature, page */
/* exported fetchTheRestLater, reloadIfReplaced */

const IDLE_MILLIS = 10_000;

/** Holding a picture keeps it in memory. @type {HTMLImageElement[]} */
const heldPictures = [];

/** Loads pictures that the style sheets name, before they are shown. @param {RegExp} pattern */
function holdPictures(pattern) {
  const rules = [...document.styleSheets].flatMap((sheet) => (sheet.href?.startsWith(RELEASE_URL) ? [...sheet.cssRules] : []));
  for (const path of new Set(rules.map((rule) => rule.cssText).join().match(pattern))) heldPictures.push(create("img", { src: RELEASE_URL + path }));
}

/** Waits until a move has been made, sown and answered. */
function firstMove() {
  return new Promise((resolve) => {
    let hasMoved = false;
    const observer = new MutationObserver((changes) => {
      hasMoved ||= changes.some(({ attributeName }) => attributeName === "data-position");
      if (hasMoved && !document.querySelector("[data-status=sowing], [data-status=thinking]")) resolve(observer.disconnect());
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ["data-position", "data-status"] });
  });
}

/** Waits until nothing has been pressed for a while. */
function idleness() {
  const presses = ["pointerdown", "keydown"];
  let timer = 0;
  return new Promise((resolve) => {
    const finish = () => resolve(presses.forEach((type) => removeEventListener(type, startAgain, true)));
    const startAgain = () => (clearTimeout(timer), (timer = setTimeout(finish, IDLE_MILLIS)));
    presses.forEach((type) => addEventListener(type, startAgain, true));
    startAgain();
  });
}

/** @param {string} text */
const releaseIn = (text) => text.match(/(release-\w+)\/start\.js/)?.[1];
const RUNNING = releaseIn(`${RELEASE_URL}start.js`);

/** Keeps every feature's words in the language on show. The service worker keeps all else, in a cache of this name. */
async function keepWords() {
  const cache = await caches.open(`ayo ${new URL(".", location.href)} ${RUNNING}`);
  const files = new Set(["core.ftl", ...Object.keys(FEATURES).flatMap((feature) => filesOf(feature, ".ftl"))]);
  const addresses = [...files].map((file) => `${RELEASE_URL}locales/${page.language}/${file}`);
  if (!(await cache.match(addresses[0]))) await cache.addAll(addresses);
}

/** Any failure here is met again, and explained, when the visitor asks for what is missing. */
async function fetchTheRestLater() {
  const browser = /** @type {{ connection?: { saveData?: boolean } }} */ (navigator);
  if (browser.connection?.saveData) return;
  // The hands are small, and are wanted before the first move.
  holdPictures(/art\/hand-[\w.]+/g);
  const isEmbedded = "embed" in page || window !== window.top;
  // Once there is an offline copy, a language is added to it as soon as it is shown.
  const addLanguage = () => !isEmbedded && navigator.serviceWorker?.controller && keepWords().catch(() => {});
  addEventListener("ayo-words", addLanguage);
  addLanguage();
  // Most who see an embed have come for the page round it.
  await Promise.race(isEmbedded ? [firstMove()] : [firstMove(), idleness()]);
  // The tools for a host's files wait until they are used.
  await Promise.allSettled(Object.keys(FEATURES).filter((feature) => feature !== "files").map(loadFeature));
  holdPictures(/art\/[\w.-]+/g);
  if (!page.offline || isEmbedded || !navigator.serviceWorker) return;
  await keepWords();
  await navigator.serviceWorker.register(page.offline);
}

/** Whether storage has room for the longest game, and so will have taken this one. */
function gameIsSaved() {
  try {
    for (const storage of [localStorage, sessionStorage]) {
      storage.setItem("ayo.probe", " ".repeat(20_000));
      storage.removeItem("ayo.probe");
    }
    return true;
  } catch {
    return false;
  }
}

/** Which of its parent's frames this is. Embeds on one page share their storage. */
const framePlace = () => Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);

/** Moves to the host's newer release, if it has one and the game will come back. */
async function reloadIfReplaced() {
  if (!RUNNING) return;
  const hosted = await download(location.href, { cache: "reload" }).then((response) => response.text()).then(releaseIn, () => undefined);
  // A cache may answer the reload with the old page again, so each change is tried once.
  const change = `ayo.reloaded ${framePlace()} ${RUNNING} ${hosted}`;
  if (!hosted || hosted === RUNNING || !gameIsSaved() || sessionStorage.getItem(change)) return;
  sessionStorage.setItem(change, "yes");
  location.reload();
}
