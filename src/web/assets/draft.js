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

/** @param {Tree} tree @param {Path} path @returns {Tree} */
export function valueAt(tree, path) {
  return path.reduce((value, step) => (typeof value === "object" ? value?.[step] : undefined), tree);
}

/** @param {Tree} value */
export function isMap(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @typedef {({text: string} | {edits: (tree: Tree) => Edit[]}) & {step?: object}} Entered What was done on screen. */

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
  #needsRedrawing = false;
  /** @type {Promise<unknown>} Changes and saves happen one at a time, in order. */
  #last = Promise.resolve();
  #turns = 0;
  /** @type {object | undefined} What the latest change was a part of. All its changes are undone together. */
  #step;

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

  /** Whether the screen may show changes that the text does not have yet. */
  get isBehind() {
    return this.isBusy || this.#waiting.length > 0;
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
      if (this.#needsRedrawing && !this.isBusy && this.#waiting.length === 0) {
        this.#needsRedrawing = false;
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

  /** @param {string} text @param {Edit[]} edits @param {object} [step] */
  async #take(text, edits, step) {
    if (text === this.text && edits.length === 0 && this.tree) return;
    const read = await call("edit", { draft: { path: this.path, text }, edits });
    if (read.text !== this.text) {
      if (!step || step !== this.#step) this.history.push(this.text);
      this.#step = step;
    }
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
        if ("text" in entered) await this.#take(entered.text, [], entered.step);
        else await this.#take(this.text, entered.edits(this.tree), entered.step);
      } catch (error) {
        this.#needsRedrawing = true;
        if (!(error instanceof Unanswered)) forget();
        throw error;
      }
      forget();
    }
  }

  /**
   * Follows a control that already shows its new value.
   * @param {(tree: Tree) => Edit[]} edits Worked out in their turn.
   * @param {object} [step] Changes in a row that share one are undone together.
   */
  edit(edits, step) {
    this.#waiting.push({ edits, step });
    return this.#inTurn(() => this.#catchUp());
  }

  /** Follows the YAML editor. @param {string} text @param {object} step */
  type(text, step) {
    this.#waiting = [{ text, step }];
    return this.#inTurn(() => this.#catchUp());
  }

  /** Makes a change that the screen shows only once it is made. @param {(tree: Tree) => Edit[]} edits @param {object} [step] */
  attempt(edits, step) {
    return this.#inTurn(async () => {
      await this.#catchUp();
      await this.#take(this.text, edits(this.tree), step);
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

  /** Puts this text into a new file, which it then edits. Its old file stays as it was last saved. */
  saveCopy() {
    return this.#inTurn(async () => {
      await this.#catchUp();
      await this.#create();
    });
  }

  async #create() {
    const named = this.tree?.[this.kind === "sheet" ? "title" : "id"];
    const title = typeof named === "string" ? named : "";
    const saved = await call("create", { kind: this.kind, title, text: this.text, beside: this.path });
    // A problem is given another id if its own is taken.
    await this.#take(saved.text, []);
    this.#wrote(saved);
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
