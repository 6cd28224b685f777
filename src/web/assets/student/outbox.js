// The answers that have been typed and have not arrived yet. They are kept on the device, where every tab finds them.

/** @import {Typed, Visited} from "../types.js" */

/** Sends `change` when it has found answers that this page did not type. */
export class Outbox extends EventTarget {
  /** @type {Map<string, Typed>} By label. */
  answers = new Map();
  /** They would survive the closing of this page. */
  isKept = false;
  #prefix;
  #isReady = false;

  /** @param {string} paper */
  constructor(paper) {
    super();
    this.#prefix = `setwright ${paper} `;
    void this.#open();
  }

  async #open() {
    // Chromium gives a page that touches `localStorage` before the browser has answered it once an empty store
    // that keeps nothing, and reports no error. Any question would do, and a refusal is an answer too.
    await Promise.resolve()
      .then(() => indexedDB.databases())
      .catch(() => null);
    this.#isReady = true;
    this.#share();
    this.dispatchEvent(new Event("change"));
    // What another tab removes has arrived, and must not be put back.
    addEventListener("storage", () => {
      this.#gather();
      this.dispatchEvent(new Event("change"));
    });
  }

  /** @param {Typed} typed */
  put(typed) {
    this.answers.set(typed.label, typed);
    this.#share();
  }

  /** Forgets those that have arrived, and those that something later has replaced. @param {Visited["answers"]} all */
  settle(all) {
    const isSettled = (/** @type {Typed} */ { label, round, stamp }) => {
      const arrived = all[label];
      // A paper that is not open yet lists no answers.
      if (!arrived) return Object.keys(all).length > 0;
      return arrived.round !== round || arrived.isDone || arrived.stamp >= stamp;
    };
    this.#share(isSettled);
  }

  /** Takes those on the device that are later than this page's. */
  #gather() {
    const kept = this.#withStore(() => Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix))) ?? [];
    for (const key of kept) {
      /** @type {Typed | undefined} */
      const other = this.#withStore(() => JSON.parse(localStorage[key]));
      if (other && other.stamp > (this.answers.get(other.label)?.stamp ?? 0)) this.answers.set(other.label, other);
    }
  }

  /** Leaves this page and the device each with the latest of both. @param {(typed: Typed) => boolean} isSettled */
  #share(isSettled = () => false) {
    this.#gather();
    for (const [label, typed] of this.answers) {
      if (isSettled(typed)) {
        this.answers.delete(label);
        this.#withStore(() => localStorage.removeItem(this.#prefix + label));
      } else {
        this.#withStore(() => localStorage.setItem(this.#prefix + label, JSON.stringify(typed)));
      }
    }
  }

  /** @template T @param {() => T} use */
  #withStore(use) {
    if (!this.#isReady) return undefined;
    try {
      const result = use();
      this.isKept = true;
      return result;
    } catch {
      this.isKept = false;
      return undefined;
    }
  }
}
