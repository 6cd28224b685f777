// Calls the server: at once, with a progress bar, or so that only the latest answer is shown.

import { h } from "./dom.js";
import { Failure, Unanswered, failure, post } from "./messages.js";

/** @import {Calls, Message, Upload} from "./types.js" */

/** @type {Message} */
const STOPPED = {
  text: "Setwright is not answering this page",
  place: null,
  remarks: ["if it was stopped, start it again and open its new link; all that was saved is in its folder"],
};

/**
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name]["request"]} request
 * @returns {Promise<Calls[Name]["reply"]>}
 */
export function call(name, request) {
  return send(name, request);
}

/** @param {string} address @param {unknown} request */
async function send(address, request) {
  const options = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(request) };
  const response = await fetch(`api/${address}`, options).catch(() => null);
  if (!response || response.status === 403) throw new Unanswered(STOPPED);
  const body = await response.text().catch(() => null);
  if (body === null) throw new Unanswered(STOPPED);
  if (!response.ok) throw new Unanswered({ text: body.replace(/\.$/, "") || STOPPED.text, place: null, remarks: [] });
  const { value, error, stale } = JSON.parse(body);
  if (error) throw new Failure(error, stale);
  return value;
}

/**
 * A call that shows its progress once it has taken a moment.
 * @template {keyof Calls} Name
 * @param {string} label
 * @param {Name} name
 * @param {Calls[Name]["request"]} request
 * @returns {Promise<Calls[Name]["reply"]>}
 */
export async function job(label, name, request) {
  const id = crypto.randomUUID();
  const text = h("span", {}, `${label}…`);
  const bar = h("progress", { "aria-label": label });
  const element = h("div", "notice working", text, bar);
  const timer = setInterval(async () => {
    if (!element.isConnected) post(element);
    const stage = await fetch(`progress/${id}`)
      .then((response) => response.json())
      .catch(() => null);
    if (!stage) return;
    text.textContent = `${stage.label}…`;
    bar.max = stage.all;
    bar.value = stage.done;
  }, 300);
  try {
    return await send(`${name}?${id}`, request);
  } finally {
    clearInterval(timer);
    element.remove();
  }
}

/**
 * Makes a function that refreshes a preview. Two requests run at most, so that a runaway problem
 * holds up neither its mended self nor the rest of the app.
 * @template T
 * @param {HTMLElement} region It is marked as busy meanwhile.
 * @param {() => Promise<T>} request
 * @param {(value: T) => void} show
 * @param {(error: Message) => void} fail
 */
export function latest(region, request, show, fail) {
  let wanted = 0;
  let started = 0;
  let running = 0;
  const run = async () => {
    if (started === wanted || running === 2) return;
    const own = (started = wanted);
    running++;
    const finish = await request().then(
      (value) => () => show(value),
      (error) => () => fail(failure(error).detail),
    );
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
