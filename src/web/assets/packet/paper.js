// Marks papers by hand: each student's key on screen, and one keystroke for each miss.

import { button, counted, field, fill, focusKey, h, once, select, typeset } from "../dom.js";
import { failure, message, notice } from "../messages.js";
import { UNNAMED, papersOf, unmarked, visitorId } from "./papers.js";
import { QUIZ } from "./question.js";
import { versionOptions, visitor } from "./whose.js";

/** @import {GivenMark, KeyLine} from "../types.js" */
/** @import {Context, Tab} from "./packet.js" */
/** @import {LineMark, Paper} from "./papers.js" */

/** The keys that mark the questions, in order. Any beyond them are marked with the arrows and Space. */
const KEYS = "1234567890abcdefghijklmnopqrstuvwxyz";

const SIGNS = { right: "✓", missed: "✗", blank: "Blank", review: "To review", dropped: "Dropped" };

/** @typedef {{version?: string, marks: Map<string, LineMark>}} Changes What the teacher has done to a paper. */

/** @param {LineMark} mark */
function sign(mark) {
  return typeof mark === "string" ? SIGNS[mark] : "Partly";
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
  /** @type {Map<string, Changes>} By paper. */
  unsaved = new Map();
  /** @type {Set<string>} The papers that are on their way to be saved. */
  #saving = new Set();
  /** @type {Paper[]} Those with typed names that could not be saved. */
  #refused = [];
  /** The line that was last marked. */
  #line = 0;
  /** @type {string | undefined} The version of the last paper that was named. */
  #namedVersion;

  /** @param {Context} context @param {Record<string, KeyLine[]>} keys */
  constructor({ store, go }, keys) {
    this.store = store;
    this.go = go;
    this.keys = keys;
    this.papers = papersOf(store.packet);
    this.paper = this.papers.find((paper) => !paper.marks) ?? this.papers[0];
  }

  get #version() {
    const usual = (this.paper.id === UNNAMED && this.#namedVersion) || this.paper.version;
    return this.unsaved.get(this.paper.id)?.version ?? usual;
  }

  get #key() {
    return this.keys[this.#version] ?? [];
  }

  /** @param {string} label @returns {LineMark} */
  #mark(label) {
    return this.unsaved.get(this.paper.id)?.marks.get(label) ?? this.paper.marks?.get(label) ?? "right";
  }

  /** @param {string} label @param {LineMark} mark */
  #set(label, mark) {
    const earlier = this.unsaved.get(this.paper.id);
    this.unsaved.set(this.paper.id, { ...earlier, marks: new Map(earlier?.marks).set(label, mark) });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || !(event.target instanceof HTMLElement)) return;
    const focused = [...this.sheet.querySelectorAll("button.line")].indexOf(event.target);
    const isTyping = event.target.matches("input, select");
    const line = event.key.length === 1 ? KEYS.indexOf(event.key.toLowerCase()) : -1;
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.key === "Enter" && isTyping) this.sheet.focus();
    else if (isTyping) return;
    else if (event.key === "Enter" && !event.target.matches(".button")) void (event.repeat || this.#save());
    else if (event.key === "=") focusKey(this.sheet, `points ${focused < 0 ? this.#line : focused}`);
    else if (step) focusKey(this.sheet, `line ${focused + step}`);
    else if (turn) this.#turnTo(this.papers[this.papers.indexOf(this.paper) + turn] ?? this.paper);
    else if (this.#key[line]) this.#toggle(line);
    else return;
    event.preventDefault();
  }

  /** @param {number} line */
  #toggle(line) {
    const { label } = this.#key[line];
    const mark = this.#mark(label);
    if (mark === "dropped") return;
    const afterMissed = this.store.packet.scoresBlanks ? "blank" : "right";
    this.#set(label, mark === "missed" ? afterMissed : mark === "blank" ? "right" : "missed");
    this.#line = line;
    this.show();
  }

  #blankAll() {
    this.#key.filter(({ label }) => this.#mark(label) !== "dropped").forEach(({ label }) => this.#set(label, "blank"));
    this.show();
  }

  /** @param {Paper} paper */
  #turnTo(paper) {
    this.paper = paper;
    this.#line = 0;
    this.show();
    this.list.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }

  focus() {
    (this.name.isConnected ? this.name : this.sheet).focus({ preventScroll: true });
  }

  /** All of a new paper's marks, or those that have been changed. @returns {[string, GivenMark][]} */
  #marksToSave() {
    const changed = this.unsaved.get(this.paper.id)?.marks;
    return this.#key.flatMap(({ label }) => {
      const mark = this.#mark(label);
      const isLeft = mark === "review" || mark === "dropped" || (this.paper.marks && !changed?.has(label));
      return isLeft ? [] : [[label, mark]];
    });
  }

  /** The next paper comes up at once, while this one is being saved. */
  async #save() {
    const { id, who } = this.paper;
    const version = this.#version;
    const name = this.name.value.trim() || version;
    const savedAs = who ? id : visitorId(name, version);
    if (!who && (this.#saving.has(savedAs) || this.papers.some((paper) => paper.id === savedAs))) {
      this.name.focus();
      return notice(`${name} has a paper already. Type another name, or choose that paper in the list.`);
    }
    const marks = this.#marksToSave();
    const changes = { version, marks: new Map(this.unsaved.get(id)?.marks) };
    const next = who ? this.papers[this.papers.indexOf(this.paper) + 1] : this.paper;
    if (!who) {
      this.unsaved.delete(id);
      this.name.value = "";
      this.#namedVersion = version;
    }
    if (marks.length > 0) this.unsaved.set(savedAs, changes);
    this.#turnTo(next ?? this.paper);
    this.focus();

    this.#saving.add(savedAs);
    const seat = { who: who ?? visitor(name), version };
    const isSaved = marks.length === 0 || (await this.store.step("Saving", { paper: { seat, marks } }));
    this.#saving.delete(savedAs);
    if (isSaved && this.unsaved.get(savedAs) === changes) this.unsaved.delete(savedAs);
    if (!isSaved && !who) this.#refused.push(unmarked(savedAs, seat.who, name, version));
    this.show();
    if (isSaved && !next)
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
      if (event.key === "Enter") this.focus();
      if (!next) return;
      event.preventDefault();
      this.#turnTo(next);
      focusKey(this.list, next.id);
    };
    const onclick = () => {
      this.#turnTo(paper);
      this.focus();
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
    return h("div", { onclick, onkeydown, ...attributes }, h("strong", {}, paper.name || "Another paper", state));
  }

  /** A paper that has marks is marked again against the other key. @param {string} version */
  async #changeVersion(version) {
    const { id, who, marks } = this.paper;
    if (who && marks) {
      await this.store.step("Marking", { move: { from: { who, version: this.#version }, to: { who, version } } });
    } else {
      this.unsaved.set(id, { marks: new Map(this.unsaved.get(id)?.marks), version });
    }
    this.show();
  }

  #who() {
    const { who, name } = this.paper;
    const options = versionOptions(this.store.packet, who ?? visitor(""));
    const version = select(options, this.#version, (code) => this.#changeVersion(code), { "data-key": "version" });
    const named = who ? h("h2", {}, name) : field("Name on the paper", this.name);
    return h("div", "row", named, this.#version !== QUIZ && field("Version", version));
  }

  /** @param {KeyLine} line @param {number} at */
  #lineOf({ label, answer, points }, at) {
    const mark = this.#mark(label);
    const given = this.paper.given.get(label);
    const shown = h("span", "sign", sign(mark));
    const toggle = h(
      "button",
      {
        type: "button",
        class: "line",
        onclick: () => this.#toggle(at),
        "aria-pressed": String(mark !== "right" && mark !== "dropped"),
        "aria-keyshortcuts": KEYS[at],
        "data-key": `line ${at}`,
      },
      h("b", {}, label),
      typeset(answer),
      given && h("span", { class: "help clipped wrote", title: given }, `wrote ${given}`),
      shown,
      KEYS[at] && h("kbd", {}, KEYS[at]),
    );
    /** @type {HTMLInputElement} */
    const partly = h("input", {
      inputmode: "decimal",
      value: typeof mark === "string" ? "" : mark.points,
      placeholder: `/ ${points}`,
      disabled: mark === "dropped",
      "aria-label": `Points for question ${label}, out of ${points}`,
      "data-key": `points ${at}`,
      onfocus: () => partly.setSelectionRange(partly.value.length, partly.value.length),
      oninput: () => {
        this.#set(label, partly.value.trim() ? { points: partly.value } : "missed");
        shown.textContent = sign(this.#mark(label));
        toggle.setAttribute("aria-pressed", "true");
      },
    });
    return h("div", "keyed", toggle, partly);
  }

  #lines() {
    if (this.#version === QUIZ) return h("p", "help", "This student took the quiz. Change their marks under Marks.");
    const twice = this.store.packet.scoresBlanks ? " (twice for a blank)" : "";
    const advice = h(
      "p",
      "help",
      `Press the key beside each miss${twice}, and `,
      h("kbd", {}, "="),
      " after it for part of the points, which ",
      h("kbd", {}, "Enter"),
      " then confirms. Otherwise ",
      h("kbd", {}, "Enter"),
      " saves, and ",
      h("kbd", {}, "→"),
      " skips the paper.",
    );
    const lines = this.#key.map((line, at) => this.#lineOf(line, at));
    return [advice, h("div", lines.length > 8 ? "lines many" : "lines", lines)];
  }

  show() {
    const papers = papersOf(this.store.packet);
    this.#refused = this.#refused.filter((own) => papers.every((paper) => paper.id !== own.id));
    this.papers = [...papers, ...this.#refused];
    this.paper = this.papers.find((paper) => paper.id === this.paper.id) ?? this.papers[0];
    const right = this.#key.filter(({ label }) => this.#mark(label) === "right").length;
    const tally = h(
      "span",
      { class: "help", role: "status" },
      `${right} of ${counted(this.#key.length, "answer")} right`,
    );
    const save = button(
      "Save and go on",
      once(() => this.#save()),
      { class: "button primary", "data-key": "save" },
    );
    const canBeBlank = this.store.packet.scoresBlanks && this.#key.length > 0;
    const blank = canBeBlank && button("All blank", () => this.#blankAll(), { "data-key": "all-blank" });
    // The name's box moves to its new place, and would lose the focus on the way.
    const isNaming = document.activeElement === this.name;
    fill(
      this.list,
      this.papers.map((paper, at) => this.#item(paper, at)),
    );
    fill(
      this.sheet,
      h("div", "row spread", this.#who(), h("div", "row", this.#key.length > 0 && tally, blank, save)),
      this.#lines(),
    );
    if (isNaming) this.name.focus();
  }

  get isUnsaved() {
    return this.name.value.trim() !== "" || this.papers.some((paper) => this.unsaved.has(paper.id));
  }
}

/** @param {Context} context @returns {Tab} */
export function paperTab(context) {
  const element = h("div", {}, h("p", "help", "Working out the keys…"));
  /** @type {Marker | undefined} */
  let marker;
  const take = (/** @type {Record<string, KeyLine[]>} */ keys) => {
    if (marker?.keys === keys) return;
    const isNew = !marker;
    marker ??= new Marker(context, keys);
    marker.keys = keys;
    if (!element.contains(marker.list)) fill(element, h("div", "marker", marker.list, marker.sheet));
    marker.show();
    if (isNew) marker.focus();
  };
  const show = () => {
    marker?.show();
    // A key may have been mended, or a paper added.
    context.store.keys().then(take, (error) => fill(element, message(failure(error).detail)));
  };
  return { element, show, focus: () => marker?.focus(), isUnsaved: () => Boolean(marker?.isUnsaved) };
}
