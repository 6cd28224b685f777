// Sends scans and photos to be read. They need no matching, so they are graded as they come.

import { upload } from "../api.js";

/** @import {Store} from "./store.js" */

/** The server goes by what a file holds. This only spares it a second upload. @param {File} file */
export function looksLikeScan(file) {
  return /\.(pdf|tiff?|jpe?g|png|hei[cf])$/i.test(file.name);
}

/** As few lots as will each fit in one upload. @param {File[]} files @param {number} bytes */
function lots(files, bytes) {
  /** @type {File[][]} */
  const all = [];
  let room = 0;
  for (const file of files) {
    if (file.size > room || all.length === 0) {
      all.push([]);
      room = bytes;
    }
    all[all.length - 1].push(file);
    room -= file.size;
  }
  return all;
}

/**
 * @param {Store} store @param {File[]} files @param {number} megabytes The most in one upload.
 * @returns {Promise<boolean>} Whether all were taken.
 */
export async function readScans(store, files, megabytes) {
  // Only their order tells photocopies of one paper apart.
  const inOrder = files.toSorted((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
  for (const lot of lots(inOrder, megabytes * 1e6)) {
    const uploads = await Promise.all(lot.map((file) => upload(file, megabytes)));
    const scan = uploads.map((file) => ({ file, points: false, apart: false, columns: [], corrections: [] }));
    if (!(await store.step("Reading pages", { scan }))) return false;
  }
  return true;
}
