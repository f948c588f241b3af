// Starts the computer's worker.

/* global importScripts, wasm_bindgen */

importScripts("worker.js");
wasm_bindgen({ module_or_path: "worker_bg.wasm" });
