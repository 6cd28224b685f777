// A packet that is open, and the steps of grading it.

import { call, job } from "../api.js";
import { ask, explain, failure } from "../messages.js";
import { confirmLowering } from "./lowering.js";

/** @import {GradingStep, KeyLine, Message, PacketView, QuestionPreview} from "../types.js" */

/** Sends `change` when the packet does. */
export class Store extends EventTarget {
  /** @type {Promise<unknown>} Steps are taken one at a time, in order. */
  settled = Promise.resolve();
  waiting = 0;
  /** @type {string[]} About the latest step. */
  notes = [];
  /** How often the packet has turned out to be newer than this page. */
  #reloads = 0;
  /** @type {Promise<Record<string, KeyLine[]>> | undefined} */
  #keys;
  /** @type {Map<string, Promise<QuestionPreview>>} */
  #questions = new Map();

  /** @param {string} path @param {PacketView} packet @param {Message[]} warnings */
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

  /** @param {string} version @param {string} label @param {boolean} quiz The label is the sheet's. */
  question(version, label, quiz) {
    const id = `${version} ${label} ${quiz}`;
    const question = this.#questions.get(id) ?? call("question", { path: this.path, version, label, quiz });
    this.#questions.set(id, question);
    question.catch(() => this.#questions.delete(id));
    return question;
  }

  /** @param {string} label @param {GradingStep} step @returns {Promise<boolean>} Whether it was taken. */
  step(label, step) {
    const reloads = this.#reloads;
    this.waiting++;
    // A step that waited behind a stale one was also chosen from what is out of date.
    const taken = this.settled.then(() => reloads === this.#reloads && this.#take(label, step));
    this.settled = taken.finally(() => this.waiting--);
    return taken;
  }

  /** @param {string} label @param {GradingStep} step */
  async #take(label, step) {
    const request = { path: this.path, stamp: this.packet.stamp, step, confirmed: false };
    try {
      let reply = await job(label, "grade", request);
      if (!reply.packet && (await confirmLowering(reply.changes)))
        reply = await job(label, "grade", { ...request, confirmed: true });
      if (!reply.packet) return false;
      if (step === "undo" || (typeof step === "object" && "rekey" in step)) this.#forgetKeys();
      this.packet = reply.packet;
      this.warnings = reply.warnings;
      this.notes = reply.notes;
      this.dispatchEvent(new Event("change"));
      return true;
    } catch (error) {
      await (failure(error).stale ? this.#catchUp() : explain("That was not saved", error));
      return false;
    }
  }

  /** Shows what students have handed in meanwhile. What was done elsewhere still makes the next step stale. */
  takeHandIns() {
    const take = async () => {
      const packet = await call("packet", { path: this.path }).catch(() => null);
      if (packet?.stamp !== this.packet.stamp || JSON.stringify(packet) === JSON.stringify(this.packet)) return;
      // A button that is drawn again while it is held down would lose its click.
      while (document.querySelector(":is(button, a, input):active")) await new Promise((go) => setTimeout(go, 50));
      this.packet = packet;
      this.dispatchEvent(new Event("change"));
    };
    this.settled = this.settled.then(take);
  }

  #forgetKeys() {
    this.#keys = undefined;
    this.#questions.clear();
  }

  async #catchUp() {
    const why =
      "This class set was graded in another tab or program after this page read it, so your last change was not saved.";
    await ask("There are newer marks", why, [["", "Show the newer marks"]]);
    await this.reload();
  }

  /** Reads the packet again. It may have other papers and other keys. */
  async reload() {
    this.packet = await job("Marking", "packet", { path: this.path }).catch(() => this.packet);
    this.#reloads++;
    this.#forgetKeys();
    this.dispatchEvent(new Event("change"));
  }
}
