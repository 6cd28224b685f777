// A folder as one run of a job sees it: what is loaded, with the run's own changes. It notes what is lacking.

import { childKey, isOthers, namesOf, want } from "./tree.js";

/** @import {Change} from "./changes.js" */
/** @import {Entry, Wants} from "./tree.js" */

/** @param {Entry} entry @returns {Entry} */
function copyOf(entry) {
  const children = entry.children && new Map([...entry.children].map(([key, child]) => [key, copyOf(child)]));
  return { ...entry, children };
}

/** @param {Entry} entry @returns {boolean} */
function isWhole(entry) {
  if (!entry.isFolder) return entry.file !== undefined;
  return entry.children !== undefined && [...entry.children.values()].every((own) => isOthers(own) || isWhole(own));
}

export class View {
  /** @type {Wants} */
  wants = new Map();
  /** @type {Change[]} */
  changes = [];
  /** A file has changed since it was opened. */
  isStale = false;
  #root;

  /** @param {Entry} root */
  constructor(root) {
    this.#root = copyOf(root);
  }

  /** With its path as the disk spells it. @param {string[]} names @param {import("./tree.js").Depth} depth */
  #find(names, depth = "name") {
    let entry = this.#root;
    const spelt = [];
    for (const name of names) {
      if (entry.isFolder && !entry.children) want(this.wants, names.join("/"), depth);
      const child = entry.children?.get(childKey(entry, name));
      if (!child) return undefined;
      entry = child;
      spelt.push(entry.name);
    }
    return { entry, spelt };
  }

  /** With its children or its contents. @param {string[]} names */
  #open(names) {
    const found = this.#find(names, "itself");
    if (!found || found.entry.children || found.entry.file) return found;
    want(this.wants, names.join("/"), "itself");
    return undefined;
  }

  /** Where a path's last name belongs, and what is there. @param {string} path */
  #slot(path) {
    const names = namesOf(path);
    const name = names.pop();
    const parent = this.#open(names);
    const children = parent?.entry.children;
    if (!name || !parent || !children) return undefined;
    const key = childKey(parent.entry, name);
    const entry = children.get(key);
    return { children, key, entry, name: entry?.name ?? name, path: [...parent.spelt, entry?.name ?? name] };
  }

  /** @param {string} path */
  prepare(path) {
    const found = this.#find(namesOf(path), "all");
    if (found && !isWhole(found.entry)) want(this.wants, path, "all");
  }

  /** @param {string} path */
  isFolder(path) {
    return this.#find(namesOf(path))?.entry.isFolder ?? false;
  }

  /** @param {string} path */
  measure(path) {
    const file = this.#open(namesOf(path))?.entry.file;
    return file && new BigUint64Array([file.size, Math.max(0, Math.floor(file.lastModified / 1000))].map(BigInt));
  }

  /** @param {string} folder */
  list(folder) {
    const children = this.#open(namesOf(folder))?.entry.children;
    return children && [...children.values()].map((child) => child.name);
  }

  /** @param {string} path @param {number} limit */
  read(path, limit) {
    const file = this.#open(namesOf(path))?.entry.file;
    try {
      return file && new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(0, limit)));
    } catch {
      this.isStale = true;
      return undefined;
    }
  }

  /** @param {string} path */
  makeFolder(path) {
    const names = namesOf(path);
    for (let count = 1; count <= names.length; count++) {
      const slot = this.#slot(names.slice(0, count).join("/"));
      if (!slot || slot.entry?.isFolder === false) return false;
      if (slot.entry) continue;
      slot.children.set(slot.key, { name: slot.name, isFolder: true, children: new Map() });
      this.changes.push({ kind: "folder", path: slot.path });
    }
    return true;
  }

  /** @param {string} path @param {Blob} blob @param {boolean} appends */
  write(path, blob, appends) {
    const before = appends ? this.#open(namesOf(path))?.entry.file : undefined;
    const slot = this.#slot(path);
    if (!slot || slot.entry?.isFolder) return false;
    const file = new File(before ? [before, blob] : [blob], slot.name);
    slot.children.set(slot.key, { name: slot.name, isFolder: false, file });
    this.changes.push({ kind: "write", path: slot.path, contents: file, isNew: !slot.entry });
    return true;
  }

  /** Browsers move only files. @param {string} from @param {string} to @returns {boolean} */
  rename(from, to) {
    const source = this.#slot(from);
    const target = this.#slot(to);
    if (!source?.entry || !target || target.entry?.isFolder) return false;
    if (source.entry.isFolder) {
      const move = (/** @type {string} */ name) => this.rename(`${from}/${name}`, `${to}/${name}`);
      return this.makeFolder(to) && (this.list(from)?.every(move) ?? false) && this.remove(from);
    }
    source.children.delete(source.key);
    target.children.set(target.key, { ...source.entry, name: target.name });
    this.changes.push({ kind: "move", path: source.path, to: target.path });
    return true;
  }

  /** @param {string} path */
  remove(path) {
    const slot = this.#slot(path);
    if (!slot?.entry || (slot.entry.isFolder && this.list(path)?.length !== 0)) return false;
    slot.children.delete(slot.key);
    this.changes.push({ kind: "remove", path: slot.path, isFolder: slot.entry.isFolder });
    return true;
  }
}
