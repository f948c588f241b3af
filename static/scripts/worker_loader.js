// Starts the computer's worker.

/* global importScripts, wasm_bindgen */

/**
 * The bytes of Oware's network, or none. Only those who play Oware download it, perhaps before there
 * is a service worker, so it has a cache of its own. An earlier release's copy is better than none.
 * @returns {Promise<ArrayBuffer>}
 */
async function loadOwareNetwork() {
  const [address, key] = ["./", "../"].map((folder) => new URL(`${folder}oware-network.bin`, location.href).href);
  // A page that is not secure has no caches, and a frame may be refused them.
  const cache = await self.caches?.open("ayo-oware").catch(() => undefined);
  const kept = await cache?.match(key).catch(() => undefined);
  try {
    if (kept?.url === address) return await kept.arrayBuffer();
    const response = await fetch(address);
    const bytes = await response.clone().arrayBuffer();
    // A host may answer for a missing file with a page.
    if (!new TextDecoder().decode(bytes.slice(0, 9)).startsWith("ayo oware")) throw new Error("This is no network.");
    await cache?.put(key, response).catch(() => {});
    return bytes;
  } catch {
    return (await kept?.arrayBuffer().catch(() => undefined)) ?? new ArrayBuffer(0);
  }
}

// The service worker keeps the build that this chooses.
const moduleWithSimd = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0);
const build = WebAssembly.validate(moduleWithSimd) ? "worker_simd" : "worker";

Object.assign(self, { loadOwareNetwork });
importScripts(`${build}.js`);
// The page hears of a worker's errors, but not of its rejected promises.
wasm_bindgen({ module_or_path: `${build}_bg.wasm` }).catch((error) => reportError(error));
