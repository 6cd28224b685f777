// Turns an answer that is typed as a student would write it into a problem's `answer` or `key`.

import { joined, sides, tokens, trimmed } from "./tokens.js";

/** @import {Token, Vocabulary} from "./tokens.js" */

/**
 * @typedef {object} Read
 * @property {"answer" | "key"} under
 * @property {string} text
 * @property {string} unit
 * @property {string[]} calculations The expressions in it that give a number from the problem's names.
 */

/** @type {Record<string, string>} */
const SIGNS = {
  ...{ "+": " + ", "-": " - ", "−": " - ", "–": " - ", "*": " * ", "×": " * ", "·": " * ", "/": " / ", "÷": " / " },
  ...{ "^": "^", "**": "^", "²": "^2", "³": "^3", "(": "(", ")": ")", ",": ", " },
};
/** @type {Record<string, string>} */
const VALUES = { π: "pi", "½": "(1/2)", "¼": "(1/4)", "¾": "(3/4)", "⅓": "(1/3)", "⅔": "(2/3)" };
const CURRENCY = /^[$£€]$/;

/** What only an author's expression has: text in quotes, a list, a range, a test, or a remainder. */
const EXPRESSION =
  /(?<!\w)(['"]).*\1|\[[^()]*\]|\[.*\(.*\).*\]|\.\.|[=!]=|\/\/| % |\bif\b.*\belse\b|\bfor\b.*\bin\b|^(true|false|not .*)$/;

/** @param {Token[]} all @param {number} at Where a mixed number such as `2 1/2` may start. */
function isMixed(all, at) {
  return /^\d+ \d+\/\d+$/.test(joined(all.slice(at, at + 5)));
}

/**
 * As an expression, unless it has a letter or a sign that no calculation has.
 * @param {Token[]} all
 * @returns {string | null}
 */
export function calculation(all) {
  let out = "";
  /** Whether a value has just ended, so that another after it is multiplied. */
  let follows = false;
  /** @type {boolean[]} For each open bracket, whether it is a call's. */
  const open = [];
  for (let at = 0; at < all.length; at++) {
    const { kind, text } = all[at];
    const times = follows ? " * " : "";
    const isValue = ["number", "name", "word"].includes(kind) || text in VALUES;
    if (kind === "space" || CURRENCY.test(text)) continue;
    if (isMixed(all, at)) {
      out += `${times}(${joined(all.slice(at, at + 5)).replace(" ", " + ")})`;
      at += 4;
    } else if (isValue) {
      // Two numbers side by side are no product.
      if (kind === "number" && /\d$/.test(out) && follows) return null;
      const value = VALUES[text] ?? text.replaceAll(",", "");
      const after = all[at + 1]?.text;
      const scaled = after === "%" ? `(0.01 * ${value})` : after === "°" ? `radians(${value})` : value;
      const isRooted = all[at - 1]?.text === "√";
      out += isRooted ? `(${scaled})` : times + scaled;
      at += Number(scaled !== value);
    } else if (kind === "call" || text === "√") {
      out += times + (kind === "call" ? text : "sqrt");
    } else if (text in SIGNS && (text !== "," || open.at(-1))) {
      if (text === "(") open.push(all[at - 1]?.kind === "call");
      if (text === ")") open.pop();
      const isUnary = !follows && SIGNS[text] === " - ";
      const isTight = text === "/" && all[at - 1]?.kind === "number" && all[at + 1]?.kind === "number";
      out += text === "(" ? `${times}(` : isUnary || isTight ? SIGNS[text].trim() : SIGNS[text];
    } else {
      return null;
    }
    follows = isValue || ")²³".includes(text);
  }
  return out.trim() || null;
}

/** A calculation in which no word is unknown. @param {Token[]} all */
function knownCalculation(all) {
  return all.some(({ kind }) => kind === "word") ? null : calculation(all);
}

/** @param {Token[]} all */
function hasNames(all) {
  return all.some(({ kind, text }) => kind === "name" && text !== "pi");
}

/** The tag that prints an expression's value. @param {string} expression */
export function tag(expression, filter = "") {
  return `{{ ${/^\w+$/.test(expression) ? expression : `calc(expr="${expression}")`}${filter} }}`;
}

/** Takes a sign of money from the front, or a unit from the end. @param {Token[]} all @param {Vocabulary} known */
function withoutUnit(all, known) {
  const currency = all.find(({ text }) => CURRENCY.test(text));
  const last = all.at(-1)?.text ?? "";
  const isShare = last === "%" && all.length > 2 && known.percents.includes(all.at(-2)?.text ?? "");
  if ("%°".includes(last) && all.length > 1 && !isShare) return { rest: trimmed(all.slice(0, -1)), unit: last };
  const start = all.findIndex(({ kind }, at) => {
    const before = trimmed(all.slice(0, at)).at(-1);
    const followsValue = before && (["number", "name"].includes(before.kind) || ")²³π".includes(before.text));
    return kind === "word" && followsValue && /^[A-Za-z][A-Za-z²³/ ]*(\^[23])?$/.test(joined(all.slice(at)));
  });
  if (start < 0) return { rest: all, unit: currency?.text ?? "" };
  return { rest: trimmed(all.slice(0, start)), unit: joined(all.slice(start)).replace("^2", "²").replace("^3", "³") };
}

/** The length of the calculation that starts here and can be worked out by itself: one in brackets, or a product. @param {Token[]} all @param {number} at */
function closedLength(all, at) {
  const before = trimmed(all.slice(0, at)).at(-1);
  if (before?.kind === "call") return 0;
  if (all[at].text === "(") {
    let depth = 0;
    return all.slice(at).findIndex(({ text }) => (depth += Number(text === "(") - Number(text === ")")) === 0) + 1;
  }
  if ("^/÷√".includes(before?.text ?? " ")) return 0;
  const shapes = all
    .slice(at)
    .map(({ kind, text }) => (["number", "name"].includes(kind) ? "v" : kind === "space" ? " " : text[0]));
  return /^v(?: ?[*×·] ?v|v)+(?! ?[\^²³v*×·])/.exec(shapes.join(""))?.[0].length ?? 0;
}

/** A formula, with a tag for each of its numbers. @param {Token[]} all @param {string[]} calculations It adds to them. */
function filledIn(all, calculations) {
  let out = "";
  for (let at = 0; at < all.length; at++) {
    const closed = all.slice(at, at + closedLength(all, at));
    const expression = hasNames(closed) && knownCalculation(closed[0].text === "(" ? closed.slice(1, -1) : closed);
    if (expression) {
      calculations.push(expression);
      out += tag(expression);
      at += closed.length - 1;
    } else {
      out += hasNames([all[at]]) ? tag(all[at].text) : all[at].text;
    }
  }
  return out;
}

/** @param {string} typed @param {Vocabulary} known @returns {Read} */
export function read(typed, known) {
  const text = typed.trim();
  if (/\{[{%]/.test(text)) return { under: "key", text, unit: "", calculations: [] };
  if (text === "" || EXPRESSION.test(text)) return { under: "answer", text, unit: "", calculations: [] };
  const all = tokens(text, known);
  const pieces = sides(all);
  // Working such as `3 × 4 = 12` is its first step.
  const isWorking = pieces.every((piece, at) =>
    at % 2 ? piece[0].text === "=" : calculation(withoutUnit(trimmed(piece), known).rest),
  );
  const isWords = all.every(({ kind, text }) => ["word", "space", "letter"].includes(kind) || "'’.".includes(text));
  const isNamed = pieces.length > 1 && trimmed(pieces[0]).length === 1 && trimmed(pieces[0])[0].kind === "word";
  if (isWorking && !isWords && !isNamed && !/^\d+ \d+\/\d+$/.test(text)) {
    const { rest, unit } = withoutUnit(trimmed(pieces[0]), known);
    const expression = calculation(rest) ?? text;
    const lastUnit = withoutUnit(trimmed(pieces[pieces.length - 1]), known).unit;
    return {
      under: "answer",
      text: expression,
      unit: unit || lastUnit,
      calculations: hasNames(rest) ? [expression] : [],
    };
  }
  /** @type {string[]} */
  const calculations = [];
  const side = (/** @type {Token[]} */ piece) => {
    const own = trimmed(piece);
    const expression = hasNames(own) && knownCalculation(own);
    if (!expression) return filledIn(piece, calculations);
    calculations.push(expression);
    return joined(piece).replace(joined(own), () => tag(expression));
  };
  return { under: "key", text: pieces.map(side).join(""), unit: "", calculations };
}

/** A key's tags as the calculations that they hold, if that reads back as the same key. @param {string} key @param {Vocabulary} known */
export function keyAsTyped(key, known) {
  const untagged = (/** @type {boolean} */ isBracketed) =>
    key.replace(
      /\{\{ (?:(\w+)|calc\(expr="([^"]*)"\)) \}\}/g,
      (_, name, inner) => name ?? (isBracketed ? `(${inner})` : inner),
    );
  const readsBack = (/** @type {string} */ typed) =>
    read(typed, known).under === "key" && read(typed, known).text === key;
  return [untagged(false), untagged(true)].find(readsBack) ?? key;
}

/** An option that is a calculation in the problem's names prints its value. @param {string} typed @param {Vocabulary} known */
export function choiceSource(typed, known) {
  const { rest, unit } = withoutUnit(trimmed(tokens(typed, known)), known);
  const isProse = rest.length === 1 && /^[A-Za-z]/.test(unit) && unit.length > 4 && rest[0].text === "a";
  const expression = hasNames(rest) && !isProse && !typed.includes("{") && knownCalculation(rest);
  if (!expression) return null;
  if (CURRENCY.test(unit)) return tag(expression, moneyFilter(unit));
  return tag(expression) + (/^[%°]?$/.test(unit) ? unit : ` ${unit}`);
}

/** The other way round. @param {string} source @returns {{typed: string, expression: string} | null} */
export function choiceAsTyped(source) {
  const found = /^\{\{ (?:(\w+)|calc\(expr="([^"]*)"\))( \| money(?:\(symbol="(.)"\))?)? \}\}([^{}$]*)$/.exec(source);
  if (!found) return null;
  const [, name, inner, money, symbol = "$", unit] = found;
  return { typed: `${money ? symbol : ""}${name ?? inner}${unit}`, expression: name ?? inner };
}

/** @param {string} symbol */
export function moneyFilter(symbol) {
  return symbol === "$" ? " | money" : ` | money(symbol="${symbol}")`;
}
