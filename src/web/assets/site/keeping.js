// What a teacher can do with their work as a whole: back it up, restore it, and move it to a real folder.

import { withProgress } from "../api.js";
import { saveBlob } from "../blobs.js";
import { Failure, valueOf } from "../messages.js";
import { folderOf, newPlace, note, openPlace, opened, readPlaces, removePlace } from "./places.js";
import { run } from "./pool.js";

/** @import {Place} from "./places.js" */

export const HAS_FOLDERS = "showDirectoryPicker" in window;

/** @param {string} label */
async function zipped(label) {
  const task = { name: "back-up", json: "null", folder: await opened.promise, isAlone: true };
  const { answer, sent } = await withProgress(label, (watch) => run(task, { watch }));
  valueOf(answer);
  return new File(sent, "the backup", { type: "application/zip" });
}

/** @param {string} label @param {File} file @param {Place} place It must be empty. */
async function unzip(label, file, place) {
  const json = JSON.stringify({ name: file.name });
  const task = { name: "restore", json, folder: await folderOf(place), file };
  valueOf((await withProgress(label, (watch) => run(task, { watch }))).answer);
}

export async function backUp() {
  const startedAt = Date.now();
  const backup = await zipped("Backing up");
  // Sweden writes dates as 2027-01-31, which sorts.
  saveBlob(backup, `setwright-backup-${new Date().toLocaleDateString("sv")}.zip`);
  await note({ backedUpAt: startedAt });
}

/** It opens beside the work that is here, and replaces nothing. @param {File} file */
export async function restore(file) {
  const place = newPlace(`Restored from ${file.name}`);
  try {
    await unzip("Restoring", file, place);
  } catch (error) {
    await removePlace(place);
    throw error;
  }
  // The file's own time is that of the backup, or of a later copy.
  const madeAt = Math.min(file.lastModified, Date.now());
  await openPlace({ ...place, changedAt: madeAt, backedUpAt: madeAt });
}

/** @param {FileSystemDirectoryHandle} handle */
async function isEmpty(handle) {
  for await (const name of handle.keys()) {
    if (!name.startsWith(".") && name !== "desktop.ini") return false;
  }
  return true;
}

/** Every step ends by moving files into place, which not every browser and drive allows. @param {FileSystemDirectoryHandle} handle */
async function checkMoves(handle) {
  const names = [".setwright-trial", ".setwright-moved"];
  try {
    await (await handle.getFileHandle(names[0], { create: true })).move(handle, names[1]);
  } catch {
    const remarks = ["choose a folder on this computer’s own disk, or keep your work in the browser and back it up"];
    throw new Failure({ text: `files cannot be kept safely in ${handle.name}`, place: null, remarks });
  } finally {
    await Promise.allSettled(names.map((name) => handle.removeEntry(name)));
  }
}

/**
 * An empty folder gets a copy of the work that the browser keeps. Any other is opened as it is.
 * @param {Place} current
 * @param {(folder: string) => Promise<boolean>} mayLeaveWork Asked if that work would stay behind.
 */
export async function chooseFolder(current, mayLeaveWork) {
  const handle = await showDirectoryPicker({ id: "setwright", mode: "readwrite" }).catch((error) => {
    if (error.name === "AbortError") return null;
    throw new Failure({
      text: "this browser lets no folder be opened",
      place: null,
      remarks: ["back your work up instead"],
    });
  });
  if (!handle) return;
  await checkMoves(handle);
  let place = newPlace(handle.name, handle);
  for (const known of (await readPlaces()).all) {
    if (await known.handle?.isSameEntry(handle).catch(() => false)) place = known;
  }
  if (!current.handle && current.changedAt) {
    if (await isEmpty(handle)) await unzip("Copying your work", await zipped("Copying your work"), place);
    else if (!(await mayLeaveWork(handle.name))) return;
  }
  await openPlace(place);
}
