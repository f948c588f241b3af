// Starts the app, or says why it cannot start. In the one-file game, its parts are in the page.

/* global wasm_bindgen */

const page = document.documentElement.dataset;

/** @param {string} cause */
function sayWhyNot(cause) {
  const message = document.getElementById("loading");
  message?.setAttribute("role", "alert");
  message?.replaceChildren(`The game could not start: ${cause}`);
}

/** @param {string} base64 */
function decode(base64) {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** Readies the one-file game's worker, and returns the page's own WebAssembly. */
function unpack() {
  const part = (/** @type {string} */ id) => document.getElementById(id)?.textContent ?? "";
  const run = `;wasm_bindgen({ module_or_path: (${decode})("${part("worker-wasm")}") });`;
  page.worker = URL.createObjectURL(new Blob([part("worker-glue"), run], { type: "text/javascript" }));
  return decode(part("app-wasm"));
}

/** The still board and its font get the network first, and are drawn before the app is compiled. */
function stillBoardDrawn() {
  return new Promise((resolve) => {
    addEventListener("load", () => requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    // A hidden page draws no frames, and a font may never come.
    setTimeout(resolve, 800);
  });
}

/** @param {string | undefined} address of the WebAssembly, unless it is in the page */
async function start(address) {
  if (typeof WebAssembly === "undefined") {
    return sayWhyNot("this browser does not run WebAssembly.");
  }
  if (address) await stillBoardDrawn();
  try {
    await wasm_bindgen({ module_or_path: address ?? unpack() });
  } catch (error) {
    return sayWhyNot(
      error instanceof WebAssembly.CompileError
        ? "this browser would not run its WebAssembly, or the file is damaged."
        : "it did not download. Check the connection, then reload.",
    );
  }
  if (page.offline && !("embed" in page) && window === window.top) {
    // Without it, the game needs its network, and is otherwise the same.
    navigator.serviceWorker?.register(page.offline).catch(() => {});
  }
}

start(document.currentScript?.dataset.wasm);
