// Fetches and compiles each module of WebAssembly once, for all of a page's workers.

import { h } from "../dom.js";
import { Unanswered, post } from "../messages.js";

/** @typedef {{code: WebAssembly.Module, fonts: Blob[]}} Loaded */

/** @type {Record<string, string>} */
const NAMES = { early: "Setwright", jobs: "Setwright", typesetter: "the typesetter", reader: "the scan reader" };
/** Milliseconds after which the wait is explained. */
const MOMENT = 400;

/** @type {Map<string, Promise<Loaded>>} */
const modules = new Map();

/** @param {string} path */
async function fetched(path) {
  const response = await fetch(new URL(`../${path}`, import.meta.url));
  if (!response.ok) throw new Error(response.statusText);
  return response;
}

/** @param {string} name */
async function compiled(name) {
  const response = await fetched(`modules/${name}_bg.wasm`);
  // Only a stream's compiled code is kept for the next visit, and a stream needs the type that not every host gives.
  const isTyped = response.headers.get("content-type") === "application/wasm";
  return isTyped ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

async function fetchFonts() {
  const paths = /** @type {string[]} */ (await (await fetched("fonts/list.json")).json());
  return Promise.all(paths.map(async (path) => (await fetched(path)).blob()));
}

/** @param {string} name */
async function load(name) {
  const note = h("div", "notice working", `Loading ${NAMES[name]}…`, h("progress", { "aria-label": "Loading" }));
  const timer = setTimeout(() => post(note), MOMENT);
  try {
    const [code, fonts] = await Promise.all([compiled(name), name === "typesetter" ? fetchFonts() : []]);
    return { code, fonts };
  } catch {
    modules.delete(name);
    const remedy = "connect to the internet and try again, or else reload the page; all that was saved is safe";
    throw new Unanswered({ text: `${NAMES[name]} could not be loaded`, place: null, remarks: [remedy] });
  } finally {
    clearTimeout(timer);
    note.remove();
  }
}

/** @param {string} name */
export function loaded(name) {
  const module = modules.get(name) ?? load(name);
  modules.set(name, module);
  return module;
}
