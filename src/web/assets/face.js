// How the screens reach the jobs when `setwright serve` runs them. The static site has `site/face.js` in its place.

import { Unanswered } from "./messages.js";

/** @import {Message} from "./types.js" */

/**
 * @typedef {{label: string, done: number, all: number}} Stage
 * @typedef {{value?: any, error?: Message, stale?: boolean}} Answer
 * @typedef {object} Waiting
 * @property {AbortSignal} [signal] Gives the job up, if it is one that can be stopped.
 * @property {(stage: Stage) => void} [watch]
 */

/** @type {Message} */
const STOPPED = {
  text: "Setwright is not answering this page",
  place: null,
  remarks: ["if it was stopped, start it again and open its new link; all that was saved is in its folder"],
};

/** Milliseconds between asking how far a job has got. */
const POLL = 300;

/** Only a site that students can reach has one. @type {string | null} */
export const PRACTICE_PAGE = null;

/** @param {string} name @param {unknown} request @param {Waiting} waiting @returns {Promise<Answer>} */
export async function send(name, request, { signal, watch }) {
  const id = crypto.randomUUID();
  const poll = async () => {
    const stage = await fetch(`progress/${id}`)
      .then((response) => response.json())
      .catch(() => null);
    if (stage) watch?.(stage);
  };
  const timer = watch && setInterval(poll, POLL);
  const options = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(request) };
  const response = await fetch(watch ? `api/${name}?${id}` : `api/${name}`, { ...options, signal }).catch(() => null);
  const body = await response?.text().catch(() => null);
  clearInterval(timer);
  if (!response || response.status === 403 || typeof body !== "string") throw new Unanswered(STOPPED);
  if (!response.ok) throw new Unanswered({ text: body.replace(/\.$/, "") || STOPPED.text, place: null, remarks: [] });
  return JSON.parse(body);
}

/** Has a picture or a frame show a packet's file. @param {HTMLImageElement | HTMLIFrameElement} element @param {string} address */
export function showFile(element, address) {
  element.src = address;
}
