// What all the form's controls share: the problem as they show it, and the ways to change it.

import { LABELS } from "../../controls.js";
import { field, focusKey, h } from "../../dom.js";
import { isMap, listOf, valueAt } from "../../draft.js";
import { explain } from "../../messages.js";
import { asTyped, sourceOf } from "../rules/prose.js";
import { lettersIn, percentsIn } from "../rules/spots.js";
import { Tiered } from "../rules/tiers.js";

/** @import {Child} from "../../dom.js" */
/** @import {Draft, Path, Tree} from "../../draft.js" */
/** @import {Edit, Tier} from "../../types.js" */
/** @import {Vocabulary} from "../rules/tokens.js" */

/** @typedef {(tiered: Tiered) => Edit[]} Change Worked out in its turn, on the problem as it then is. */
/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */

/** @param {unknown} error */
function refused(error) {
  return explain("The problem was not changed", error);
}

/** A problem's only part takes this name when it gets a second. @param {Path} part */
export function partName(part) {
  return String(part[1] ?? "part_a");
}

export class Editing {
  element = h("div", "stack form");
  /** @type {Tier | undefined} */
  tier;
  /** @type {Record<string, string>} The value that each name had in the question that the problem was made from. */
  example = {};
  /** @type {Map<string, string>} Each part's answer, as it last was while no number varied. */
  #exampleAnswers = new Map();
  /** @type {Map<string, Tree>} What a part had under another kind of answer, to go back to. */
  setAside = new Map();
  /** @type {Set<string>} Numbers in answers that the teacher has said are meant to stay the same. */
  meantToStay = new Set();
  /** @type {(() => string[])[]} Each gives reasons to doubt a key. */
  doubters = [];
  /** @type {(() => void)[]} Each brings a control up to date. */
  #followers = [];
  /** @type {() => Child[]} */
  #controls;

  /** @param {Draft} draft @param {(editing: Editing) => Child[]} controls */
  constructor(draft, controls) {
    this.draft = draft;
    this.#controls = () => controls(this);
    draft.addEventListener("state", () => {
      const isCurrent = !draft.isBehind && isMap(draft.tree) && this.element.isConnected;
      if (isCurrent) this.#followers.forEach((follow) => follow());
    });
  }

  get tiered() {
    return new Tiered(this.draft.tree, this.tier);
  }

  /** @returns {Tree} With no tiers. */
  get problem() {
    return this.tiered.problem;
  }

  /** The paths of its parts. A problem with one may have that part's keys at its top. @returns {Path[]} */
  get parts() {
    const { parts } = this.problem;
    return isMap(parts) ? Object.keys(parts).map((name) => ["parts", name]) : [[]];
  }

  /** The texts that a student reads as the question. @returns {{path: Path, text: string}[]} */
  get questions() {
    const { problem } = this;
    const paths = [["statement"], ...this.parts.map((part) => [...part, "ask"])];
    return paths.map((path) => ({ path, text: valueAt(problem, path) })).filter(({ text }) => typeof text === "string");
  }

  /** The names of its numbers and steps. */
  get names() {
    const { params, let: steps } = this.problem;
    return [params, steps].flatMap((named) => (isMap(named) ? Object.keys(named) : []));
  }

  /** @returns {Vocabulary} */
  get vocabulary() {
    const texts = [...this.questions.map(({ text }) => text), String(this.problem.instruction ?? "")];
    return { names: this.names, letters: lettersIn(texts), percents: percentsIn(texts) };
  }

  /** What each part's answer was before any number varied; empty where that is not known, or it is a choice. */
  get exampleAnswers() {
    const isChoice = (/** @type {Path} */ part) => valueAt(this.problem, [...part, "choices"]);
    return this.parts.map((part) => (isChoice(part) ? "" : (this.#exampleAnswers.get(partName(part)) ?? "")));
  }

  #noteAnswers() {
    if (this.names.length > 0) return;
    for (const part of this.parts) {
      const own = valueAt(this.problem, part) || {};
      this.#exampleAnswers.set(partName(part), own.choices ? "" : flowText(own.key ?? own.answer ?? ""));
    }
  }

  /** Why its keys may be wrong, while the form is on show. The element sends `doubt` when that may have changed. */
  get doubts() {
    return this.element.isConnected ? this.doubters.flatMap((doubter) => doubter()) : [];
  }

  showDoubt() {
    const doubt = this.element.querySelector(".doubt:not(:empty)");
    doubt?.querySelector("button")?.focus();
    doubt?.scrollIntoView({ block: "center" });
  }

  /** Draws all the controls afresh. */
  show() {
    this.draft.forgetControls();
    this.#followers = [];
    this.doubters = [];
    this.follow(() => this.#noteAnswers());
    const key = this.element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
    this.element.replaceChildren(...this.#controls().filter((child) => child instanceof Node));
    if (key) focusKey(this.element, key);
    this.element.dispatchEvent(new Event("shown"));
  }

  /** Follows a control that already shows its new value. @param {Change} change @param {object} [control] Its changes are undone together. */
  change(change, control) {
    this.draft.edit((tree) => change(new Tiered(tree, this.tier)), control).catch(refused);
  }

  /**
   * Makes changes that add or remove controls, one after another, and then draws the form again.
   * @param {Change[]} changes
   * @param {string} [key] What should then have the focus.
   */
  async rearrange(changes, key) {
    this.draft.finish();
    // Drawing the form again would lose what such a control holds.
    if (this.draft.isUnfinished)
      return void this.element.querySelector(".alarming:not(:empty)")?.scrollIntoView({ block: "center" });
    this.element.inert = true;
    const step = {};
    try {
      for (const change of changes) await this.draft.attempt((tree) => change(new Tiered(tree, this.tier)), step);
    } catch (error) {
      await refused(error);
    }
    this.element.inert = false;
    this.show();
    if (key) focusKey(this.element, key);
  }

  /** Runs now, and after each change to the problem. @param {() => void} follower */
  follow(follower) {
    this.#followers.push(follower);
    follower();
  }

  /** Keeps a box that is not being typed in showing what the problem has. @param {Box} box @param {() => string} shown */
  bind(box, shown) {
    this.follow(() => {
      if (document.activeElement !== box && box.value !== shown()) box.value = shown();
    });
    return box;
  }

  /** Says where in the file an element's value is, so that an error there is shown at it. @template {HTMLElement} T @param {T} element @param {Path} place */
  placed(element, place) {
    element.dataset.place = JSON.stringify(place);
    return element;
  }

  /** @param {string} label @param {Path} place @param {HTMLElement} control @param {Child} [help] */
  field(label, place, control, help) {
    control.dataset.key ??= String(place);
    const element = this.placed(field(label, control, help), place);
    element.classList.toggle("shared", this.tier !== undefined && place[0] !== "tiers");
    return element;
  }

  /** A box for one value, as the file has it. @param {Path} place @param {Record<string, string | number>} [attributes] */
  box(place, attributes = {}, isKept = false) {
    const shown = () => flowText(valueAt(this.draft.tree, place) ?? "");
    const box = h(shown().trim().includes("\n") ? "textarea" : "input", {
      spellcheck: "false",
      autocomplete: "off",
      ...attributes,
    });
    box.addEventListener("input", () => {
      const value = box.value.trim();
      this.change((tiered) => (isKept ? tiered.put(place, value) : tiered.set(place, value)), box);
    });
    return this.bind(box, shown);
  }

  /** A field for one key of the problem or a part. @param {Path} path @param {Child} [help] @param {Record<string, string>} [attributes] */
  line(path, help, attributes) {
    const place = this.tiered.placeOf(path);
    return this.field(LABELS[/** @type {keyof LABELS} */ (path.at(-1))], place, this.box(place, attributes), help);
  }

  /**
   * A box for a text that is printed. `source` gives what it holds as the file has that.
   * @param {Path} place
   * @param {boolean} [isKept] Its key stays when it is emptied.
   */
  prose(place, isKept = false) {
    const stored = () => String(valueAt(this.draft.tree, place) ?? "").trimEnd();
    const isRaw = asTyped(stored(), this.names) === null;
    const area = h("textarea", { rows: 2, class: "grows" });
    const source = () => (isRaw ? area.value.trim() : sourceOf(area.value.trim(), this.names));
    area.addEventListener("input", () => {
      const value = source();
      this.change((tiered) => (isKept ? tiered.put(place, value) : tiered.set(place, value)), area);
    });
    this.bind(area, () => (isRaw ? null : asTyped(stored(), this.names)) ?? stored());
    return { area, source };
  }

  /** The place of the conditions that the form adds by itself. */
  get conditions() {
    return this.tiered.placesOf(["require"]).slice(-1)[0];
  }

  /** Whether the problem has all of some conditions. @param {string[]} conditions */
  requires(conditions) {
    return conditions.length > 0 && conditions.every((condition) => listOf(this.problem.require).includes(condition));
  }

  /** @param {string[]} old @param {string[]} wanted @returns {Change} */
  replacingConditions(old, wanted) {
    return (tiered) => {
      const place = this.conditions;
      const had = listOf(valueAt(tiered.tree, place));
      const now = [...new Set([...had.filter((own) => !old.includes(own) || wanted.includes(own)), ...wanted])];
      return String(now) === String(had) ? [] : tiered.set(place, now);
    };
  }
}

/** A list on one line, as an expression has it. @param {Tree} value @returns {string} */
export function flowText(value) {
  return Array.isArray(value) ? `[${value.map(flowText).join(", ")}]` : String(value);
}
