// The document and its release's files, for the scripts that the build joins after this one.
// The one-file game holds each file in an element that has its name.

/* exported RELEASE_URL, create, decode, download, once, ownText, page, textOf */

const page = document.documentElement.dataset;

/** The address of the folder that this release's files are in. The one file has none. */
const RELEASE_URL = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(/start\.js.*/, "");

/** The one file cannot fetch itself, so it keeps the page as it was before any script had run. */
const untouched = RELEASE_URL ? undefined : /** @type {Element} */ (document.documentElement.cloneNode(true));
const ownText = () => untouched && `<!doctype html>${untouched.outerHTML}`;

/** The text of one of the page's elements. @param {string} id */
const textOf = (id) => document.getElementById(id)?.textContent ?? "";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

/**
 * @param {string} address
 * @param {RequestInit} [options]
 */
async function download(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * Remembers what a task gives for each name. A failure is forgotten, so that it can be tried again.
 * @template Result
 * @param {(name: string) => Promise<Result>} task
 * @returns {(name: string) => Promise<Result>}
 */
function once(task) {
  const begun = new Map();
  return (name) => {
    if (!begun.has(name)) begun.set(name, task(name).catch((error) => (begun.delete(name), Promise.reject(error))));
    return begun.get(name);
  };
}
