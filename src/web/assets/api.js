// Calls the jobs: at once, with a progress bar, or so that only the latest answer is shown.

import { button, h } from "./dom.js";
import { send } from "./face.js";
import { Failure, failure, post, valueOf } from "./messages.js";

/** @import {Stage, Waiting} from "./face.js" */
/** @import {Calls, Message, Upload} from "./types.js" */

/** @type {Message} */
const CALLED_OFF = { text: "you stopped this", place: null, remarks: ["if it would never end, try smaller numbers"] };

/** The jobs that are given up when their page stops waiting. */
const STOPPABLE = ["check", "build"];
/** Milliseconds after which a job shows its progress. */
const MOMENT = 300;
/** Milliseconds after which a preview can be stopped, or is if nobody wants it any more. */
const PATIENCE = 1500;

/**
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name]["request"]} request
 * @param {AbortSignal} [signal] Hangs up.
 * @returns {Promise<Calls[Name]["reply"]>}
 */
export function call(name, request, signal) {
  return answered(name, request, { signal });
}

/** @param {string} name @param {unknown} request @param {Waiting} waiting */
async function answered(name, request, waiting) {
  try {
    return valueOf(await send(name, request, waiting));
  } catch (error) {
    throw waiting.signal?.aborted ? new Failure(CALLED_OFF) : error;
  }
}

/** @param {AbortController} waiting */
function stopButton(waiting) {
  return button("Stop", () => waiting.abort(), { class: "link" });
}

/**
 * Shows the progress of some work, once it has taken a moment.
 * @template T
 * @param {string} label
 * @param {(watch: (stage: Stage) => void) => Promise<T>} work
 * @param {HTMLElement | false} [stop]
 */
export async function withProgress(label, work, stop) {
  const text = h("span", {}, `${label}…`);
  const bar = h("progress", { "aria-label": label });
  const element = h("div", "notice working", h("div", "row spread", text, stop), bar);
  const timer = setTimeout(() => post(element), MOMENT);
  const watch = (/** @type {Stage} */ stage) => {
    text.textContent = `${stage.label}…`;
    bar.max = stage.all;
    bar.value = stage.done;
  };
  try {
    return await work(watch);
  } finally {
    clearTimeout(timer);
    element.remove();
  }
}

/**
 * A call that shows its progress.
 * @template {keyof Calls} Name
 * @param {string} label
 * @param {Name} name
 * @param {Calls[Name]["request"]} request
 * @returns {Promise<Calls[Name]["reply"]>}
 */
export function job(label, name, request) {
  const waiting = new AbortController();
  const stop = STOPPABLE.includes(name) && stopButton(waiting);
  return withProgress(label, (watch) => answered(name, request, { signal: waiting.signal, watch }), stop);
}

/**
 * Makes a function that refreshes a preview. Two requests run at most. One that is slow can be stopped,
 * and is stopped once there is a newer one or its screen has gone.
 * @template T
 * @param {HTMLElement} region It is marked as busy meanwhile.
 * @param {(signal: AbortSignal) => Promise<T>} request
 * @param {(value: T) => void} show
 * @param {(error: Message) => void} fail
 */
export function latest(region, request, show, fail) {
  let wanted = 0;
  let started = 0;
  let running = 0;
  let wasShown = false;
  const run = async () => {
    if (started === wanted || running === 2) return;
    const own = (started = wanted);
    running++;
    const waiting = new AbortController();
    const slow = h("div", "notice row", "This is taking a while.", stopButton(waiting));
    const timer = setInterval(() => {
      wasShown ||= region.isConnected;
      if (own !== wanted || (wasShown && !region.isConnected)) waiting.abort();
      else if (!slow.isConnected) post(slow);
    }, PATIENCE);
    wasShown ||= region.isConnected;
    const finish = await request(waiting.signal).then(
      (value) => () => show(value),
      (error) => () => fail(failure(error).detail),
    );
    clearInterval(timer);
    slow.remove();
    running--;
    if (own === wanted) {
      finish();
      region.setAttribute("aria-busy", "false");
    }
    void run();
  };
  return () => {
    wanted++;
    region.setAttribute("aria-busy", "true");
    void run();
  };
}

/** @param {File} file @param {number} megabytes The most that it may be. @returns {Promise<Upload>} */
export function upload(file, megabytes) {
  return new Promise((resolve, reject) => {
    const refuse = (/** @type {string} */ why, /** @type {string} */ remedy) =>
      reject(new Failure({ text: `${file.name} ${why}`, place: null, remarks: [remedy] }));
    if (file.size > megabytes * 1e6)
      return refuse(`is larger than ${megabytes} MB`, "split it up, or save it in a smaller form");
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, bytes: String(reader.result).split(";base64,")[1] ?? "" });
    reader.onerror = () => refuse("cannot be read", "if it is a folder, add the files in it, or a zip archive of it");
    reader.readAsDataURL(file);
  });
}

/** The address of a file in a packet's folder. @param {string} path */
export function fileAddress(path, view = false) {
  return `files/${path.split("/").map(encodeURIComponent).join("/")}${view ? "?view" : ""}`;
}
