// Connects an example's answer to its numbers: the working that has them, and the results that do not.

import { calculation } from "./notation.js";
import { joined, sides, tokens, trimmed } from "./tokens.js";

/** @import {Token, Vocabulary} from "./tokens.js" */

/** @typedef {Record<string, string>} Example The number that each name had in the question. */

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
