// The box for an answer that is worked out.

import { LABELS } from "../../controls.js";
import { checkbox, fill, h } from "../../dom.js";
import { valueAt } from "../../draft.js";
import { keyAsTyped, read } from "../rules/notation.js";
import { linked } from "../rules/results.js";
import { tokens } from "../rules/tokens.js";
import { Doubt } from "./doubt.js";
import { flowText } from "./editing.js";
import { rounding } from "./rounding.js";

/** @import {Path, Tree} from "../../draft.js" */
/** @import {Read} from "../rules/notation.js" */
/** @import {Example, Result} from "../rules/results.js" */
/** @import {Working} from "../rules/workings.js" */
/** @import {Change, Editing} from "./editing.js" */

/** @type {[string, (calculation: string) => string][]} */
const DEMANDS = [
  ["a whole number", (calculation) => `is_integer(${calculation})`],
  ["positive", (calculation) => `${calculation} > 0`],
];

/** A part's or a mistake's answer, as its box shows it. @param {Editing} editing @param {Tree} owner */
export function typedAnswer(editing, owner) {
  return owner?.key === undefined
    ? flowText(owner?.answer ?? "").trim()
    : keyAsTyped(String(owner.key).trim(), editing.vocabulary);
}

/** With `variables` or a `type`, an answer stays what its author made it. @param {Editing} editing @param {Tree} part @param {string} typed @returns {Read} */
export function readAnswer(editing, part, typed) {
  const isAuthors = part?.key === undefined && (part?.variables || part?.type === "text");
  return isAuthors
    ? { under: "answer", text: typed.trim(), unit: "", calculations: [] }
    : read(typed, editing.vocabulary);
}

/** Puts an answer under `answer` or `key`, and takes the other away. @param {Path} owner @param {Read} answer @returns {Change} */
export function puttingAnswer(owner, { under, text }) {
  return (tiered) => {
    const other = [...owner, under === "key" ? "answer" : "key"];
    const rename = { action: /** @type {const} */ ("rename"), path: other, to: under };
    if (valueAt(tiered.tree, other) === undefined) return tiered.put([...owner, under], text);
    return [...tiered.untranslating(other), rename, { action: "set", path: [...owner, under], value: text }];
  };
}

/** The changes that give a part a typed answer. Any demands on the old one pass to it. @param {Editing} editing @param {Path} part @param {string} typed @returns {Change[]} */
export function answering(editing, part, typed) {
  /** @type {Change} */
  const keepDemands = (tiered) => {
    const own = valueAt(tiered.problem, part);
    const [old, now] = [typedAnswer(editing, own), typed].map((text) => readAnswer(editing, own, text).calculations);
    const kept = DEMANDS.map(([, of]) => of).filter((of) => editing.requires(old.map(of)));
    return editing.replacingConditions(
      kept.flatMap((of) => old.map(of)),
      kept.flatMap((of) => now.map(of)),
    )(tiered);
  };
  /** @type {Change} */
  const put = (tiered) => {
    const answer = readAnswer(editing, valueAt(tiered.problem, part), typed);
    const owner = tiered.placeOf([...part, "answer"]).slice(0, -1);
    return [
      ...puttingAnswer(owner, answer)(tiered),
      ...(answer.unit ? tiered.put(tiered.placeOf([...part, "unit"]), answer.unit) : []),
    ];
  };
  return [keepDemands, put];
}

/** The changes that put new names in place of their numbers, in all the answers' working. @param {Editing} editing @param {Example} example @returns {Change[]} */
export function relinking(editing, example) {
  const isTaken = Object.values(example).some((value) => Object.values(editing.example).includes(value));
  const worked = editing.parts.filter((part) => !isTaken && !valueAt(editing.problem, part)?.choices);
  return worked.flatMap((part) => {
    const typed = typedAnswer(editing, valueAt(editing.problem, part));
    const now = typed.includes("{") ? typed : linked(typed, example, editing.vocabulary);
    return now === typed ? [] : answering(editing, part, now);
  });
}

class AnswerBox {
  box = h("input", { spellcheck: "false", autocomplete: "off" });
  reading = h("p", "help optional");
  demands = h("div", "row optional");
  /** What the demands on show are about. */
  #shown = "";
  /** The unit that was last typed in the box. */
  #unit = "";

  /** @param {Editing} editing @param {Path} part */
  constructor(editing, part) {
    this.editing = editing;
    this.part = part;
    this.doubt = new Doubt(editing, part, {
      called: "the answer",
      typed: () => this.#meant,
      isKey: () => true,
      take: (typed, chosen) => this.#taking(typed, chosen),
    });
    this.box.addEventListener("input", () => this.#take());
    this.box.addEventListener("blur", () => (this.box.value = this.#meant));
    // Until something else changes the answer, the box keeps the teacher's own way to write it.
    editing.bind(this.box, () => (this.#isStored(this.#meant) ? this.box.value : typedAnswer(editing, this.#own)));
    editing.follow(() => this.#show());
  }

  get #own() {
    return valueAt(this.editing.problem, this.part) ?? {};
  }

  /** What is typed, with names for the example's numbers unless it has names already. */
  get #meant() {
    const { example, vocabulary } = this.editing;
    const typed = this.box.value;
    const hasNames = tokens(typed, vocabulary).some(({ kind, text }) => kind === "name" && text !== "pi");
    return hasNames || typed.includes("{") ? typed : linked(typed, example, vocabulary);
  }

  /** @param {string} typed */
  #isStored(typed) {
    const { under, text } = readAnswer(this.editing, this.#own, typed);
    return this.#own[under] === text;
  }

  #take() {
    const { editing, part } = this;
    const { unit } = readAnswer(editing, this.#own, this.#meant);
    for (const change of answering(editing, part, this.#meant)) editing.change(change, this.box);
    // What looked like a unit may have been a name half typed.
    if (this.#unit && !unit) editing.change((tiered) => tiered.remove(tiered.placeOf([...part, "unit"])), this.box);
    this.#unit = unit;
    this.#show();
  }

  /** The example shows what kind of answer is wanted, so the draws keep to that. @param {string} typed @param {{result: Result, working: Working}} [chosen] */
  #taking(typed, chosen) {
    const { editing, part } = this;
    if (!chosen) return answering(editing, part, typed);
    const { result, working } = chosen;
    const { calculations } = readAnswer(editing, this.#own, typed);
    const places = /\.(\d+)$/.exec(result.text)?.[1].length ?? 0;
    const isMoney = /^[$£€]$/.test(this.#own.unit ?? "");
    const mayBeLong = /[÷√π]/.test(working.text) || (isMoney && working.text.includes("%"));
    const isRounded = working.isRounded || (places > 0 && mayBeLong);
    const isPlain = !/floor|gcd|max/.test(working.text);
    const wantsWhole = Number.isInteger(result.value) && places === 0 && !isRounded && /[÷%√]/.test(working.text);
    const wantsPositive = result.value > 0 && working.text.includes("−");
    const wanted = DEMANDS.filter((_, at) => isPlain && [wantsWhole, wantsPositive][at]).flatMap(([, of]) =>
      calculations.map(of),
    );
    return [
      ...answering(editing, part, typed),
      editing.replacingConditions([], wanted),
      ...(isRounded && !this.#own.significant ? rounding(editing, part, "places", String(places)) : []),
    ];
  }

  #show() {
    const { editing } = this;
    const meant = this.#meant;
    const { calculations } = readAnswer(editing, this.#own, meant);
    const ticks = DEMANDS.map(([, of]) => editing.requires(calculations.map(of)));
    this.reading.textContent = meant === this.box.value ? "" : `With your example’s numbers by their names: ${meant}`;
    this.doubt.show();
    const about = JSON.stringify([calculations, ticks]);
    if (about === this.#shown) return;
    this.#shown = about;
    const demand = (/** @type {typeof DEMANDS[number]} */ [words, of], /** @type {number} */ at) => {
      const conditions = calculations.map(of);
      const tick = (/** @type {boolean} */ isOn) =>
        editing.change(editing.replacingConditions(conditions, isOn ? conditions : []));
      return checkbox(words, ticks[at], tick, { "data-key": `${this.part} ${words}` });
    };
    fill(
      this.demands,
      calculations.length > 0 && [h("span", "help", "Ask only draws whose answer is"), ...DEMANDS.map(demand)],
    );
  }
}

/** @param {Editing} editing @param {Path} part */
export function answerField(editing, part) {
  const { box, reading, doubt, demands } = new AnswerBox(editing, part);
  const help =
    "Write it as a student would, with the working in place of the result: a × b cm, x = (c − b) ÷ a, or ax + ab.";
  const field = editing.field(LABELS.answer, editing.tiered.placeOf([...part, "answer"]), box, help);
  return h("div", "stack tight", field, reading, doubt.element, demands);
}
