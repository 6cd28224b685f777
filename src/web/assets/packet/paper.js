// Marks papers by hand: each student's key on screen, and one keystroke for each miss.

import { button, counted, field, fill, focusKey, h, select, typeset } from "../dom.js";
import { failure, message, notice } from "../messages.js";

/** @import {KeyLine, Packet} from "./untyped.js" */
/** @import {Context, Tab} from "./packet.js" */

/** The keys that mark the questions, in order. Any beyond them are marked with the arrows and Space. */
const KEYS = "1234567890abcdefghijklmnopqrstuvwxyz";

const SIGNS = { right: "✓", missed: "✗", blank: "Blank" };

/** @typedef {Map<string, "missed" | "blank">} Misses By label. */

/**
 * @typedef {object} Paper
 * @property {string} id
 * @property {number | null} student An index into the roster.
 * @property {string} name
 * @property {string} version
 * @property {Misses} missed As last saved.
 * @property {string} score Empty until it has one.
 */

/** The roster's papers, those of anybody else who was graded, then the versions with no name. @param {Packet} packet @returns {Paper[]} */
function papersOf({ students, versions, grades, scoresBlanks }) {
  const paper = (/** @type {number | null} */ student, /** @type {string} */ name, /** @type {string} */ version) => {
    const scored = grades?.students.find(
      (own) => own.enrolled === student && own.name === name && own.version === version && own.score !== null,
    );
    const marks = scored?.marks.flatMap((index) => grades?.marks[index] ?? []) ?? [];
    const lost = marks.filter((mark) => mark.verdict !== "correct");
    /** @type {Misses} */
    const missed = new Map(
      lost.map(({ label, verdict }) => [label, scoresBlanks && verdict === "blank" ? "blank" : "missed"]),
    );
    return {
      id: `${student} ${name} ${version}`,
      student,
      name,
      version,
      missed,
      score: scored ? `${scored.score}/${scored.outOf}` : "",
    };
  };
  // A student may have written on a spare paper.
  const codes = (/** @type {number} */ at) =>
    new Set([
      ...students[at].versions,
      ...[grades?.students[at].version ?? ""].filter((code) => versions.includes(code)),
    ]);
  const held = new Set(students.flatMap((student) => student.versions));
  return [
    ...students.flatMap((student, at) => [...codes(at)].map((code) => paper(at, student.name, code))),
    ...(grades?.students ?? [])
      .filter((own) => own.enrolled === null && versions.includes(own.version))
      .map((own) => paper(null, own.name, own.version)),
    ...versions.filter((code) => !held.has(code)).map((code) => paper(null, "", code)),
  ];
}

class Marker {
  list = h("div", { class: "cards", role: "listbox", "aria-label": "Papers" });
  sheet = h("section", {
    class: "card stack tight",
    "aria-label": "Key",
    tabindex: -1,
    onkeydown: (event) => this.#press(event),
  });
  name = h("input", { autocomplete: "off" });
  /** @type {Map<string, Misses>} Misses that are not saved yet, by paper. */
  unsaved = new Map();

  /** @param {Context} context @param {Record<string, KeyLine[]>} keys */
  constructor({ store, go }, keys) {
    this.store = store;
    this.go = go;
    this.keys = keys;
    this.papers = papersOf(store.packet);
    this.paper = this.papers.find((paper) => !paper.score) ?? this.papers[0];
  }

  get #missed() {
    return this.unsaved.get(this.paper.id) ?? this.paper.missed;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || !(event.target instanceof HTMLElement)) return;
    const lines = [...this.sheet.querySelectorAll("button.line")];
    const isTyping = event.target.matches("input, select");
    const line = event.key.length === 1 && this.keys[this.paper.version][KEYS.indexOf(event.key.toLowerCase())];
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.key === "Enter" && isTyping) this.sheet.focus();
    else if (isTyping) return;
    else if (event.key === "Enter" && !event.target.matches(".button")) void (event.repeat || this.#save());
    else if (step) focusKey(this.sheet, `line ${lines.indexOf(event.target) + step}`);
    else if (turn) this.#turnTo(this.papers[this.papers.indexOf(this.paper) + turn] ?? this.paper);
    else if (line) this.#toggle(line.label);
    else return;
    event.preventDefault();
  }

  /** @param {string} label */
  #toggle(label) {
    const missed = new Map(this.#missed);
    if (!missed.has(label)) missed.set(label, "missed");
    else if (missed.get(label) === "missed" && this.store.packet.scoresBlanks) missed.set(label, "blank");
    else missed.delete(label);
    this.unsaved.set(this.paper.id, missed);
    this.show();
  }

  /** @param {Paper} paper */
  #turnTo(paper) {
    [this.paper, this.name.value] = [paper, ""];
    this.show();
    this.list.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }

  focus() {
    (this.name.isConnected ? this.name : this.sheet).focus({ preventScroll: true });
  }

  /** The next paper comes up at once, while this one is being saved. */
  async #save() {
    const [{ id, student, version }, missed, name] = [
      this.paper,
      this.#missed,
      this.paper.name || this.name.value.trim(),
    ];
    const next = this.paper.name ? this.papers[this.papers.findIndex((paper) => paper.id === id) + 1] : this.paper;
    const pending = this.paper.name ? id : `null ${name || version} ${version}`;
    if (pending !== id && (this.unsaved.has(pending) || this.papers.some((paper) => paper.id === pending))) {
      this.name.focus();
      return notice(`${name || version} has a paper already. Type another name, or choose that paper in the list.`);
    }
    this.unsaved.delete(id);
    this.unsaved.set(pending, missed);
    this.#turnTo(next ?? this.paper);
    this.focus();
    const labels = (/** @type {string} */ kind) => [...missed.keys()].filter((label) => missed.get(label) === kind);
    const paper = { student, name, version, missed: labels("missed"), blank: labels("blank") };
    if (!(await this.store.step("Saving", { paper }))) {
      this.unsaved.delete(pending);
      this.unsaved.set(id, missed);
      return this.show();
    }
    if (this.unsaved.get(pending) === missed) this.unsaved.delete(pending);
    this.show();
    if (!next)
      notice(
        "That was the last paper. ",
        button("See the marks", () => this.go("marks"), { class: "link" }),
      );
  }

  /** @param {Paper} paper @param {number} at */
  #item(paper, at) {
    const isCurrent = paper.id === this.paper.id;
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const next = this.papers[{ ArrowUp: at - 1, ArrowDown: at + 1 }[event.key] ?? -1];
      if (next) (event.preventDefault(), this.#turnTo(next), focusKey(this.list, next.id));
      if (event.key === "Enter") this.focus();
    };
    const state = this.unsaved.has(paper.id)
      ? h("span", "badge review", "Unsaved")
      : paper.score && h("span", "badge correct", paper.score);
    const attributes = {
      role: "option",
      "aria-selected": String(isCurrent),
      tabindex: isCurrent ? 0 : -1,
      "data-key": paper.id,
    };
    const onclick = () => (this.#turnTo(paper), this.focus());
    return h(
      "div",
      { onclick, onkeydown, ...attributes },
      h("strong", {}, paper.name || `Version ${paper.version}`, state),
    );
  }

  #who() {
    if (this.paper.name)
      return h("div", "row", h("h2", {}, this.paper.name), h("span", "badge", `Version ${this.paper.version}`));
    const unnamed = this.papers.filter((paper) => !paper.name);
    const onchange = (/** @type {string} */ at) => ((this.paper = unnamed[Number(at)]), this.show());
    const current = String(unnamed.findIndex((paper) => paper.id === this.paper.id));
    const version = select(
      unnamed.map((paper, at) => [String(at), paper.version]),
      current,
      onchange,
      { "data-key": "version" },
    );
    return h("div", "row", field("Name on the paper", this.name), field("Version", version));
  }

  show() {
    this.papers = papersOf(this.store.packet);
    this.paper = this.papers.find((paper) => paper.id === this.paper.id) ?? this.papers[0];
    const [missed, key] = [this.#missed, this.keys[this.paper.version]];
    const line = (/** @type {KeyLine} */ { label, answer }, /** @type {number} */ at) => {
      const attributes = {
        type: "button",
        class: "line",
        "aria-pressed": String(missed.has(label)),
        "data-key": `line ${at}`,
        "aria-keyshortcuts": KEYS[at],
      };
      const content = [
        h("b", {}, label),
        typeset(answer),
        h("span", "sign", SIGNS[missed.get(label) ?? "right"]),
        KEYS[at] && h("kbd", {}, KEYS[at]),
      ];
      return h("button", { onclick: () => this.#toggle(label), ...attributes }, content);
    };
    const tally = h(
      "span",
      { class: "help", role: "status" },
      `${key.length - missed.size} of ${counted(key.length, "answer")} right`,
    );
    const save = button("Save and go on", () => this.#save(), { class: "button primary", "data-key": "save" });
    const twice = this.store.packet.scoresBlanks ? " (twice for a blank)" : "";
    const advice = h(
      "p",
      "help",
      `Press the key beside each miss${twice}, then `,
      h("kbd", {}, "Enter"),
      " to save, or ",
      h("kbd", {}, "→"),
      " to skip the paper.",
    );
    // The name's box moves to its new place, and would lose the focus on the way.
    const isNaming = document.activeElement === this.name;
    fill(
      this.list,
      this.papers.map((paper, at) => this.#item(paper, at)),
    );
    fill(
      this.sheet,
      h("div", "row spread", this.#who(), h("div", "row", tally, save)),
      advice,
      h("div", key.length > 8 ? "lines many" : "lines", key.map(line)),
    );
    if (isNaming) this.name.focus();
  }
}

/** @param {Context} context @returns {Tab} */
export function paperTab(context) {
  const element = h("div", {}, h("p", "help", "Working out the keys…"));
  /** @type {Marker | undefined} */
  let marker;
  context.store.keys().then(
    (keys) => {
      marker = new Marker(context, keys);
      fill(element, h("div", "marker", marker.list, marker.sheet));
      marker.show();
      marker.focus();
    },
    (error) => fill(element, message(failure(error).detail)),
  );
  return {
    element,
    show: () => marker?.show(),
    focus: () => marker?.focus(),
    isUnsaved: () => Boolean(marker?.unsaved.size),
  };
}
