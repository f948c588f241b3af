// Starts the app, or says why it cannot start, and looks after what the app cannot: its own crash,
// and files that have gone.

/* global RELEASE_URL, create, decode, download, featuresOfLink, fetchAlongside, fetchTheRestLater, filesOf, loadFeature */
/* global message, page, reloadIfReplaced, runCore, showFirstWords, textOf, wasm_bindgen */
/* exported fetchFeature */

/** The build gives the size, because a host that compresses the file announces another. */
const WASM_BYTES = Number(document.currentScript?.dataset.wasmBytes);

/** Replaces the words under the still board. @param {(string | Node)[]} words */
function say(...words) {
  const loading = document.getElementById("loading");
  loading?.setAttribute("role", "alert");
  if (loading) loading.textContent = "";
  loading?.append(...words);
}

/** Puts the still screen into the visitor's language. */
function translateStillScreen() {
  for (const element of document.querySelectorAll("[data-message]")) {
    element.textContent = message(element.getAttribute("data-message") ?? "", element.textContent ?? "");
  }
}

/**
 * Shows a message with one button, above any open dialog.
 * @param {string} text
 * @param {string} label of the button
 * @param {() => void} closed
 */
function showAlert(text, label, closed) {
  if (document.querySelector("dialog.alert")) return;
  const dialog = create("dialog", { className: "alert" });
  const words = create("p", { id: "alert-text", textContent: text });
  words.setAttribute("role", "alert");
  dialog.setAttribute("aria-labelledby", words.id);
  dialog.append(words, create("button", { className: "primary", textContent: label, onclick: () => dialog.close() }));
  dialog.addEventListener("close", () => (dialog.remove(), closed()));
  document.body.append(dialog);
  dialog.showModal();
}

function showCrash() {
  const text = message("crash-text", "Something went wrong. Reload to carry on from where the game was last saved.");
  showAlert(text, message("crash-reload", "Reload"), () => location.reload());
}

/** A link's download fails with no word to the page, so the same file is asked after alongside it. @param {MouseEvent} event */
function watchDownload({ target }) {
  const link = target instanceof Element && target.closest("a[download]");
  const address = link && link.getAttribute("href");
  if (!address || ![page.download, page.archive].includes(address)) return;
  download(address, { method: "HEAD", cache: "no-store" }).catch(() => {
    const text = message("download-failed", "The file did not download. Check the connection, then try again.");
    showAlert(text, message("download-failed-close", "Close"), () => {});
  });
}

/** Fills the bar as the bytes arrive. @param {Response} response */
async function showProgress(response) {
  const [bar, reader] = [document.querySelector("progress"), response.body?.getReader()];
  const overdue = document.querySelector(".overdue");
  if (!bar || !reader) return;
  bar.max = WASM_BYTES;
  for (let received = 0, part; !(part = await reader.read()).done; ) {
    bar.value = received += part.value.length;
    // Putting these words back starts their wait again, so they show only if nothing more arrives.
    if (overdue) bar.parentElement?.after(overdue);
  }
}

async function downloadCore() {
  const response = await download(`${RELEASE_URL}app_bg.wasm`);
  // The browser compiles the original as it arrives, and reports a broken download there.
  showProgress(response.clone()).catch(() => {});
  return response;
}

/** Readies the one-file game's worker, and returns the page's core. */
function unpack() {
  const bytes = (/** @type {string} */ id) => `(${decode})("${textOf(id)}")`;
  const run = `;self.loadOwareNetwork = async () => ${bytes("oware-network.bin")};wasm_bindgen({ module_or_path: ${bytes("worker_bg.wasm")} });`;
  page.worker = URL.createObjectURL(new Blob([textOf("worker.js"), run], { type: "text/javascript" }));
  return decode(textOf("app_bg.wasm"));
}

/** The still board and its font get the network first, and are drawn before the app is compiled. */
function stillBoardDrawn() {
  return new Promise((resolve) => {
    addEventListener("load", () => requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    // A hidden page draws no frames. On a slow network, asking takes as long as the rest of the board does.
    setTimeout(resolve, 300);
  });
}

/** The last things that the game needs to have arrived: reference types in Chrome, and dialogs in Safari and Firefox. */
function isRecentEnough() {
  const moduleWithExternref = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0);
  return typeof HTMLDialogElement !== "undefined" && WebAssembly.validate(moduleWithExternref);
}

/** The site's policy allows WebAssembly by a word, 'wasm-unsafe-eval', that older browsers do not know. */
function mayRunWasm() {
  try {
    return Boolean(new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0))));
  } catch {
    return false;
  }
}

/** The one file is exempt from the policy. */
function offerOneFile() {
  const text = message("start-blocked", "This site needs Safari 16, Chrome 97 or Firefox 102, or later.");
  const label = message("start-one-file", "Play the one-file game instead.");
  say(text, " ", create("a", { href: `${page.download}${location.search}`, textContent: label }));
}

/** The app waits for this before it opens a feature. @param {string} feature */
function fetchFeature(feature) {
  return loadFeature(feature).catch((error) => (reloadIfReplaced(), Promise.reject(error)));
}

/** Live games are followed from every page, by code that comes with their table. */
function hasLiveGames() {
  try {
    return Boolean(page.server) && Object.keys(localStorage).some((key) => key.startsWith("ayo.seats."));
  } catch {
    return false;
  }
}

async function start() {
  const linked = [...new Set([...featuresOfLink(location.search), ...(hasLiveGames() ? ["table"] : [])])];
  const words = showFirstWords(linked.flatMap((feature) => filesOf(feature, ".ftl"))).then(translateStillScreen);
  const wordsTried = words.catch(() => {});
  /** @type {(id: string, english: string) => Promise<void>} */
  const refuse = (id, english) => wordsTried.then(() => say(message(id, english)));
  if (typeof WebAssembly === "undefined") return refuse("start-no-wasm", "The game could not start: this browser does not run WebAssembly.");
  if (!isRecentEnough()) return refuse("start-too-old", textOf("too-old"));
  if (page.download && !mayRunWasm()) return wordsTried.then(offerOneFile);

  const crashIfTrap = (/** @type {unknown} */ error) => error instanceof WebAssembly.RuntimeError && showCrash();
  addEventListener("error", (event) => void crashIfTrap(event.error));
  addEventListener("unhandledrejection", (event) => void crashIfTrap(event.reason));
  addEventListener("ayo-panic", showCrash);
  addEventListener("ayo-file-missing", reloadIfReplaced);
  addEventListener("click", watchDownload);

  // The script that runs the core comes after this one.
  const hasGlue = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  if (RELEASE_URL) await stillBoardDrawn();
  try {
    const core = RELEASE_URL ? downloadCore() : unpack();
    linked.forEach((feature) => fetchAlongside(feature).catch(() => {}));
    const [wasm] = await Promise.all([core, words, hasGlue]);
    await runCore(wasm_bindgen({ module_or_path: wasm }));
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) return showCrash();
    return error instanceof WebAssembly.CompileError
      ? refuse("start-bad-wasm", "The game could not start: this browser would not run its WebAssembly, or the file is damaged.")
      : refuse("start-no-download", "The game could not start: it did not download. Check the connection, then reload.");
  }
  if (RELEASE_URL) fetchTheRestLater().catch(() => {});
}

start();
