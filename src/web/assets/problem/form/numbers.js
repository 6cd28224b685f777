// The rows of a problem's numbers, and of the steps that are worked out from them.

import { LABELS } from "../../controls.js";
import { button, fill, h, once, select } from "../../dom.js";
import { isMap, valueAt } from "../../draft.js";
import { moneyFilter, read, tag } from "../rules/notation.js";
import { isList, listed, poolOf, rangeOf } from "../rules/pools.js";
import { currencyOf, renaming, reprinting } from "../rules/rewrite.js";
import { freshName } from "../rules/spots.js";
import { anyValue } from "./rest.js";

/** @import {Path, Tree} from "../../draft.js" */
/** @import {Change, Editing} from "./editing.js" */

const CURRENCIES = ["$", "£", "€"];
const KINDS = [
  ["whole", "Whole number"],
  ["decimal", "Decimal"],
  ...CURRENCIES.map((symbol) => [symbol, `Money in ${symbol}`]),
  ["list", "One of a list"],
  ["person", "Person"],
  ["step", "Worked out"],
  ["other", "Other"],
];
const RESERVED = /^(and|or|not|if|else|for|in|true|false|is|answer|given|names)$/;

/** @param {Editing} editing @param {string} name @param {Tree} pool */
function kindOf(editing, name, pool) {
  const range = rangeOf(pool);
  if (range) return currencyOf(editing.draft.tree, name) || (range.step.includes(".") ? "decimal" : "whole");
  return pool === "names" ? "person" : isList(pool) ? "list" : "other";
}

/** A pool of another kind, over much the same values. @param {string} kind @param {Tree} pool @returns {Tree} */
function poolAs(kind, pool) {
  const range = rangeOf(pool);
  const [from, to] = [Number(range?.from) || 2, Number(range?.to) || 9].map(Math.round);
  if (kind === "whole") return poolOf({ from: String(from), to: String(to), step: "1" });
  if (kind === "decimal") return poolOf({ from: from.toFixed(1), to: to.toFixed(1), step: "0.1" });
  if (CURRENCIES.includes(kind))
    return range?.step.includes(".") ? pool : poolOf({ from: from.toFixed(2), to: to.toFixed(2), step: "0.25" });
  if (kind === "list") return range ? [range.from, range.to] : ["2", "5", "10"];
  return kind === "person" ? "names" : typeof pool === "string" && pool !== "names" ? pool : "primes(30)";
}

/** One named value. Its name may change while its controls stay. */
class Row {
  flaw = h("p", { class: "help alarming optional", role: "alert" });

  /** @param {Editing} editing @param {"params" | "let"} under @param {string} name @param {string} called Such as "number 1". */
  constructor(editing, under, name, called) {
    this.editing = editing;
    this.under = under;
    this.name = name;
    this.called = called;
    this.owner = editing.tiered.placeOf([under, name]).slice(0, -1);
  }

  /** @returns {Path} */
  get place() {
    return [...this.owner, this.name];
  }

  get value() {
    return valueAt(this.editing.draft.tree, this.place);
  }

  /** Says that a box holds what cannot be saved, or that it does no longer. @param {HTMLInputElement} box @param {string} why */
  #refuse(box, why) {
    this.flaw.textContent = why;
    box.setAttribute("aria-invalid", String(why !== ""));
    this.editing.draft.setUnfinished(box, why ? () => {} : null);
  }

  /** @param {Tree} value @param {object} control */
  #put(value, control) {
    const { place } = this;
    this.editing.change((tiered) => tiered.put(place, value), control);
  }

  /** @param {string} label @param {string} value @param {(box: HTMLInputElement) => void} take */
  #box(label, value, take) {
    const attributes = { "aria-label": `${label} of ${this.called}`, spellcheck: "false", autocomplete: "off" };
    /** @type {HTMLInputElement} */
    const box = h("input", { value, "data-key": `${label} ${this.name}`, oninput: () => take(box), ...attributes });
    return box;
  }

  /** Why a name will not do. @param {string} name */
  #nameFlaw(name) {
    const { tree } = this.editing.draft;
    const owners = [tree, ...Object.values(tree.tiers ?? {})];
    if (name === this.name) return "";
    if (owners.some((own) => own.params?.[name] !== undefined || own.let?.[name] !== undefined))
      return `${name} is named twice. Give each its own name.`;
    if (RESERVED.test(name)) return `${name} has a meaning of its own. Choose another name.`;
    return /^[A-Za-z]\w*$/.test(name) ? "" : "A name is a letter or one word, such as price.";
  }

  /** @param {HTMLElement} row */
  #nameBox(row) {
    const { editing } = this;
    const finish = () => {
      const from = this.name;
      const to = box.value.trim();
      this.#refuse(box, this.#nameFlaw(to));
      if (this.#nameFlaw(to) || to === from) return;
      this.name = to;
      editing.placed(row, this.place);
      if (from in editing.example) editing.example[to] = editing.example[from];
      delete editing.example[from];
      editing.change(({ tree }) => renaming(tree, from, to));
    };
    const box = this.#box("Name", this.name, () => editing.draft.setUnfinished(box, finish));
    box.addEventListener("blur", finish);
    box.addEventListener("change", finish);
    box.classList.add("code");
    // A function's name has its arguments in it.
    box.readOnly = this.name.includes("(");
    return box;
  }

  #rangeBoxes() {
    const range = rangeOf(this.value) ?? { from: "", to: "", step: "" };
    const box = (
      /** @type {"from" | "to" | "step"} */ key,
      /** @type {string} */ label,
      /** @type {string} */ words,
    ) => {
      const input = this.#box(label, range[key], (own) => ((range[key] = own.value), this.#put(poolOf(range), own)));
      return h(
        "label",
        "worded",
        h("span", "help", words),
        this.editing.bind(input, () => rangeOf(this.value)?.[key] ?? input.value),
      );
    };
    return [box("from", "Least", "from"), box("to", "Greatest", "to"), box("step", "Step", "in steps of")];
  }

  #listBox() {
    return this.#box("Values", this.value.join(", "), (box) => {
      const values = listed(box.value);
      this.#refuse(
        box,
        values ? "" : "Put a comma and a space between values, as in 1,000, 2,500. Decimals take a point.",
      );
      if (values) this.#put(values, box);
    });
  }

  /** @param {string} label @param {(typed: string) => string} [meant] */
  #codeBox(label, meant = (typed) => typed) {
    if (typeof this.value !== "string") return anyValue(this.editing, this.place, `${label} of ${this.called}`);
    const box = this.#box(label, this.value, (own) => this.#put(meant(own.value.trim()), own));
    box.classList.add("code");
    return this.editing.bind(box, () => (typeof this.value === "string" ? this.value.trim() : box.value));
  }

  /** @param {string} kind */
  #changeKind(kind) {
    const { editing, name, place, value } = this;
    const wasMoney = currencyOf(editing.draft.tree, name) !== "";
    const isMoney = CURRENCIES.includes(kind);
    /** @type {Change[]} */
    const asStep = [
      (tiered) => tiered.remove(place),
      (tiered) => tiered.put([...this.owner.slice(0, -1), "let", name], editing.example[name] ?? "1"),
    ];
    if (kind === "step") return editing.rearrange(asStep, `Calculation ${name}`);
    const isReprinted = isMoney || (wasMoney && kind !== "list");
    /** @type {Change} */
    const reprint = ({ tree }) =>
      isReprinted ? reprinting(tree, name, tag(name, isMoney ? moneyFilter(kind) : "")) : [];
    return editing.rearrange([(tiered) => tiered.put(place, poolAs(kind, value)), reprint], `Kind ${name}`);
  }

  #poolControls() {
    const kind = kindOf(this.editing, this.name, this.value);
    const attributes = { "aria-label": `Kind of ${this.called}`, "data-key": `Kind ${this.name}` };
    const chooser = select(KINDS, kind, (chosen) => this.#changeKind(chosen), attributes);
    if (kind === "person") return [chooser, h("span", "help", `{{ ${this.name}.they }} prints he or she`)];
    return [
      chooser,
      ...(kind === "list" ? [this.#listBox()] : kind === "other" ? [this.#codeBox("Range")] : this.#rangeBoxes()),
    ];
  }

  get element() {
    const { editing } = this;
    const row = editing.placed(h("div", "stack tight"), this.place);
    const remove = () => editing.rearrange([(tiered) => tiered.remove(this.place)], `add ${this.under}`);
    const calculated = (/** @type {string} */ typed) => {
      const { under, text, unit } = read(typed, editing.vocabulary);
      return under === "answer" && unit === "" ? text : typed;
    };
    const controls = this.under === "params" ? this.#poolControls() : [this.#codeBox("Calculation", calculated)];
    const cross = button("✕", once(remove), { class: "icon", "aria-label": `Remove ${this.called}` });
    fill(row, h("div", "named-row", this.#nameBox(row), h("div", "settings", controls), cross), this.flaw);
    return row;
  }
}

/** @param {Editing} editing @param {"params" | "let"} under @param {string} noun @param {string} help @param {() => [string, string]} fresh A new row's name and value. */
function rows(editing, under, noun, help, fresh) {
  const names = Object.keys(isMap(editing.problem[under]) ? editing.problem[under] : {});
  const add = () => {
    const [name, value] = fresh();
    return editing.rearrange([(tiered) => tiered.put(tiered.placeOf([under, name]), value)], `Name ${name}`);
  };
  return h(
    "fieldset",
    {},
    h("legend", {}, LABELS[under]),
    h("p", "help", help),
    names.map((name, at) => new Row(editing, under, name, `${noun} ${at + 1}`).element),
    h("div", {}, button(`Add a ${noun}`, once(add), { class: "link", "data-key": `add ${under}` })),
  );
}

/** @param {Editing} editing */
export function numberRows(editing) {
  const help = "Each paper draws its own. A range may use a number above it, as in from a + 1.";
  return rows(editing, "params", "number", help, () => [
    freshName([...editing.names, ...editing.vocabulary.letters]),
    "2..9",
  ]);
}

/** @param {Editing} editing */
export function stepRows(editing) {
  const help = "Values worked out from the numbers, to use in the question or the answer.";
  return rows(editing, "let", "step", help, () => [
    freshName(editing.names, ["total", "step"]),
    editing.names[0] ?? "1",
  ]);
}
