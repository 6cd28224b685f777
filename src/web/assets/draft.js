// A sheet or a problem that is open: its text, the changes to it, and saving it safely.

import { call } from "./api.js";
import { ask, failure, notice } from "./messages.js";

/** @import {Edit, Message, Saved} from "./types.js" */

/** @typedef {any} Tree A YAML file's values, every scalar as text. */
/** @typedef {Edit["path"]} Path */

/** An empty value takes the key away. @param {Path} path @param {Tree} value @returns {Edit} */
export function setting(path, value) {
  const isEmpty = value === "" || (typeof value === "object" && Object.keys(value).length === 0);
  return isEmpty ? { action: "remove", path } : { action: "set", path, value };
}

/** YAML lets one value stand for a list of one. @param {Tree} value @returns {Tree[]} */
export function listOf(value) {
  return Array.isArray(value) ? value : value ? [value] : [];
}

/** @param {Tree} value */
export function isMap(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Sends `change` when its text or its file changes, and `replace` when the text is another altogether. */
export class Draft extends EventTarget {
  /** @type {Tree} `null` while the text is not YAML. */
  tree = null;
  /** @type {Message | null} */
  flaw = null;
  /** @type {string[]} */
  history = [];
  /** @type {Promise<unknown>} Changes and saves happen one at a time, in order. */
  settled = Promise.resolve();

  /** @param {"sheet" | "problem"} kind @param {string} text @param {string | null} path @param {string} stamp */
  constructor(kind, text, path, stamp) {
    super();
    this.kind = kind;
    this.text = text;
    this.savedText = text;
    this.path = path;
    this.stamp = stamp;
  }

  /** @param {"sheet" | "problem"} kind @param {string} text @param {string | null} [path] @param {Edit[]} [edits] */
  static async of(kind, text, path = null, stamp = "", edits = []) {
    const draft = new Draft(kind, text, path, stamp);
    await draft.#take(text, edits);
    draft.savedText = draft.text;
    draft.history = [];
    return draft;
  }

  /**
   * @param {"sheet" | "problem"} kind
   * @param {{path: string} | {from: string}} which A file, or something built in to copy.
   * @param {Edit[]} [edits] What makes the copy the teacher's own.
   */
  static async open(kind, which, edits) {
    const { text, stamp } = await call("open", { kind, ...which });
    return Draft.of(kind, text, "path" in which ? which.path : null, stamp, edits);
  }

  get isUnsaved() {
    return this.text !== this.savedText;
  }

  toJSON() {
    return { path: this.path, text: this.text };
  }

  /** @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    const done = this.settled.then(work);
    this.settled = done.catch(() => {});
    return done;
  }

  /** @param {string} text @param {Edit[]} edits */
  async #take(text, edits) {
    const before = this.text;
    // Typed text counts as unsaved even if the server cannot be reached.
    this.text = text;
    const read = await call("edit", { draft: this, edits });
    [this.text, this.tree, this.flaw] = [read.text, read.tree, read.flaw];
    if (this.text !== before) this.history.push(before);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {(tree: Tree) => Edit[]} edits Worked out once the changes before them are made. */
  edit(edits) {
    return this.#inTurn(() => this.#take(this.text, edits(this.tree)));
  }

  /** @param {() => string} text Read once the changes before it are made. */
  type(text) {
    return this.#inTurn(async () => (text() === this.text ? undefined : this.#take(text(), [])));
  }

  undo() {
    return this.#inTurn(async () => {
      const earlier = this.history.slice(0, -1);
      await this.#take(this.history.at(-1) ?? this.text, []);
      this.history = earlier;
      this.dispatchEvent(new Event("replace"));
    });
  }

  /** Says whether this text is now in a file. Even with no change, it finds out if the file is newer. */
  save() {
    return this.#inTurn(async () => {
      try {
        await (this.path ? this.#replace(this.path) : this.#create());
        return true;
      } catch (error) {
        if (failure(error).stale) return this.#settleConflict();
        throw error;
      }
    });
  }

  async #create() {
    const named = this.tree?.[this.kind === "sheet" ? "title" : "id"];
    const title = typeof named === "string" ? named : "";
    this.#wrote(await call("create", { kind: this.kind, title, text: this.text, beside: this.path }));
  }

  /** @param {string} path */
  async #replace(path) {
    this.#wrote(await call("save", { path, text: this.text, stamp: this.stamp }));
  }

  /** @param {Saved} saved */
  #wrote({ path, stamp }) {
    this.path = path;
    this.stamp = stamp;
    this.savedText = this.text;
    this.dispatchEvent(new Event("save"));
  }

  async #settleConflict() {
    const why = `${this.path} was changed in another tab or program after this page read it. Nothing has been overwritten.`;
    const answer = await ask("There is a newer version", why, [
      ["load", "Load the newer one"],
      ["copy", "Save mine as a copy"],
    ]);
    if (answer === "copy") {
      await this.#create();
      notice(`Saved as ${this.path}.`);
    } else if (answer === "load") {
      const { text, stamp } = await call("open", { path: this.path ?? "" });
      [this.stamp, this.savedText] = [stamp, text];
      await this.#take(text, []);
      this.dispatchEvent(new Event("replace"));
    }
    return answer === "copy";
  }
}
