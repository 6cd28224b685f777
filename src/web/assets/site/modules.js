// Fetches and compiles each module of WebAssembly once, for all of a page's workers.

import { h } from "../dom.js";
import { Unanswered, post } from "../messages.js";

/** @type {Record<string, string>} */
const NAMES = { early: "Setwright", jobs: "Setwright", typesetter: "the typesetter", reader: "the scan reader" };
/** Milliseconds after which the wait is explained. */
const MOMENT = 400;

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();

/** @param {string} name @returns {Promise<WebAssembly.Module>} */
function unpacked(name) {
  const worker = new Worker(new URL("unpacker.js", import.meta.url), { type: "module" });
  /** @type {Promise<WebAssembly.Module>} */
  const module = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data ? resolve(data) : reject(new Error("it is not whole")));
    worker.onerror = reject;
  });
  worker.postMessage(name);
  return module.finally(() => worker.terminate());
}

/** @param {string} name */
async function load(name) {
  const note = h("div", "notice working", `Loading ${NAMES[name]}…`, h("progress", { "aria-label": "Loading" }));
  const timer = setTimeout(() => post(note), MOMENT);
  try {
    return await unpacked(name);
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
