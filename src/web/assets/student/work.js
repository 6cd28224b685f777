// A student's work, kept in step with the server's. Of two answers to a part, the one typed later counts,
// whichever tab or device it is from and whenever it arrives.

import { Outbox } from "./outbox.js";

/** @import {Action, Echo, Visit, Visited} from "../types.js" */

/** In milliseconds: after a keystroke, between asking for news, after a failure, and for a reply. */
const PAUSE = 200;
const POLL = 5000;
const RETRY = 2000;
const PATIENCE = 12_000;
/** In one request. */
const MOST_CHANGES = 25;

/** @typedef {"offline" | "unknown" | "refused" | "busy"} Trouble */

/** @type {Record<number, Trouble>} */
const TROUBLES = { 400: "refused", 404: "unknown", 413: "refused", 429: "busy" };

/** Sends `change` when anything does. */
export class Work extends EventTarget {
  /** @type {Trouble | null} With the latest request. */
  trouble = null;
  /** @type {Map<string, Echo>} By label. */
  readings = new Map();
  /** The server's clock, less this device's. */
  #lead;
  /** @type {Promise<unknown>} Requests go one at a time. */
  #turn = Promise.resolve();
  #isDue = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Visited} state */
  constructor(state) {
    super();
    this.state = state;
    this.#lead = state.now - Date.now();
    this.outbox = new Outbox(state.paper);
    this.outbox.addEventListener("change", () => this.#changed());
    addEventListener("online", () => this.#soon(0));
    document.addEventListener("visibilitychange", () => this.send());
    this.#soon(0);
  }

  get isOpen() {
    return this.state.phase === "open";
  }

  /** What the page should show for a part. @param {string} label */
  text(label) {
    const arrived = this.state.answers[label];
    const typed = this.outbox.answers.get(label);
    const isNewer = typed && arrived && typed.round === arrived.round && typed.stamp > arrived.stamp;
    return (this.isOpen && isNewer ? typed : arrived)?.text ?? "";
  }

  /** The answers that the server lacks. */
  unsent() {
    const all = [...this.outbox.answers.values()];
    return this.isOpen ? all : all.filter(({ label, text }) => text !== this.state.answers[label]?.text);
  }

  /** @param {string} label @param {number} round @param {string} text */
  type(label, round, text) {
    const known = [this.state.answers[label], this.outbox.answers.get(label)].map((own) => own?.stamp ?? 0);
    const stamp = Math.max(Date.now() + this.#lead, Math.max(...known) + 1);
    // Half of a character, left by a cut, is no text that the server could read.
    this.outbox.put({ label, round, text: new TextDecoder().decode(new TextEncoder().encode(text)), stamp });
    this.#changed();
  }

  /** Sends all that is waiting, and then the action. It is `null` if that did not get through. @param {Action | null} action */
  send(action = null) {
    const turn = this.#turn.then(async () => {
      while (this.isOpen && this.outbox.answers.size > MOST_CHANGES) {
        if (!(await this.#request(null))) return null;
      }
      return this.#request(action);
    });
    this.#turn = turn;
    return turn;
  }

  #unread() {
    const labels = this.isOpen ? Object.keys(this.state.answers) : [];
    const isUnread = (/** @type {string} */ label) => this.readings.get(label)?.text !== this.text(label);
    return labels.filter((label) => this.text(label) !== "" && isUnread(label));
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
    const hasNews = this.isOpen && (this.outbox.answers.size > 0 || this.#unread().length > 0);
    if (hasNews && !this.trouble) this.#soon(PAUSE);
  }

  /** @param {number} wait */
  #soon(wait) {
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(async () => {
      await this.#turn;
      this.#isDue = false;
      void this.send();
    }, wait);
  }

  /** A page that is out of sight asks for no news. @param {number} wait */
  #plan(wait) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (!document.hidden || this.outbox.answers.size > 0) && this.#soon(0), wait);
  }

  /** @param {Action | null} action */
  async #request(action) {
    const { paper, view } = this.state;
    const changes = this.isOpen ? [...this.outbox.answers.values()].slice(0, MOST_CHANGES) : [];
    const reply = await post({ paper, view, changes, read: this.#unread(), action });
    if (typeof reply === "string") {
      this.trouble = reply;
      this.#plan(reply === "offline" ? RETRY : POLL);
    } else if (reply.paper === paper) {
      this.#take(reply);
    } else {
      location.reload();
    }
    this.#changed();
    return reply === this.state ? this.state : null;
  }

  /** @param {Visited} state */
  #take(state) {
    for (const [label, arrived] of Object.entries(state.answers)) {
      if (arrived?.round !== this.state.answers[label]?.round) this.readings.delete(label);
    }
    for (const [label, reading] of Object.entries(state.readings)) {
      if (reading) this.readings.set(label, reading);
    }
    this.state = state;
    this.trouble = null;
    this.#lead = state.now - Date.now();
    this.outbox.settle(state.answers);
    const left = (state.closesAt ?? 0) - state.now;
    this.#plan(left > 0 ? Math.min(left, POLL) : POLL);
  }
}

/** @param {Visit} visit @returns {Promise<Visited | Trouble>} */
async function post(visit) {
  const body = JSON.stringify(visit);
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  try {
    const response = await fetch(location.pathname, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
      // It is then sent even if the page is closed, which browsers allow of a small request.
      keepalive: body.length < 10_000,
      signal: stop.signal,
    });
    if (!response.ok) return TROUBLES[response.status] ?? "offline";
    // A network's sign-in page answers too.
    const reply = await response.json();
    return reply.paper ? reply : "offline";
  } catch {
    return "offline";
  } finally {
    clearTimeout(timer);
  }
}
