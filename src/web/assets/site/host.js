// All that the modules of WebAssembly may call. src/store/browser.rs, src/base/errand.rs and src/wasm/ declare it.

import { View } from "./view.js";

/** @import {Stage} from "../face.js" */
/** @import {Locks} from "./locks.js" */
/** @import {Tree} from "./tree.js" */

/** Milliseconds between reports of progress. */
const PAUSE = 100;

/** One run of a job: what it has lacked, and what it has made. */
export class Run {
  /** @type {Set<string>} The modules that it lacks. */
  modules = new Set();
  /** @type {Set<string>} The folders whose locks it lacks. */
  folders = new Set();
  /** @type {Blob[]} The pieces of a file for the page. */
  sent = [];
  reportedAt = 0;

  /** @param {Tree} tree @param {Locks} locks @param {Blob | undefined} received @param {(stage: Stage) => void} watch */
  constructor(tree, locks, received, watch) {
    this.view = new View(tree.root);
    this.locks = locks;
    this.received = received ?? new Blob();
    this.watch = watch;
  }

  get isInVain() {
    return this.modules.size + this.folders.size + this.view.wants.size > 0 || this.view.isStale;
  }
}

/** @type {Map<string, {errand: (request: Uint8Array) => Uint8Array}>} The typesetter and the reader, once loaded. */
export const helpers = new Map();
/** What the last panic said. */
export let panic = "";
/** @type {Run} */
let run;

/** @template {Run | null} T @param {T} next */
export function useRun(next) {
  run = /** @type {Run} */ (next);
  return next;
}

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

export const isInVain = () => run.isInVain;
export const prepare = (/** @type {string} */ path) => run.view.prepare(path);
export const isFolder = (/** @type {string} */ path) => run.view.isFolder(path);
export const measure = (/** @type {string} */ path) => run.view.measure(path);
export const list = (/** @type {string} */ folder) => run.view.list(folder);
export const read = (/** @type {string} */ path, /** @type {bigint} */ limit) => run.view.read(path, Number(limit));
export const makeFolder = (/** @type {string} */ path) => run.view.makeFolder(path);
export const rename = (/** @type {string} */ from, /** @type {string} */ to) => run.view.rename(from, to);
export const remove = (/** @type {string} */ path) => run.view.remove(path);

/** @param {string} path @param {Bytes} contents @param {boolean} appends */
export function write(path, contents, appends) {
  return run.view.write(path, new Blob([contents]), appends);
}

/** All in a folder is loaded with its lock, so that a long job finds nothing lacking at its end. @param {string} folder */
export function lock(folder) {
  if (!run.locks.folders.has(folder)) run.folders.add(folder);
  if (folder !== "") run.view.prepare(folder);
}

/** @param {string} module @param {Uint8Array} request */
export function errand(module, request) {
  if (!helpers.has(module)) run.modules.add(module);
  return run.isInVain ? undefined : helpers.get(module)?.errand(request);
}

/** @param {string} label @param {number} done @param {number} all */
export function progress(label, done, all) {
  if (run.isInVain || performance.now() - run.reportedAt < PAUSE) return;
  run.reportedAt = performance.now();
  run.watch({ label, done, all });
}

/** @type {() => void} */
let doWaitingWork = () => {};

/** A promising call gets a stack of its own, and runs to its end at once if it waits for nothing. @param {() => void} work */
export function useWaitingWork(work) {
  const promising = WebAssembly.promising?.(work);
  // The module sees for itself that the work was not done.
  doWaitingWork = promising ? () => promising().catch(() => null) : work;
}

export const changeStack = () => void doWaitingWork();

/** @param {string} message */
export function panicked(message) {
  panic = message;
}

/** @param {Bytes} piece */
export function send(piece) {
  run.sent.push(new Blob([piece]));
}

export const receivedSize = () => BigInt(run.received.size);

/** @param {bigint} start @param {number} most */
export function receive(start, most) {
  return new Uint8Array(
    new FileReaderSync().readAsArrayBuffer(run.received.slice(Number(start), Number(start) + most)),
  );
}
