// Says when an answer would not follow its question's numbers, and offers ways to work it out.

import { button, fill, h, once } from "../../dom.js";
import { givensIn, rootIn, sumIn } from "../rules/example.js";
import { calculation } from "../rules/notation.js";
import { poolOf, rangeAround } from "../rules/pools.js";
import { results } from "../rules/results.js";
import { freshName } from "../rules/spots.js";
import { tokens } from "../rules/tokens.js";
import { workings } from "../rules/workings.js";

/** @import {Path} from "../../draft.js" */
/** @import {Result} from "../rules/results.js" */
/** @import {Working} from "../rules/workings.js" */
/** @import {Change, Editing} from "./editing.js" */

/**
 * @typedef {object} Doubted An answer or a choice.
 * @property {string} called Such as "the answer".
 * @property {() => string} typed
 * @property {() => boolean} isKey
 * @property {(typed: string, chosen?: {result: Result, working: Working}) => Change[]} take
 */

export class Doubt {
  element = h("div", "message warning doubt stack tight optional");
  /** What the words on show are about. */
  #shown = "";

  /** @param {Editing} editing @param {Path} part @param {Doubted} doubted */
  constructor(editing, part, doubted) {
    this.editing = editing;
    this.part = part;
    this.doubted = doubted;
    editing.doubters.push(() => this.#unfollowed.map((result) => this.#stays(result)));
  }

  /** All that a student reads up to its part. */
  get #question() {
    const { editing, part } = this;
    const index = (/** @type {Path} */ path) => editing.parts.findIndex((other) => other[1] === path[1]);
    const own = editing.questions.filter(({ path }) => path[0] === "statement" || index(path) <= index(part));
    return own.map(({ text }) => text).join("\n");
  }

  /** The names of the numbers that are drawn. */
  get #drawn() {
    const { params } = this.editing.problem;
    return Object.keys(params ?? {}).filter((name) => params[name] !== "names");
  }

  /** @param {Result} result */
  #name(result) {
    return `${this.part} ${this.doubted.called} ${result.text}`;
  }

  /** What would be the same on every paper, though the question is not. @returns {Result[]} */
  get #unfollowed() {
    const { editing, doubted } = this;
    const { vocabulary } = editing;
    const typed = doubted.typed().trim();
    const isFromAnExample = Object.keys(editing.example).length > 0;
    const hasNames =
      /[{'"[]/.test(typed) || tokens(typed, vocabulary).some(({ kind, text }) => kind === "name" && text !== "pi");
    if (this.#drawn.length === 0 || editing.tier || (hasNames && !isFromAnExample)) return [];
    const found = results(typed, vocabulary);
    const isWords = found.length === 0 && !hasNames && typed !== "" && isFromAnExample && doubted.isKey();
    const all = isWords
      ? [{ text: `“${typed}”`, value: NaN, replaced: (/** @type {string} */ working) => working }]
      : found;
    return all.filter((result) => !editing.meantToStay.has(this.#name(result)));
  }

  /** @param {Result} result */
  #stays(result) {
    return `The ${result.text} in ${this.doubted.called} would be the same on every paper, though the question’s numbers vary.`;
  }

  /** @param {Result} result @returns {Working[]} */
  #workings(result) {
    const { example, vocabulary } = this.editing;
    const isAlone = results(this.doubted.typed(), vocabulary).length === 1 && this.doubted.isKey();
    const sum = isAlone && sumIn(this.#question, vocabulary);
    if (sum) return [{ text: sum, isRounded: false, conditions: [] }];
    const root = rootIn(this.#question, example, result.value);
    if (root) return [root];
    const givens = givensIn(this.#question, example, vocabulary);
    return workings(result, givens, this.#question, isAlone && this.editing.parts.length === 1);
  }

  /** The answer's numbers are drawn, and the question's are worked out from them, as in factoring. @param {Result[]} all */
  #backwards(all) {
    const { editing, doubted } = this;
    const areWhole = all.length > 1 && all.every(({ value }) => Number.isInteger(value));
    const isAlgebra = tokens(doubted.typed(), editing.vocabulary).some(({ kind }) => kind === "letter");
    if (!areWhole || !isAlgebra || !this.#drawn.every((name) => name in editing.example)) return null;
    const taken = [...editing.names, ...editing.vocabulary.letters];
    const names = all.map(() => taken[taken.push(freshName(taken, [..."pqrst"])) - 1]);
    const givens = all.map(({ value }, at) => ({ text: names[at], value, isVaried: true }));
    const stepOf = (/** @type {string} */ name) => {
      const text = editing.example[name];
      return { name, text: workings({ text, value: Number(text) }, givens, "")[0]?.text };
    };
    const steps = this.#drawn.map(stepOf);
    const known = { ...editing.vocabulary, names };
    const typed = names.reduce((so, name) => results(so, known)[0]?.replaced(name) ?? "", doubted.typed());
    if (typed === "" || steps.some(({ text }) => !text)) return null;
    /** @type {Change[]} */
    const changes = [
      ...givens.map(
        ({ text, value }) =>
          /** @type {Change} */ ((tiered) => tiered.put(["params", text], poolOf(rangeAround(String(value), false)))),
      ),
      ...steps.flatMap(
        ({ name, text }) =>
          /** @type {Change[]} */ ([
            (tiered) => tiered.remove(["params", name]),
            (tiered) => tiered.put(["let", name], calculation(tokens(text, known))),
          ]),
      ),
      editing.replacingConditions(
        [],
        steps
          .filter(({ text }) => /[−÷]/.test(text))
          .flatMap(({ name, text }) => (text.includes("÷") ? `is_integer(${name})` : `${name} > 0`)),
      ),
    ];
    const take = () => {
      givens.forEach(({ text, value }) => (editing.example[text] = String(value)));
      return editing.rearrange([...changes, ...doubted.take(typed)]);
    };
    const words = `${typed}, with ${steps.map(({ name, text }) => `${name} = ${text}`).join(" and ")}`;
    return h("div", "row tight", "Shall it work backwards from", button(words, once(take), { class: "button small" }));
  }

  /** @param {Result[]} all */
  #content(all) {
    const { editing, doubted } = this;
    const [result] = all;
    const offer = (/** @type {Working} */ working) => {
      const conditions = editing.replacingConditions([], working.conditions);
      const take = () =>
        editing.rearrange([conditions, ...doubted.take(result.replaced(working.text), { result, working })]);
      return button(working.text, once(take), { class: "button small" });
    };
    const offers = this.#workings(result).map(offer);
    const backwards = this.#backwards(all);
    const stay = () => (editing.meantToStay.add(this.#name(result)), this.show());
    const advice = `${offers.length > 0 || backwards ? "If not" : "In its place"}, type how it is worked out from ${this.#drawn.join(", ")}. `;
    return [
      h("p", {}, this.#stays(result)),
      offers.length > 0 && h("div", "row tight", "Is it worked out as", offers),
      backwards,
      h("p", "help", advice, button("It is meant to stay", stay, { class: "link" })),
    ];
  }

  show() {
    const all = this.#unfollowed;
    const about = JSON.stringify([this.doubted.typed(), this.doubted.isKey(), all[0]?.text, this.#question]);
    if (about === this.#shown) return;
    this.#shown = about;
    fill(this.element, all.length > 0 && this.#content(all));
    this.editing.element.dispatchEvent(new Event("doubt"));
  }
}
