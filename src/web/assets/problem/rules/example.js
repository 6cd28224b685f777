// What a question says about its own numbers: which they are, any sum that it sets, and how they stand to each other.

import { gcd } from "./formulas.js";
import { calculation } from "./notation.js";
import { mathsIn } from "./prose.js";
import { spotsIn } from "./spots.js";
import { tokens } from "./tokens.js";

/** @import {Example} from "./results.js" */
/** @import {Vocabulary} from "./tokens.js" */
/** @import {Given, Working} from "./workings.js" */

/** Its numbers, whether they vary or not. @param {string} question @param {Example} example @param {Vocabulary} known @returns {Given[]} */
export function givensIn(question, example, known) {
  const spots = spotsIn(question).filter(({ kind, start }) => kind !== "person" && question[start - 1] !== "^");
  const all = spots.map(({ kind, value }) => {
    const isPercent = known.percents.includes(value);
    const number = Number(kind === "varied" ? example[value] : value);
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

/** With each tag as the name that it prints. @param {string} text */
function untagged(text) {
  return text.replace(/\{\{ (\w+)(?: \|[^{}]*)? \}\}/g, "$1").replaceAll("{,}", "");
}

/** What may follow a sum and leave it the whole question. */
const DIRECTIONS =
  /^\s*[.?]?(\s*(give|write|leave|round|show|simplify) (all )?your (answer|work)(?!.*(remainder|percent))[^?]*)?$/i;

/** The sum that a question such as "Work out 2/3 + 1/4" sets, as working. @param {string} question @param {Vocabulary} known */
export function sumIn(question, known) {
  const maths = mathsIn(question);
  const [before, after] = question.split(maths[0] ?? "\0");
  const isAllOfIt = /^\s*((work out|evaluate|calculate|compute|simplify|what is|find( the value of)?):?\s*)?$/i.test(
    before,
  );
  if (maths.length !== 1 || !isAllOfIt || !DIRECTIONS.test(after)) return null;
  const typed = untagged(maths[0].replace(/^\$+|\$+$/g, ""))
    .replace(/(\w+) ?\\frac\{ ?(\w+) ?\}\{ ?(\w+) ?\}/g, (all, whole, top, bottom) =>
      /^(times|div|cdot)$/.test(whole) ? all : `(${whole} + ${top} ÷ ${bottom})`,
    )
    .replace(/\\frac\{ ?(\w+) ?\}\{ ?(\w+) ?\}/g, "($1 ÷ $2)")
    .replace(/\\times|\\cdot/g, "×")
    .replaceAll("\\div", "÷")
    .replaceAll("\\sqrt", "√")
    .replaceAll("-", "−")
    .replace(/\{ ?/g, "(")
    .replace(/ ?\}/g, ")");
  const all = tokens(typed, known);
  return all.some(({ kind }) => kind === "word") || calculation(all) === null ? null : typed;
}

/** @typedef {{text: string, sign: number, hasLetter: boolean}} Term */

/** The terms of a side such as `5x - 3`, unless it has anything else. @param {string} side @returns {Term[] | null} */
function termsOf(side) {
  const found = [...side.matchAll(/ *([-+]|^) *(?=[\w{])(?:\{\{ (\w+) \}\}|([\d.]+))?([a-z])? */gy)];
  if (found.map(([term]) => term).join("") !== side) return null;
  return found.map(([, sign, name, number, letter]) => ({
    text: name ?? number ?? "1",
    sign: sign === "-" ? -1 : 1,
    hasLetter: letter !== undefined,
  }));
}

/** @param {Term[]} terms */
function added(terms) {
  const signed = terms.toSorted((a, b) => b.sign - a.sign).map(({ text, sign }) => `${sign < 0 ? "−" : "+"} ${text}`);
  const text = signed.join(" ").replace(/^\+ |(?<=^−) /, "");
  return terms.length > 1 ? `(${text})` : text;
}

/**
 * The working for the root of a question's only equation, if that is linear, has no brackets, and has this root.
 * @param {string} question @param {Example} example @param {number} root
 * @returns {Working | null}
 */
export function rootIn(question, example, root) {
  const equations = mathsIn(question).filter((maths) => maths.includes("="));
  const [left, right] = equations.length === 1 ? equations[0].replaceAll("$", "").split("=").map(termsOf) : [];
  if (!left || !right) return null;
  const moved = (/** @type {Term[]} */ terms) => terms.map((term) => ({ ...term, sign: -term.sign }));
  const top = [...right, ...moved(left)].filter(({ hasLetter }) => !hasLetter);
  const bottom = [...left, ...moved(right)].filter(({ hasLetter }) => hasLetter);
  const valueOf = (/** @type {Term[]} */ terms) =>
    terms.reduce((sum, { text, sign }) => sum + sign * Number(example[text] ?? text), 0);
  if (bottom.length < 2 || !(Math.abs(valueOf(top) / valueOf(bottom) - root) < 1e-9)) return null;
  const conditions = [`${added(bottom).slice(1, -1).replaceAll("−", "-")} != 0`];
  return { text: `${added(top)} ÷ ${added(bottom)}`, isRounded: false, conditions };
}

const COMPARING =
  /\b(larger?|largest|smalle(r|st)|bigge(r|st)|greate(r|st)|long(er|est)?|shorte(r|st)|more|less|fewer|older|younger)\b/i;

/**
 * Conditions that keep draws like the example. A fraction or a ratio keeps its order and whether it is
 * reduced. Where the question compares things, its numbers keep their order.
 * @param {string} question @param {Example} example
 */
export function likeness(question, example) {
  const valueOf = (/** @type {string} */ text) => Number(example[text] ?? text);
  const order = (/** @type {string} */ a, /** @type {string} */ b) =>
    valueOf(a) < valueOf(b) ? [`${a} < ${b}`] : valueOf(a) > valueOf(b) ? [`${a} > ${b}`] : [];
  const reducing = (/** @type {string} */ a, /** @type {string} */ b) => {
    const common = gcd(valueOf(a), valueOf(b));
    return Number.isNaN(common) || [a, b].includes("1") ? [] : [`gcd(${a}, ${b}) ${common === 1 ? "==" : ">"} 1`];
  };
  const plain = untagged(question);
  const shapes = [/\\frac\{ ?(\w+) ?\}\{ ?(\w+) ?\}/g, ...(/ratio/i.test(plain) ? [/(\w+) ?: ?(\w+)/g] : [])];
  const pairs = shapes
    .flatMap((shape) => [...plain.matchAll(shape)])
    .filter(([, a, b]) => a in example || b in example);
  const numbers = [...new Set(spotsIn(question).map(({ value }) => value))].filter(
    (name) => name in example && Number.isFinite(valueOf(name)),
  );
  const compared = COMPARING.test(plain) ? numbers.toSorted((a, b) => valueOf(a) - valueOf(b)) : [];
  const isClose = (/** @type {string} */ a, /** @type {string} */ b) => valueOf(b) <= Math.max(9, 3 * valueOf(a));
  const neighbours = compared.slice(1).map((name, at) => [compared[at], name]);
  const isInAPair = (/** @type {string[]} */ both) => pairs.some((pair) => both.every((name) => pair.includes(name)));
  return [
    ...pairs.flatMap(([, a, b]) => [...order(a, b), ...reducing(a, b)]),
    ...neighbours.filter(([a, b]) => isClose(a, b) && !isInAPair([a, b])).flatMap(([a, b]) => order(a, b)),
  ];
}
