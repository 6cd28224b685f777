// The scanned answers that Setwright left to the teacher: question by question, with a keystroke for each.

import { button, counted, fill, h, once, typeset } from "../dom.js";
import { cropOf } from "./crop.js";
import { questionBox, questionOf } from "./question.js";

/** @import {CropView, MarkView, PendingView, Settlement} from "../types.js" */
/** @import {Store} from "./store.js" */

/** @type {Record<string, Settlement>} These type nothing, so they can be pressed where answers are typed. */
const KEYS = { ArrowRight: { mark: "right" }, ArrowLeft: { mark: "missed" } };

/** @param {string} typed @returns {Settlement} */
function settlementOf(typed) {
  if (typed.startsWith("=")) return { mark: { points: typed.slice(1) } };
  return { says: typed.toLowerCase() === "blank" ? "" : typed };
}

/** @param {MarkView} mark */
function outcome({ verdict, points, worth, given }) {
  if (verdict === "review") return null;
  return h("span", { class: `badge ${verdict}`, title: given }, `${points} of ${worth}`);
}

/** The second half of a double click must not take the focus from the next crop. @param {MouseEvent} event */
function keepFocus(event) {
  if (event.detail > 1 && !(event.target instanceof HTMLInputElement)) event.preventDefault();
}

/** One crop. It stays on screen once it is settled, so that a slip of the finger can be put right. */
class Line {
  isSaving = false;

  /** @param {Store} store @param {PendingView} pending @param {CropView} crop @param {(step: number) => void} move */
  constructor(store, { mark, key, givenBy, version }, crop, move) {
    this.store = store;
    this.id = crop.id;
    this.mark = mark;
    this.version = version;
    this.move = move;
    this.state = h("div", "state");
    const about = `${givenBy[0]}, question ${mark.label}`;
    this.input = h("input", {
      "aria-label": `What it says: ${about}`,
      placeholder: "What it says",
      autocomplete: "off",
      onkeydown: (event) => this.#press(event),
    });
    const give = (/** @type {string} */ label, /** @type {string} */ key, /** @type {string} */ kind) =>
      button(
        label,
        once(() => this.#settle(KEYS[key])),
        { class: `button small ${kind}`, tabindex: -1 },
      );
    this.element = h(
      "li",
      { class: "scanned", "aria-label": about },
      cropOf(store, crop),
      h("div", {}, h("span", "label", "Key"), h("p", "given", key || "None")),
      h("div", "named", h("strong", {}, givenBy[0]), this.state),
      h("div", "row tight", give("Wrong", "ArrowLeft", "reject"), give("Right", "ArrowRight", "accept"), this.input),
    );
  }

  get isWaiting() {
    return !this.isSaving && this.mark.verdict === "review";
  }

  /** @param {MarkView} mark */
  show(mark = this.mark) {
    this.mark = mark;
    fill(this.state, this.isSaving ? "Saving…" : (outcome(mark) ?? typeset(mark.reason, "reason")));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const typed = this.input.value.trim();
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step) this.move(step);
    else if (event.key === "Enter" && typed !== "") void this.#settle(settlementOf(typed));
    else if (event.key in KEYS && typed === "") void (event.repeat || this.#settle(KEYS[event.key]));
    else return;
    event.preventDefault();
  }

  /** @param {Settlement} settlement */
  async #settle(settlement) {
    const typed = this.input.value;
    this.input.value = "";
    this.isSaving = true;
    this.show();
    this.move(1);
    const isTaken = await this.store.step("Saving", { settle: { id: this.id, settlement } });
    if (!isTaken) this.input.value = typed;
    this.isSaving = false;
    this.show();
  }
}

export class Crops {
  element = h("section", { class: "stack tight", onmousedown: keepFocus });
  /** @type {Map<string, Line>} By the ids of their crops. */
  #lines = new Map();
  /** The position of the question that is shown, among the sheet's. */
  #item = -1;
  #list = h("ul", { class: "listing", "aria-label": "Scanned answers" });
  #questions = h("div", "row tight");
  #asked = h("details", "optional");

  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    const key = (/** @type {string} */ name) => h("kbd", {}, name);
    const keys = [
      key("→"),
      " right, ",
      key("←"),
      " wrong. Or type what it says, “blank”, or = and the points, and press ",
    ];
    const advice = h("p", "help", keys, key("Enter"), ". ", key("↑"), " goes back.");
    fill(this.element, h("h2", {}, "On paper"), advice, this.#questions, this.#list, this.#asked);
  }

  get isEmpty() {
    return this.#lines.size === 0;
  }

  get isUnsaved() {
    return [...this.#lines.values()].some((line) => line.input.value.trim() !== "");
  }

  #inOrder() {
    return [...this.#lines.values()].sort((one, other) => one.mark.item - other.mark.item);
  }

  show() {
    const { grades } = this.store.packet;
    for (const pending of grades?.review ?? []) {
      const { crop } = pending.mark;
      if (!crop || this.#lines.has(crop.id)) continue;
      const line = new Line(this.store, pending, crop, (step) =>
        this.#turnTo(this.#inOrder()[this.#inOrder().indexOf(line) + step]),
      );
      line.input.addEventListener("focus", () => this.#ask(line));
      this.#lines.set(crop.id, line);
    }
    const counting = grades?.students.flatMap((student) => student.marks.map((index) => grades.marks[index])) ?? [];
    const marks = new Map(counting.map((mark) => [mark.crop?.id, mark]));
    for (const [id, line] of this.#lines) {
      const mark = marks.get(id);
      if (mark && !mark.dropped) line.show(mark);
      else this.#lines.delete(id);
    }
    const all = this.#inOrder();
    if (!all.some((line) => line.mark.item === this.#item)) this.#item = all[0]?.mark.item ?? -1;
    this.#draw();
  }

  focus() {
    this.#turnTo(this.#inOrder().find((line) => line.isWaiting));
  }

  #draw() {
    const all = this.#inOrder();
    const choice = (/** @type {number} */ item) => {
      const own = all.filter((line) => line.mark.item === item);
      const waiting = own.filter((line) => line.isWaiting);
      const label = this.store.packet.items[item];
      const element = button(label, () => this.#turnTo(waiting[0] ?? own[0]), {
        class: item === this.#item ? "button small primary" : "button small",
        "aria-label": `Question ${label}, ${counted(waiting.length, "answer")} to review`,
        "data-key": `question ${item}`,
      });
      element.append(waiting.length > 0 ? h("span", "badge review", waiting.length) : " ✓");
      return element;
    };
    fill(this.#questions, [...new Set(all.map((line) => line.mark.item))].map(choice));
    // Putting an element in again would take the focus, and with it the next keystroke.
    const shown = all.filter((line) => line.mark.item === this.#item).map((line) => line.element);
    const isSame =
      shown.length === this.#list.children.length && shown.every((own, at) => own === this.#list.children[at]);
    if (!isSame) fill(this.#list, shown);
  }

  /** @param {Line | undefined} line */
  #turnTo(line) {
    if (!line) return;
    this.#item = line.mark.item;
    this.#draw();
    line.input.focus({ preventScroll: true });
    line.element.scrollIntoView({ block: "nearest" });
  }

  /** The question is fetched only while it is open. @param {Line} line */
  #ask({ mark, version }) {
    const summary = h("summary", {}, "The question");
    const show = () =>
      fill(this.#asked, summary, this.#asked.open && questionBox(questionOf(this.store, mark, version)));
    this.#asked.ontoggle = show;
    show();
  }
}
