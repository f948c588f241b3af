// Starts the app, or says why it cannot start.

/* global wasm_bindgen */

/** @param {string} cause */
function sayWhyNot(cause) {
  const message = document.getElementById("loading");
  message?.setAttribute("role", "alert");
  message?.replaceChildren(`The game could not start: ${cause}`);
}

/** @param {string | undefined} wasm */
async function start(wasm) {
  if (typeof WebAssembly === "undefined") {
    return sayWhyNot("this browser does not run WebAssembly.");
  }
  try {
    await wasm_bindgen({ module_or_path: wasm });
  } catch (error) {
    sayWhyNot(
      error instanceof WebAssembly.CompileError
        ? "this browser, or this page’s security policy, would not run its WebAssembly."
        : "it did not download. Check the connection, then reload.",
    );
  }
}

start(document.currentScript?.dataset.wasm);
