// What has been loaded of a folder: the names in some of its folders, and the contents of some of its files.

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {boolean} isFolder
 * @property {FileSystemHandle} [handle]
 * @property {Map<string, Entry>} [children] By their keys, once they are listed.
 * @property {File} [file] Once it is opened. Its bytes are read only if they are asked for.
 *
 * @typedef {"name" | "itself" | "all"} Depth How much is wanted of what is at a path.
 * @typedef {Map<string, Set<Depth>>} Wants
 */

/** Some disks take names that differ only in case or in their accents' form for the same. @param {string} name */
export function keyOf(name) {
  return name.normalize().toLowerCase();
}

/** @param {string} path */
export function namesOf(path) {
  return path === "" ? [] : path.split("/");
}

/** A name that differs only in case has its own key, where a disk has both. @param {Entry} folder @param {string} name */
export function childKey(folder, name) {
  return folder.children?.has(`/${name}`) ? `/${name}` : keyOf(name);
}

/** @param {Wants} wants @param {string} path @param {Depth} depth */
export function want(wants, path, depth) {
  wants.set(path, (wants.get(path) ?? new Set()).add(depth));
}

/** @param {FileSystemDirectoryHandle} handle */
async function childrenOf(handle) {
  /** @type {Map<string, Entry>} */
  const children = new Map();
  for await (const child of handle.values()) {
    // The browser's own, for a file that is being written.
    if (child.name.endsWith(".crswap")) continue;
    const key = children.has(keyOf(child.name)) ? `/${child.name}` : keyOf(child.name);
    children.set(key, { name: child.name, isFolder: child.kind === "directory", handle: child });
  }
  return children;
}

/** The names, sizes and times of what is loaded. @param {Entry | undefined} entry @returns {unknown[]} */
function outline(entry) {
  const children = [...(entry?.children?.values() ?? [])].sort((one, other) => (one.name < other.name ? -1 : 1));
  return [entry?.name, entry?.file?.size, entry?.file?.lastModified, children.map(outline)];
}

export class Tree {
  /** @type {Wants} All that it has been asked for. */
  #wants = new Map();
  /** @type {Map<Entry, Promise<void>>} */
  #opening = new Map();
  #handle;

  /** @param {FileSystemDirectoryHandle} [handle] Without one, it is empty. */
  constructor(handle) {
    this.#handle = handle;
    /** @type {Entry} */
    this.root = { name: "", isFolder: true, handle, children: handle ? undefined : new Map() };
  }

  /** One that will load again all that this has. */
  forgotten() {
    const fresh = new Tree(this.#handle);
    fresh.#wants = this.#wants;
    return fresh;
  }

  /** @param {Wants} more */
  async load(more) {
    more.forEach((depths, path) => depths.forEach((depth) => want(this.#wants, path, depth)));
    const load = async (/** @type {[string, Set<Depth>]} */ [path, depths]) => {
      const entry = await this.#reach(path);
      if (entry && depths.has("all")) await this.#openAll(entry);
      else if (entry && depths.has("itself")) await this.#open(entry);
    };
    await Promise.all([...this.#wants].map(load));
  }

  /** Whether some folders are still as they were loaded. @param {Set<string>} folders */
  async isCurrent(folders) {
    const fresh = this.forgotten();
    await fresh.load(new Map());
    for (const folder of folders) {
      const [then, now] = await Promise.all([this.#reach(folder), fresh.#reach(folder)]);
      if (JSON.stringify(outline(then)) !== JSON.stringify(outline(now))) return false;
    }
    return true;
  }

  /** @param {string} path */
  async #reach(path) {
    /** @type {Entry | undefined} */
    let entry = this.root;
    for (const name of namesOf(path)) {
      if (!entry?.isFolder) return undefined;
      await this.#open(entry);
      entry = entry.children?.get(childKey(entry, name));
    }
    return entry;
  }

  /** @param {Entry} entry */
  #open(entry) {
    const open = async () => {
      const { handle } = entry;
      if (handle instanceof FileSystemDirectoryHandle) entry.children = await childrenOf(handle);
      if (handle instanceof FileSystemFileHandle) entry.file = await handle.getFile();
    };
    const opening = this.#opening.get(entry) ?? open().catch((error) => this.#passOver(entry, error));
    this.#opening.set(entry, opening);
    return opening;
  }

  /** What another job has moved since it was listed is not there. @param {Entry} entry @param {unknown} error */
  #passOver(entry, error) {
    if (entry === this.root || !(error instanceof DOMException && error.name === "NotFoundError")) throw error;
    const drop = (/** @type {Entry} */ folder) =>
      folder.children?.forEach((child, key) => (child === entry ? folder.children?.delete(key) : drop(child)));
    drop(this.root);
  }

  /** @param {Entry} entry */
  async #openAll(entry) {
    await this.#open(entry);
    const children = [...(entry.children?.values() ?? [])];
    await Promise.all(children.filter((child) => !isOthers(child)).map((child) => this.#openAll(child)));
  }
}

/** Another program's, such as `.git`, which no job looks into. @param {Entry} entry */
export function isOthers({ name }) {
  return name.startsWith(".") && !name.startsWith(".setwright-");
}
