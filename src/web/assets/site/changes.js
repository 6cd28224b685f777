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

/** Each write waits long for the browser, so this many are made side by side. */
const MOST_WRITES = 16;

/** Runs of writes, whose order is no matter, and every other change alone. @param {Change[]} changes */
function lots(changes) {
  /** @type {Change[][]} */
  const all = [];
  for (const change of changes) {
    const last = all.at(-1) ?? [];
    const isApart = (/** @type {Change} */ other) =>
      other.kind === "write" && String(other.path) !== String(change.path);
    if (change.kind === "write" && last.length > 0 && last.length < MOST_WRITES && last.every(isApart))
      last.push(change);
    else all.push([change]);
  }
  return all;
}

class Changer {
  /** @type {Map<string, Promise<FileSystemDirectoryHandle>>} By their paths. */
  #folders = new Map();

  /** @param {FileSystemDirectoryHandle} root */
  constructor(root) {
    this.#folders.set("", Promise.resolve(root));
  }

  /** @param {string[]} path @returns {Promise<FileSystemDirectoryHandle>} */
  #parentOf(path) {
    const parent = path.slice(0, -1);
    const open = async () => (await this.#parentOf(parent)).getDirectoryHandle(parent[parent.length - 1]);
    const folder = this.#folders.get(parent.join("/")) ?? open();
    this.#folders.set(parent.join("/"), folder);
    return folder;
  }

  /** @param {Change} change */
  async make(change) {
    const folder = await this.#parentOf(change.path);
    const name = change.path[change.path.length - 1];
    if (change.kind === "folder") {
      await folder.getDirectoryHandle(name, { create: true });
    } else if (change.kind === "write") {
      const file = await folder.getFileHandle(name, { create: true });
      await write(await file.createWritable(), change.contents);
    } else if (change.kind === "move") {
      const [file, target] = await Promise.all([folder.getFileHandle(name), this.#parentOf(change.to)]);
      await file.move(target, change.to[change.to.length - 1]);
    } else {
      // A folder that another job has put something in stays.
      await folder.removeEntry(name).catch((error) => (change.isFolder ? null : Promise.reject(error)));
    }
  }
}

/** A stream that is left open keeps its file from being removed. @param {FileSystemWritableFileStream} stream @param {Blob} contents */
async function write(stream, contents) {
  try {
    await stream.write(contents);
    await stream.close();
  } catch (error) {
    await stream.abort().catch(() => null);
    throw error;
  }
}

/** @param {FileSystemDirectoryHandle} folder */
async function isThere(folder) {
  const first = await folder
    .keys()
    .next()
    .catch(() => null);
  return first !== null;
}

/** @param {FileSystemDirectoryHandle} root @param {Change[]} changes */
export async function apply(root, changes) {
  const changer = new Changer(root);
  /** @type {Change[]} New files count for nothing until something is moved, and these take them back. */
  let undoing = [];
  let isKept = false;
  const all = lots(changes);
  for (const lot of all) {
    if (lot[0].kind === "write") isKept = false;
    const made = lot.filter((change) => change.kind === "folder" || (change.kind === "write" && change.isNew));
    made.forEach(({ kind, path }) => undoing.push({ kind: "remove", path, isFolder: kind === "folder" }));
    const outcomes = await Promise.allSettled(lot.map((change) => changer.make(change)));
    const failed = outcomes.find((outcome) => outcome.status === "rejected");
    // The command line finishes any step whose journal it finds, even one that is being made here.
    const isLastStep = () => all.slice(all.indexOf(lot)).every(([{ kind }]) => kind !== "write");
    if (failed?.reason.name === "NotFoundError" && isKept && isLastStep() && (await isThere(root))) return;
    if (failed) {
      for (const undo of undoing.reverse()) await changer.make(undo).catch(() => null);
      throw new Unsaved(failed.reason, isKept);
    }
    if (lot[0].kind === "move") {
      undoing = [];
      isKept = true;
    }
  }
}
