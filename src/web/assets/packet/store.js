// A packet that is open, and the steps of grading it.

import { job } from "../api.js";
import { ask, explain, failure } from "../messages.js";

/** @import {KeyLine, Packet} from "./untyped.js" */
/** @import {Message} from "../types.js" */

/** Sends `change` when the packet does. */
export class Store extends EventTarget {
  /** @type {Promise<unknown>} Steps are taken one at a time, in order. */
  settled = Promise.resolve();
  waiting = 0;
  /** How often the packet has turned out to be newer than this page. */
  #reloads = 0;
  /** @type {Promise<Record<string, KeyLine[]>> | undefined} */
  #keys;

  /** @param {string} path @param {Packet} packet @param {Message[]} warnings */
  constructor(path, packet, warnings) {
    super();
    this.path = path;
    this.packet = packet;
    this.warnings = warnings;
  }

  /** @returns {Promise<Record<string, KeyLine[]>>} Each version's key, by its code. */
  keys() {
    return (this.#keys ??= job("Working out the keys", "keys", { path: this.path }));
  }

  /** @param {string} label @param {object} step @returns {Promise<boolean>} Whether it was taken. */
  step(label, step) {
    const reloads = this.#reloads;
    this.waiting++;
    // A step that waited behind a stale one was also chosen from what is out of date.
    const taken = this.settled.then(() => reloads === this.#reloads && this.#take(label, step));
    this.settled = taken.finally(() => this.waiting--);
    return taken;
  }

  /** @param {string} label @param {object} step */
  async #take(label, step) {
    try {
      const { packet, warnings } = await job(label, "grade", { path: this.path, stamp: this.packet.stamp, step });
      [this.packet, this.warnings] = [packet, warnings];
      this.dispatchEvent(new Event("change"));
      return true;
    } catch (error) {
      await (failure(error).stale ? this.#reload() : explain("That was not saved", error));
      return false;
    }
  }

  async #reload() {
    const why =
      "This class set was graded in another tab or program after this page read it, so your last change was not saved.";
    await ask("There are newer marks", why, [["", "Show the newer marks"]]);
    this.packet = await job("Marking", "packet", { path: this.path }).catch(() => this.packet);
    this.#reloads++;
    this.#keys = undefined;
    this.dispatchEvent(new Event("reload"));
    this.dispatchEvent(new Event("change"));
  }
}
