// Gives the browser a file that a page holds in memory, to show or to save.

import { h } from "./dom.js";

/** Milliseconds for which a file can still be saved, or printed from a tab that shows it. */
const KEPT = 3_600_000;

/** @param {Blob} blob */
export function blobAddress(blob) {
  const address = URL.createObjectURL(blob);
  setTimeout(() => URL.revokeObjectURL(address), KEPT);
  return address;
}

/** Saves it as a download. @param {Blob} blob @param {string} name */
export function saveBlob(blob, name) {
  h("a", { href: blobAddress(blob), download: name }).click();
}
