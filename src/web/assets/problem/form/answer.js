// The box for an answer that is worked out, and what it says when the key would not follow the numbers.

import { LABELS } from "../../controls.js";
import { button, checkbox, fill, h, once } from "../../dom.js";
import { valueAt } from "../../draft.js";
import { keyAsTyped, read } from "../rules/notation.js";
import { spotsIn } from "../rules/spots.js";
import { tokens } from "../rules/tokens.js";
import { linked, results, workings } from "../rules/workings.js";
import { flowText } from "./editing.js";
import { rounding } from "./rounding.js";

/** @import {Path, Tree} from "../../draft.js" */
/** @import {Read} from "../rules/notation.js" */
/** @import {Example, Given, Result} from "../rules/workings.js" */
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

/** The numbers of the example, whether they vary or not. @param {Editing} editing @param {Path} part @returns {Given[]} */
function givens(editing, part) {
  const { percents } = editing.vocabulary;
  const own = editing.questions.filter(
    ({ path }) =>
      path[0] === "statement" ||
      editing.parts.findIndex((other) => other[1] === path[1]) <=
        editing.parts.findIndex((other) => other[1] === part[1]),
  );
  const spots = own.flatMap(({ text }) =>
    spotsIn(text).filter(({ kind, start }) => kind !== "person" && text[start - 1] !== "^"),
  );
  const all = spots.map(({ kind, value }) => {
    const isPercent = percents.includes(value);
    const number = Number(kind === "varied" ? editing.example[value] : value);
    const text = value.startsWith("-") ? `(${value})` : value;
    return {
      text: isPercent ? `${text}%` : text,
      value: isPercent ? number / 100 : number,
      isVaried: kind === "varied",
    };
  });
  const isRepeat = (/** @type {Given} */ given, /** @type {number} */ at) =>
    given.isVaried && all.findIndex(({ text }) => text === given.text) < at;
  return all.filter((given, at) => Number.isFinite(given.value) && !isRepeat(given, at));
}

class AnswerBox {
  box = h("input", { spellcheck: "false", autocomplete: "off" });
  reading = h("p", "help optional");
  doubt = h("div", "message warning stack tight optional");
  demands = h("div", "row optional");
  /** What the doubts and demands on show are about. */
  #shown = "";
  /** The unit that was last typed in the box. */
  #unit = "";

  /** @param {Editing} editing @param {Path} part */
  constructor(editing, part) {
    this.editing = editing;
    this.part = part;
    this.box.addEventListener("input", () => this.#take());
    this.box.addEventListener("blur", () => (this.box.value = this.#meant));
    // Until something else changes the answer, the box keeps the teacher's own way to write it.
    editing.bind(this.box, () => (this.#isStored(this.#meant) ? this.box.value : typedAnswer(editing, this.#own)));
    editing.follow(() => this.#show());
    editing.doubters.push(() => this.#unfollowed.map(({ text }) => this.#stays(text)));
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

  /** The numbers in it that would be the same on every paper, though the question's are not. @returns {Result[]} */
  get #unfollowed() {
    const { editing } = this;
    const { vocabulary, problem, example } = editing;
    const varies = Object.values(problem.params ?? {}).some((pool) => pool !== "names");
    const isFromAnExample = Object.keys(example).length > 0;
    const hasNames = /[{'"[]/.test(this.#meant) || tokens(this.#meant, vocabulary).some(({ kind }) => kind === "name");
    if (!varies || (hasNames && !isFromAnExample) || editing.tier) return [];
    return results(this.#meant, vocabulary).filter(({ text }) => !editing.meantToStay.has(`${this.part} ${text}`));
  }

  /** @param {string} number */
  #stays(number) {
    return `The ${number} in the answer would be the same on every paper, though the question’s numbers vary.`;
  }

  /** The example shows what kind of answer is wanted, so the draws keep to that. @param {Result} result @param {{text: string, isRounded: boolean}} working */
  #choose(result, { text, isRounded }) {
    const { editing, part } = this;
    const typed = result.replaced(text);
    const { calculations } = readAnswer(editing, this.#own, typed);
    const places = /\.(\d+)$/.exec(result.text)?.[1].length;
    const isMoney = /^[$£€]$/.test(this.#own.unit ?? "");
    const mayBeLong = /[÷√π]/.test(text) || (isMoney && text.includes("%"));
    const wantsWhole = Number.isInteger(result.value) && !places && /[÷%√]/.test(text);
    const wanted = [wantsWhole, result.value > 0 && text.includes("−")].flatMap((is, at) =>
      is ? calculations.map(DEMANDS[at][1]) : [],
    );
    const rounded = places && (isRounded || mayBeLong) ? rounding(editing, part, "places", String(places)) : [];
    return editing.rearrange([...answering(editing, part, typed), editing.replacingConditions([], wanted), ...rounded]);
  }

  /** @param {Result} result */
  #doubtAbout(result) {
    const { editing } = this;
    const ways = workings(result, givens(editing, this.part));
    const stay = () => (editing.meantToStay.add(`${this.part} ${result.text}`), this.#show());
    const way = (/** @type {{text: string, isRounded: boolean}} */ working) =>
      button(
        working.text,
        once(() => this.#choose(result, working)),
        { class: "button small" },
      );
    const names = editing.names.filter((name) => editing.problem.params?.[name] !== "names");
    const advice = `how it is worked out from ${names.join(", ")}`;
    return [
      h("p", {}, this.#stays(result.text)),
      ways.length > 0 && h("div", "row tight", "Is it worked out as", ways.map(way)),
      h(
        "p",
        "help",
        `${ways.length > 0 ? "If not, type" : "In its place, type"} ${advice}. `,
        button("It is meant to stay", stay, { class: "link" }),
      ),
    ];
  }

  #show() {
    const { editing } = this;
    const meant = this.#meant;
    const { calculations } = readAnswer(editing, this.#own, meant);
    const [doubtful] = this.#unfollowed;
    const ticks = DEMANDS.map(([, of]) => editing.requires(calculations.map(of)));
    this.reading.textContent = meant === this.box.value ? "" : `With your example’s numbers by their names: ${meant}`;
    const about = JSON.stringify([meant, doubtful?.text, ticks, editing.questions]);
    if (about === this.#shown) return;
    this.#shown = about;
    fill(this.doubt, doubtful && this.#doubtAbout(doubtful));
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
  return h("div", "stack tight", field, reading, doubt, demands);
}
