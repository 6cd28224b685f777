// Finds what in a question's text could vary: its numbers, and its people.

import { moneyFilter, tag } from "./notation.js";
import { mathsIn } from "./prose.js";

/**
 * @typedef {object} Spot
 * @property {"number" | "person" | "varied"} kind
 * @property {number} start
 * @property {number} end
 * @property {string} shown
 * @property {string} value A number in plain digits, a person's name, or the name that a tag prints.
 */

const NUMBER = String.raw`(?:\\\$|[£€])?(?:(?<=^|[\s(=,$])(?<![\w)}] )[-−]|(?<=[A-Za-z]{2} )[-−])?(?:\d{1,3}(?:(?:,|\{,\})\d{3})+(?!\d)|\d+)(?:\.\d+)?`;
const PIECES = new RegExp(
  String.raw`(\{\{(?!\{).*?\}\})|\{%.*?%\}|(${NUMBER})|\\[A-Za-z]+|(\p{Lu}\p{Ll}+)|[A-Za-z_]+`,
  "gsu",
);
/** Words that start a question's sentences, and are nobody's name. */
const COMMON = new Set(
  `A About Add After All An And Answer Are As At Before But By Calculate Can Check Choose Compare Complete Convert Decide
  Decrease Describe Determine Did Divide Do Does Draw During Each Eight Estimate Evaluate Every Expand Explain Express Factor
  Factorise Factorize Fill Find First Five For Four Friday From Give Given Half He Her Here His How If In Increase Is It Its Last
  Later Leave Let Look Make Monday Multiply Name Next Nine No Now Of On One Order Out Reduce Round Saturday Seven Share She
  Show Simplify Six So Solve Some State Subtract Sunday Suppose Ten That The Their Then There These They This Three Thursday
  To Today Together Tuesday Two Use Using We Wednesday What When Where Which While Who Why With Without Work Write
  Yesterday You Your`.split(/\s+/),
);
/** Names for numbers. None is a common unit or constant. */
const NAMES = "abcdnpqruvw";

/** @param {string} source @returns {Spot[]} */
export function spotsIn(source) {
  return [...source.matchAll(PIECES)].flatMap(({ 0: text, 1: inTag, 2: number, 3: word, index }) => {
    const place = { start: index, end: index + text.length };
    if (inTag) {
      const shown = /"(.*?)"/.exec(/calc\(.*/.exec(text)?.[0] ?? "")?.[1] ?? text.slice(2, -2).split("|")[0].trim();
      return [/** @type {Spot} */ ({ kind: "varied", ...place, shown, value: shown })];
    }
    const shown = text.replace(/[\\{}]/g, "");
    if (/^ ?(decimal place|d\.?p\b|significant|s\.?f\b)/.test(source.slice(place.end))) return [];
    if (number) return [{ kind: "number", ...place, shown, value: shown.replace("−", "-").replace(/[^-\d.]/g, "") }];
    return word && !COMMON.has(word) ? [{ kind: "person", ...place, shown, value: word }] : [];
  });
}

/** LaTeX between spots, roughly as it prints. @param {string} source */
export function roughly(source) {
  /** @type {Record<string, string>} */
  const signs = { times: "×", div: "÷", cdot: "·", le: "≤", ge: "≥", pi: "π", sqrt: "√", $: "$", "%": "%" };
  const words = source.replace(/\{%.*?%\}/gs, " ").replace(/\}\s*\{/g, "/");
  return words.replace(
    /\\([A-Za-z]+|.)|[${}]/g,
    (_, command) => signs[command] ?? (command?.endsWith("frac") ? " " : ""),
  );
}

/** The letters that stand for themselves in some texts' maths. @param {string[]} texts */
export function lettersIn(texts) {
  const maths = texts
    .flatMap(mathsIn)
    .join(" ")
    .replace(/\{\{.*?\}\}|\{%.*?%\}|\\text\w*\{.*?\}|\\[A-Za-z]+/gs, " ");
  return [...new Set([..."xyC", ...(maths.match(/[A-Za-z]/g) ?? [])])];
}

/** The names and numbers that some texts have a % after. @param {string[]} texts */
export function percentsIn(texts) {
  return [...texts.join(" ").matchAll(/(?:\{\{ (\w+) \}\}|([\d.]+))\$? ?(?:\\?%|percent|per cent)/g)].map(
    (found) => found[1] ?? found[2],
  );
}

/** @param {string[]} taken @param {string[]} [wanted] */
export function freshName(taken, wanted = [...NAMES]) {
  const numbered = Array.from({ length: taken.length + 1 }, (_, at) => `${wanted[0]}${at + 2}`);
  return [...wanted, ...numbered].find((name) => !taken.includes(name)) ?? "";
}

/** A text with a number's name in its place. @param {string} source @param {Spot} spot @param {string} name */
export function withNumber(source, { start, end, shown }, name) {
  const symbol = /^[$£€]/.exec(shown)?.[0];
  const isMoney = symbol && /\.\d\d$/.test(shown);
  const filter = isMoney ? moneyFilter(symbol) : shown.includes(",") ? " | grouped" : "";
  const sign = symbol && !isMoney ? symbol.replace("$", "\\$") : "";
  // Three braces together are hard to read.
  const before = source[start - 1] === "{" ? " " : "";
  const after = source[end] === "}" ? " " : "";
  return source.slice(0, start) + before + sign + tag(name, filter) + after + source.slice(end);
}

/** @type {Record<string, RegExp>} */
const GENDERS = { she: /\b(she|her|hers|herself)\b/i, he: /\b(he|him|his|himself)\b/i };
/** @type {Record<string, string>} */
const PRONOUNS = {
  he: "they",
  she: "they",
  him: "them",
  his: "their",
  hers: "theirs",
  himself: "themself",
  herself: "themself",
};

/** The pronouns that a text has, as "she", "he" or both. @param {string} source */
export function pronounsIn(source) {
  return Object.keys(GENDERS).filter((gender) => GENDERS[gender].test(source));
}

/**
 * A text with a person in place of a name.
 * @param {string} source
 * @param {string} person As the text has it.
 * @param {string} name
 * @param {string[]} genders Those whose pronouns mean this person.
 * @param {boolean} isAlone If not, a pronoun becomes the name, since two people who are drawn may both be "she".
 */
export function withPerson(source, person, name, genders, isAlone) {
  const word = (/** @type {string} */ found, /** @type {number} */ at) => {
    if (found === person) return tag(name);
    const lower = found.toLowerCase();
    const ownsSomething = /^ (?!(a|an|the|to|for|and|in|at|on|by|with|from|if|so|how)\b)[a-z]/.test(
      source.slice(at + found.length),
    );
    const pronoun =
      lower === "her" ? (ownsSomething ? "their" : "them") : Object.hasOwn(PRONOUNS, lower) && PRONOUNS[lower];
    if (!pronoun || !genders.some((gender) => GENDERS[gender].test(found))) return found;
    if (isAlone || pronoun === "themself") return `{{ ${name}.${pronoun}${found === lower ? "" : " | capitalize"} }}`;
    return pronoun.startsWith("their") ? `${tag(name)}’s` : tag(name);
  };
  return source.replace(/\{\{.*?\}\}|\{%.*?%\}|\\?\p{L}+/gsu, word);
}
