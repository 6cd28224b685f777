// Guesses how a result was worked out from some numbers. It only proposes: a teacher chooses, and the
// keys are then worked out exactly.

import { FORMULAS, LIST_FORMULAS } from "./formulas.js";

/** @typedef {{text: string, value: number, isVaried: boolean}} Given A number of the question, or its name. */
/** @typedef {{text: string, isRounded: boolean, conditions: string[]}} Working */

/**
 * @typedef {object} Way
 * @property {string} text
 * @property {number} rank How tightly its last operation binds: 0 for a sum, 1 for a product, 2 for neither.
 * @property {number} value
 * @property {number} other Its value at other numbers, which tells it from other ways.
 * @property {number} used A bit for each given that it has.
 * @property {string} [condition]
 * @property {boolean} [isCued] The question's words call for it.
 */

/** Every way to combine so many is tried. */
const MOST_COMBINED = 5;
const MOST_GIVENS = 12;
/** More ways than this give a result by chance, and then none is worth offering. */
const MOST_WAYS = 3;

/** @param {Way} way @param {number} rank */
function within(way, rank) {
  return way.rank < rank ? `(${way.text})` : way.text;
}

/** @param {Way[]} ways */
function usedBy(ways) {
  return ways.reduce((used, way) => used | way.used, 0);
}

/** @param {Way} a @param {Way} b @returns {Way[]} */
function combined(a, b) {
  /** @type {[string, number, (x: number, y: number) => number][]} */
  const operations = [
    [`${a.text} + ${b.text}`, 0, (x, y) => x + y],
    [`${a.text} − ${within(b, 1)}`, 0, (x, y) => x - y],
    [`${within(a, 1)} × ${within(b, 1)}`, 1, (x, y) => x * y],
    [`${within(a, 1)} ÷ ${within(b, 2)}`, 1, (x, y) => x / y],
  ];
  const used = a.used | b.used;
  return operations.map(([text, rank, of]) => ({
    text,
    rank,
    value: of(a.value, b.value),
    other: of(a.other, b.other),
    used,
  }));
}

/** Without those that always give the same as an earlier one. @param {Way[]} ways */
function distinct(ways) {
  const seen = new Set();
  const isNew = (/** @type {string} */ key) => !seen.has(key) && seen.add(key);
  return ways.filter(({ value, other }) => Number.isFinite(value) && isNew(other.toPrecision(10)));
}

/** Every way to combine some of the numbers, each once. @param {Way[]} atoms */
function byArithmetic(atoms) {
  /** @type {Way[][]} By the atoms that they use. */
  const bySet = [[]];
  for (let set = 1; set < 1 << atoms.length; set++) {
    const splits = [...bySet.keys()].filter((left) => left > 0 && (left & set) === left);
    const pairs = splits.flatMap((left) =>
      bySet[left].flatMap((a) => bySet[set - left].flatMap((b) => combined(a, b))),
    );
    bySet.push(distinct([...atoms.filter((_, at) => 1 << at === set), ...pairs]));
  }
  return bySet.flat();
}

/** @param {Way[]} atoms @param {string} question @returns {Way[]} */
function byFormula(atoms, question) {
  const triples = atoms.flatMap((x) => atoms.flatMap((y) => atoms.map((z) => [x, y, z])));
  return FORMULAS.filter(({ cue }) => cue?.test(question) ?? true).flatMap(({ pattern, of, cue, condition }) =>
    triples.flatMap(([x, y, z]) => {
      const own = [x, y, z].filter((_, at) => pattern.includes("XYZ"[at]));
      if (new Set(own).size < own.length) return [];
      const filled = (/** @type {string} */ text) => text.replace(/[XYZ]/g, (slot) => own["XYZ".indexOf(slot)].text);
      return {
        text: filled(pattern),
        rank: 0,
        value: of(x.value, y.value, z.value),
        other: of(x.other, y.other, z.other),
        used: usedBy(own),
        condition: condition && filled(condition),
        isCued: cue !== undefined,
      };
    }),
  );
}

/** @param {Way[]} atoms @param {string} question @returns {Way[]} */
function byListFormula(atoms, question) {
  const texts = atoms.map(({ text }) => text);
  return LIST_FORMULAS.filter(({ cue }) => atoms.length > 1 && cue.test(question)).map(({ text, of, condition }) => ({
    text: text(texts),
    rank: 0,
    value: of(atoms.map(({ value }) => value)),
    other: of(atoms.map(({ other }) => other)),
    used: usedBy(atoms),
    condition: condition?.(texts),
    isCued: true,
  }));
}

/** The arithmetic on the latest numbers. That on five takes a moment. @type {{of: string, ways: Way[]}} */
let latest = { of: "", ways: [] };

/** @param {Given[]} givens @param {string} question */
function allWays(givens, question) {
  // A whole number stays whole, so that it can have factors.
  const other = (/** @type {number} */ value, /** @type {number} */ at) =>
    value + 6 * Math.round(1e4 + 9e3 * Math.sin(at + 1));
  const atoms = givens.map(({ text, value }, at) => ({ text, rank: 2, value, other: other(value, at), used: 1 << at }));
  const variedFirst = [true, false].flatMap((is) => atoms.filter((_, at) => givens[at].isVaried === is));
  const few = variedFirst.slice(0, MOST_COMBINED);
  if (latest.of !== JSON.stringify(few)) latest = { of: JSON.stringify(few), ways: byArithmetic(few) };
  const varied = usedBy(atoms.filter((_, at) => givens[at].isVaried));
  const ways = [...byListFormula(atoms, question), ...byFormula(few, question), ...latest.ways];
  return ways.filter((way) => way.used & varied);
}

/** @param {Way} way */
function countUsed(way) {
  return way.used.toString(2).replaceAll("0", "").length;
}

/**
 * Of some ways that all give a result, those that are unlikely to do so by chance.
 * @param {Way[]} ways @param {Given[]} givens @param {boolean} isAll
 */
function likeliest(ways, givens, isAll) {
  const areFew = givens.length <= 3;
  const leavesOut = (/** @type {Way} */ way) => givens.some(({ isVaried }, at) => isVaried && !(way.used & (1 << at)));
  const cued = ways.filter((way) => way.isCued);
  const whole = ways.filter((way) => countUsed(way) === givens.length);
  const short = ways.filter((way) => (countUsed(way) <= 2 || areFew) && !(isAll && leavesOut(way)));
  const byLength = (/** @type {Way[]} */ some) => some.toSorted((a, b) => a.text.length - b.text.length);
  const believed = (/** @type {Way[]} */ some) => (some.length <= MOST_WAYS ? byLength(some) : []);
  if (cued.length > 0) return [...believed(cued), ...believed(whole.filter((way) => areFew && !way.isCued))];
  return [...new Set((isAll ? [whole, short] : [short, whole]).flatMap(believed))];
}

/**
 * The likeliest ways in which a result was worked out from a question's numbers.
 * @param {{text: string, value: number}} result
 * @param {Given[]} givens
 * @param {string} question
 * @param {boolean} [isAll] The result is all that the question asks for, so it should take each number that varies.
 * @returns {Working[]}
 */
export function workings(result, givens, question, isAll = false) {
  const ways = allWays(givens.slice(0, MOST_GIVENS), question);
  const places = /\.(\d+)$/.exec(result.text)?.[1].length ?? 0;
  const within = (/** @type {number} */ margin) => ways.filter((way) => Math.abs(way.value - result.value) <= margin);
  const exact = within(1e-9 * Math.abs(result.value));
  const isRounded = exact.length === 0 && (places > 0 || /nearest|round/i.test(question));
  const found = likeliest(distinct(isRounded ? within(0.5 / 10 ** places) : exact), givens, isAll);
  return found.map(({ text, condition }) => ({ text, isRounded, conditions: condition ? [condition] : [] }));
}
