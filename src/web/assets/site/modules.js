// Fetches and compiles each module of WebAssembly once, for all of a page's workers.

import { h } from "../dom.js";
import { Unanswered, post } from "../messages.js";

/** @type {Record<string, string>} */
const NAMES = { jobs: "Setwright", practice: "Setwright", typesetter: "the typesetter", reader: "the scan reader" };
/** Milliseconds after which the wait is explained. */
const MOMENT = 400;

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();

/** @param {string} name */
async function load(name) {
  const note = h("div", "notice working", `Loading ${NAMES[name]}…`, h("progress", { "aria-label": "Loading" }));
  const timer = setTimeout(() => post(note), MOMENT);
  try {
    const response = await fetch(new URL(`../modules/${name}_bg.wasm`, import.meta.url));
    // Only a stream's compiled code is kept for the next visit, and a stream needs the type that not every host gives.
    const isTyped = response.headers.get("content-type") === "application/wasm";
    return await (isTyped ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer()));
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
export function compiled(name) {
  const module = modules.get(name) ?? load(name);
  modules.set(name, module);
  return module;
}
