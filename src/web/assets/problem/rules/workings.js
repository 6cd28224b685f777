// Connects an example's answer to its numbers. It only proposes: a teacher chooses, and the keys are then
// worked out exactly.

import { calculation } from "./notation.js";
import { joined, sides, tokens, trimmed } from "./tokens.js";

/** @import {Token, Vocabulary} from "./tokens.js" */

/** @typedef {Record<string, string>} Example The number that each name had in the question. */
/** @typedef {{text: string, value: number, isVaried: boolean}} Given A number of the question, or its name. */

/**
 * @typedef {object} Way
 * @property {string} text
 * @property {number} rank How tightly its last operation binds: 0 for a sum, 1 for a product, 2 for neither.
 * @property {number} value
 * @property {number} other Its value at other numbers, which tells it from other ways.
 * @property {number} used A bit for each given that it has.
 */

const MOST_GIVENS = 5;
const MOST_WAYS = 4;

/** @param {Token} token */
function size(token) {
  return Number(token.text.replaceAll(",", ""));
}

/** Whether some tokens are one number, such as `-3`, `3/4` or `2 1/2`. @param {Token[]} all */
function isOneNumber(all) {
  return /^[-−$£€ ]*[\d.,]+( \d+)?(\/\d+)?([^-−+×*÷/\d][^\d]*)?$/.test(joined(all));
}

/** @param {Token[]} all @param {number} at */
function isExponent(all, at) {
  return all[at - 1]?.text === "^";
}

/**
 * Working such as `3 × 4.50`, with names for those of the example's numbers that it has. A number on its
 * own is a result, which may equal one of them by chance.
 * @param {string} typed @param {Example} example @param {Vocabulary} known
 */
export function linked(typed, example, known) {
  const side = (/** @type {Token[]} */ all) => {
    const own = trimmed(all);
    if (isOneNumber(own) || own.some(({ kind }) => kind === "letter")) return joined(all);
    const named = (/** @type {Token} */ token, /** @type {number} */ at) => {
      if (token.kind !== "number" || isExponent(all, at)) return token.text;
      const names = Object.keys(example).filter((name) => Math.abs(Number(example[name])) === size(token));
      if (names.length !== 1) return token.text;
      const name = example[names[0]].startsWith("-") ? `(-${names[0]})` : names[0];
      return /^\w/.test(all[at + 1]?.text ?? "") ? `${name} ` : name;
    };
    return all
      .map(named)
      .join("")
      .replace(/(^|[(×*÷/+] ?)[-−]\(-(\w+)\)/g, "$1$2");
  };
  return sides(tokens(typed, known)).map(side).join("");
}

/**
 * @typedef {object} Result A number in an answer that does not follow the question's numbers.
 * @property {string} text
 * @property {number} value
 * @property {(working: string) => string} replaced The whole answer, with some working in its place.
 */

/** @param {string} typed @param {Vocabulary} known @returns {Result[]} */
export function results(typed, known) {
  const pieces = sides(tokens(typed, known));
  const isWorking = (/** @type {Token[]} */ all) =>
    all.some(({ kind }) => kind === "name") && calculation(all) !== null;
  // After `a × b =`, a number is only the example's result.
  if (typed.includes("{") || (isWorking(pieces[0]) && pieces[1]?.[0].text === "=")) return [];
  return pieces.flatMap((all, index) => {
    const [before, after] = [pieces.slice(0, index), pieces.slice(index + 1)].map((others) => joined(others.flat()));
    const whole = /([-−]?)([$£€]?)([\d.,]+(?: \d+)?(?:\/\d+)?)/.exec(joined(all));
    if (whole && isOneNumber(trimmed(all)) && !all.some(({ kind }) => ["letter", "name"].includes(kind))) {
      const [found, sign, currency, number] = whole;
      const terms = number
        .replaceAll(",", "")
        .split(" ")
        .map((term) => term.split("/").map(Number));
      const value = terms.reduce((sum, [top, bottom = 1]) => sum + top / bottom, 0) * (sign ? -1 : 1);
      const replaced = (/** @type {string} */ working) =>
        before + joined(all).replace(found, () => currency + working) + after;
      return [{ text: sign + number, value, replaced }];
    }
    if (isWorking(all)) return [];
    return all.flatMap((token, at) => {
      const isInWorking =
        /[\w)] ?[×*÷/] ?$/.test(joined(all.slice(0, at))) || /^ ?[×*÷] ?\w/.test(joined(all.slice(at + 1)));
      if (token.kind !== "number" || isExponent(all, at) || isInWorking) return [];
      const replaced = (/** @type {string} */ working) =>
        before +
        joined(all.slice(0, at)) +
        (/^\w$/.test(working) ? working : `(${working})`) +
        joined(all.slice(at + 1)) +
        after;
      return [{ text: token.text, value: size(token), replaced }];
    });
  });
}

/** @param {Way} way @param {number} rank */
function within(way, rank) {
  return way.rank < rank ? `(${way.text})` : way.text;
}

/** @param {Way} a @param {Way} b @returns {Way[]} */
function combined(a, b) {
  const way = (
    /** @type {string} */ text,
    /** @type {number} */ rank,
    /** @type {(x: number, y: number) => number} */ of,
  ) => ({
    text,
    rank,
    value: of(a.value, b.value),
    other: of(a.other, b.other),
    used: a.used | b.used,
  });
  return [
    way(`${a.text} + ${b.text}`, 0, (x, y) => x + y),
    way(`${a.text} − ${within(b, 1)}`, 0, (x, y) => x - y),
    way(`${within(a, 1)} × ${within(b, 1)}`, 1, (x, y) => x * y),
    way(`${within(a, 1)} ÷ ${within(b, 2)}`, 1, (x, y) => x / y),
  ];
}

/** Formulas that use a number twice, or a constant. @type {[string, (x: number, y: number, z: number) => number][]} */
const FORMULAS = [
  ["X²", (x) => x * x],
  ["X³", (x) => x ** 3],
  ["4 × X", (x) => 4 * x],
  ["π × X²", (x) => Math.PI * x * x],
  ["2 × π × X", (x) => 2 * Math.PI * x],
  ["π × X", (x) => Math.PI * x],
  ["π × (X ÷ 2)²", (x) => (Math.PI * x * x) / 4],
  ["2 × (X + Y)", (x, y) => 2 * (x + y)],
  ["X × Y ÷ 2", (x, y) => (x * y) / 2],
  ["√(X² + Y²)", (x, y) => Math.hypot(x, y)],
  ["√(X² − Y²)", (x, y) => Math.sqrt(x * x - y * y)],
  ["X + Y × X", (x, y) => x + y * x],
  ["X − Y × X", (x, y) => x - y * x],
  ["100 × X ÷ Y", (x, y) => (100 * x) / y],
  ["100 × (Y − X) ÷ X", (x, y) => (100 * (y - x)) / x],
  ["180 − X − Y", (x, y) => 180 - x - y],
  ["π × X² × Y", (x, y) => Math.PI * x * x * y],
  ["(X + Y + Z) ÷ 3", (x, y, z) => (x + y + z) / 3],
  ["(X + Y) × Z ÷ 2", (x, y, z) => ((x + y) * z) / 2],
  ["Z × X ÷ (X + Y)", (x, y, z) => (z * x) / (x + y)],
];

/** @param {Way[]} atoms @returns {Way[]} */
function byFormula(atoms) {
  const triples = atoms.flatMap((x) => atoms.flatMap((y) => atoms.map((z) => [x, y, z])));
  return FORMULAS.flatMap(([pattern, of]) =>
    triples.flatMap((triple) => {
      const own = triple.filter((_, at) => pattern.includes("XYZ"[at]));
      if (new Set(own).size < own.length) return [];
      const text = pattern.replace(/[XYZ]/g, (letter) => triple["XYZ".indexOf(letter)].text);
      const [value, other] = [
        of(triple[0].value, triple[1].value, triple[2].value),
        of(triple[0].other, triple[1].other, triple[2].other),
      ];
      return [{ text, rank: 0, value, other, used: own.reduce((used, atom) => used | atom.used, 0) }];
    }),
  );
}

/** Without those that always give the same as an earlier one. @param {Way[]} ways */
function distinct(ways) {
  const seen = new Set();
  return ways.filter(
    ({ other }) => Number.isFinite(other) && !seen.has(other.toPrecision(10)) && seen.add(other.toPrecision(10)),
  );
}

/** Every way to combine some of the givens, each once. @param {Given[]} givens */
function allWays(givens) {
  const atoms = givens.map(({ text, value }, at) => ({
    text,
    rank: 2,
    value,
    other: value * (1 + Math.sin(at + 1) / 97),
    used: 1 << at,
  }));
  /** @type {Way[][]} By the givens that they use. */
  const bySet = [[]];
  for (let set = 1; set < 1 << givens.length; set++) {
    const splits = bySet.map((_, left) => left).filter((left) => left > 0 && (left & set) === left);
    const pairs = splits.flatMap((left) =>
      bySet[left].flatMap((a) => bySet[set - left].flatMap((b) => combined(a, b))),
    );
    bySet.push(distinct([...atoms.filter((atom) => atom.used === set), ...pairs]));
  }
  return distinct([...bySet.flat(), ...byFormula(atoms)]);
}

/** The ways for the latest givens. Those for five take a moment. @type {{of: string, ways: Way[]}} */
let latest = { of: "", ways: [] };

/**
 * The likeliest ways in which a result was worked out from the question's numbers.
 * @param {Result} result
 * @param {Given[]} all
 * @returns {{text: string, isRounded: boolean}[]}
 */
export function workings(result, all) {
  const givens = [...all].sort((a, b) => Number(b.isVaried) - Number(a.isVaried)).slice(0, MOST_GIVENS);
  if (latest.of !== JSON.stringify(givens)) latest = { of: JSON.stringify(givens), ways: allWays(givens) };
  const varied = givens.reduce((used, given, at) => used | (Number(given.isVaried) << at), 0);
  const places = /\.(\d+)$/.exec(result.text)?.[1].length ?? 0;
  const miss = (/** @type {Way} */ way) => Math.abs(way.value - result.value);
  const ways = latest.ways.filter((way) => way.used & varied);
  const exact = ways.filter((way) => miss(way) <= 1e-9 * Math.abs(result.value));
  const near = exact.length > 0 || places === 0 ? exact : ways.filter((way) => miss(way) <= 0.5 / 10 ** places);
  const count = (/** @type {number} */ used) => used.toString(2).replaceAll("0", "").length;
  const isWhole = (/** @type {Way} */ way) => Number(count(way.used) === givens.length);
  near.sort((a, b) => isWhole(b) - isWhole(a) || a.text.length - b.text.length);
  const shortest = [...near].sort((a, b) => a.text.length - b.text.length).slice(0, 1);
  return [...new Set([...near.slice(0, MOST_WAYS - 1), ...shortest])].map(({ text }) => ({
    text,
    isRounded: exact.length === 0,
  }));
}
