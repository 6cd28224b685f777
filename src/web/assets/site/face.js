// How the screens reach the jobs on the static site: in workers, on the work that this tab has open.

import { blobAddress, saveBlob } from "../blobs.js";
import { h } from "../dom.js";
import { explain, failure, valueOf } from "../messages.js";
import { noteChange, opened } from "./places.js";
import { run } from "./pool.js";

/** @import {Answer, Waiting} from "../face.js" */

/** @type {Record<string, string>} Any other file is saved, and never shown. */
const SHOWN = { pdf: "application/pdf", html: "text/html;charset=utf-8", jpg: "image/jpeg" };

/** @type {string | null} */
export const PRACTICE_PAGE = new URL("practice/", location.href).href;

/** @param {string} name @param {unknown} request @param {Waiting} waiting @returns {Promise<Answer>} */
export async function send(name, request, waiting) {
  const json = JSON.stringify(request);
  const done = await run({ name, json, folder: await opened.promise }, waiting);
  if (done.hasChanged) await noteChange();
  return done.answer;
}

/** @param {string} address As `fileAddress` gives it. */
async function fetchFile(address) {
  const [encoded, query] = address.slice("files/".length).split("?");
  const json = JSON.stringify({ name: decodeURIComponent(encoded) });
  const { answer, sent } = await run({ name: "download", json, folder: await opened.promise }, {});
  const name = /** @type {string} */ (valueOf(answer));
  const shownAs = query === undefined ? undefined : SHOWN[name.split(".").at(-1) ?? ""];
  return { name, isShown: Boolean(shownAs), blob: new Blob(sent, { type: shownAs ?? "application/octet-stream" }) };
}

/** @type {Map<string, Promise<string>>} A picture's name comes from its contents, and many crops share one. */
const pictures = new Map();

/** Has a picture or a frame show a packet's file. @param {HTMLImageElement | HTMLIFrameElement} element @param {string} address */
export function showFile(element, address) {
  const isPicture = element instanceof HTMLImageElement;
  const addressOf = isPicture ? URL.createObjectURL : blobAddress;
  const source = pictures.get(address) ?? fetchFile(address).then(({ blob }) => addressOf(blob));
  if (isPicture) pictures.set(address, source);
  source.then(
    (own) => (element.src = own),
    (error) => {
      pictures.delete(address);
      if (isPicture) element.alt = failure(error).message;
      else void explain("A file cannot be shown", error);
    },
  );
}

/** No server has the files that the screens link to, so they are fetched here. @param {MouseEvent} event */
export async function followFileLink(event) {
  const link = event.target instanceof Element ? event.target.closest('a[href^="files/"]') : null;
  if (!link || event.button > 1) return;
  event.preventDefault();
  try {
    const { name, isShown, blob } = await fetchFile(link.getAttribute("href") ?? "");
    if (isShown) h("a", { href: blobAddress(blob), target: "_blank" }).click();
    else saveBlob(blob, name);
  } catch (error) {
    await explain("This file cannot be opened", error);
  }
}
