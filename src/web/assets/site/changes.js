// Makes a job's changes, in the order that the job made them. A tab that is closed meanwhile thus leaves the
// folder as a kill leaves it on a disk, and src/store/commit.rs finishes the step or drops it.

/**
 * Each path is a list of names.
 * @typedef {{kind: "folder", path: string[]} | {kind: "write", path: string[], contents: Blob, isNew: boolean}
 *   | {kind: "move", path: string[], to: string[]} | {kind: "remove", path: string[], isFolder: boolean}} Change
 */

/** Changes that could not all be made. */
export class Unsaved extends Error {
  /** @param {unknown} cause @param {boolean} isKept The step is in its journal, and the next one finishes it. */
  constructor(cause, isKept) {
    super("", { cause });
    this.isKept = isKept;
  }
}

/** @param {FileSystemDirectoryHandle} root @param {string[]} path */
async function parentOf(root, path) {
  let folder = root;
  for (const name of path.slice(0, -1)) folder = await folder.getDirectoryHandle(name);
  return { folder, name: path[path.length - 1] };
}

/** @param {FileSystemDirectoryHandle} root @param {Change} change */
async function make(root, change) {
  const { folder, name } = await parentOf(root, change.path);
  if (change.kind === "folder") {
    await folder.getDirectoryHandle(name, { create: true });
  } else if (change.kind === "write") {
    const file = await folder.getFileHandle(name, { create: true });
    await change.contents.stream().pipeTo(await file.createWritable());
  } else if (change.kind === "move") {
    const target = await parentOf(root, change.to);
    await (await folder.getFileHandle(name)).move(target.folder, target.name);
  } else {
    // A folder that another job has put something in stays.
    await folder.removeEntry(name).catch((error) => (change.isFolder ? null : Promise.reject(error)));
  }
}

/** @param {FileSystemDirectoryHandle} root @param {Change[]} changes */
export async function apply(root, changes) {
  /** @type {Change[]} New files count for nothing until something is moved, and these take them back. */
  let undoing = [];
  let isKept = false;
  for (const change of changes) {
    if (change.kind === "write") isKept = false;
    if (change.kind === "folder" || (change.kind === "write" && change.isNew)) {
      undoing.push({ kind: "remove", path: change.path, isFolder: change.kind === "folder" });
    }
    try {
      await make(root, change);
    } catch (error) {
      for (const undo of undoing.reverse()) await make(root, undo).catch(() => null);
      throw new Unsaved(error, isKept);
    }
    if (change.kind === "move") {
      undoing = [];
      isKept = true;
    }
  }
}
