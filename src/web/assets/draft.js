// A sheet or a problem that is open: its text, the changes to it, and saving it safely.

import { call } from "./api.js";
import { Failure, Unanswered, ask, failure, notice } from "./messages.js";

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

/** @typedef {{text: string} | {edits: (tree: Tree) => Edit[]}} Entered What was done on screen. */

/**
 * Sends `change` when its text changes, `replace` when the screen must show it afresh, `save` when it
 * has been written, and `state` whenever `isUnsaved`, `isBusy` or `trouble` may have changed.
 */
export class Draft extends EventTarget {
  /** @type {Tree} `null` while the text is not YAML. */
  tree = null;
  /** @type {Message | null} */
  flaw = null;
  /** @type {string[]} */
  history = [];
  /** @type {Message | null} Why the last change or save did not happen. */
  trouble = null;
  /** @type {Map<object, () => void>} Controls that hold what the text lacks, each with a way to hand it in. */
  #unfinished = new Map();
  /** @type {Entered[]} On screen, but not yet in the text. A request that fails leaves them here. */
  #waiting = [];
  /** Some of those were kept past a failure, and the screen may have been drawn without them since. */
  #isBehind = false;
  /** @type {Promise<unknown>} Changes and saves happen one at a time, in order. */
  #last = Promise.resolve();
  #turns = 0;

  /** @param {"sheet" | "problem"} kind @param {string} text @param {string | null} path @param {string} stamp */
  constructor(kind, text, path, stamp) {
    super();
    this.kind = kind;
    this.text = text;
    /** @type {string | null} */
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

  /** Whether anything on screen is not on disk. */
  get isUnsaved() {
    return this.text !== this.savedText || this.#waiting.length > 0 || this.isUnfinished;
  }

  get isUnfinished() {
    return this.#unfinished.size > 0;
  }

  get isBusy() {
    return this.#turns > 0;
  }

  /** The text as it was last typed, even if the server has not read it. */
  get typedText() {
    return this.#waiting.findLast((entered) => "text" in entered)?.text ?? this.text;
  }

  /** What the server calls it in messages. */
  get fileName() {
    return this.path ?? (this.kind === "sheet" ? "untitled.yaml" : "problems/untitled.yaml");
  }

  toJSON() {
    return { path: this.path, text: this.text };
  }

  /** Ends when nothing is being changed or saved. */
  async settled() {
    while (this.isBusy) await this.#last;
  }

  /** @param {"change" | "replace" | "save" | "state"} name */
  #send(name) {
    this.dispatchEvent(new Event(name));
  }

  /** @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    this.#turns++;
    const done = this.#last.then(work);
    const ended = (/** @type {Message | null} */ trouble) => {
      this.#turns--;
      this.trouble = trouble;
      if (this.#isBehind && !this.isBusy && this.#waiting.length === 0) {
        this.#isBehind = false;
        this.#send("replace");
      }
      this.#send("state");
    };
    this.#last = done.then(
      () => ended(null),
      (error) => ended(error instanceof Failure ? error.detail : null),
    );
    this.#send("state");
    return done;
  }

  /** @param {string} text @param {Edit[]} edits */
  async #take(text, edits) {
    const read = await call("edit", { draft: { path: this.path, text }, edits });
    if (read.text !== this.text) this.history.push(this.text);
    this.text = read.text;
    this.tree = read.tree;
    this.flaw = read.flaw;
    this.#send("change");
  }

  /** Takes what is waiting into the text. A change that the server refuses is taken off the screen. */
  async #catchUp() {
    while (this.#waiting.length > 0) {
      const [entered] = this.#waiting;
      const forget = () => (this.#waiting = this.#waiting.filter((other) => other !== entered));
      try {
        await ("text" in entered ? this.#take(entered.text, []) : this.#take(this.text, entered.edits(this.tree)));
      } catch (error) {
        this.#isBehind = true;
        if (!(error instanceof Unanswered)) forget();
        throw error;
      }
      forget();
    }
  }

  /** Follows a control that already shows its new value. @param {(tree: Tree) => Edit[]} edits Worked out in their turn. */
  edit(edits) {
    this.#waiting.push({ edits });
    return this.#inTurn(() => this.#catchUp());
  }

  /** Follows the YAML editor. @param {string} text */
  type(text) {
    this.#waiting = [{ text }];
    return this.#inTurn(() => this.#catchUp());
  }

  /** Makes a change that the screen shows only once it is made. @param {(tree: Tree) => Edit[]} edits */
  attempt(edits) {
    return this.#inTurn(async () => {
      await this.#catchUp();
      await this.#take(this.text, edits(this.tree));
    });
  }

  /**
   * Says that a control holds what the text lacks, or that it does no longer.
   * @param {object} control
   * @param {(() => void) | null} finish Hands that in, if it can be.
   */
  setUnfinished(control, finish) {
    if (finish) this.#unfinished.set(control, finish);
    else this.#unfinished.delete(control);
    this.#send("state");
  }

  /** Has each control hand in what it can. */
  finish() {
    for (const finish of [...this.#unfinished.values()]) finish();
  }

  /** For when the controls are drawn afresh. */
  forgetControls() {
    this.#unfinished.clear();
    this.#send("state");
  }

  undo() {
    return this.#inTurn(async () => {
      await this.#catchUp();
      const earlier = this.history.slice(0, -1);
      await this.#take(this.history.at(-1) ?? this.text, []);
      this.history = earlier;
      this.#send("replace");
    });
  }

  /** Says whether this text is now in a file. Even with no change, it finds out if the file is newer. */
  save() {
    return this.#inTurn(async () => {
      await this.#catchUp();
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
    this.#send("save");
  }

  async #settleConflict() {
    // Whatever the answer, the file no longer holds this text.
    this.savedText = null;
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
      await this.#take(text, []);
      this.stamp = stamp;
      this.savedText = this.text;
      this.#waiting = [];
      this.#send("replace");
    }
    return answer === "copy";
  }
}
