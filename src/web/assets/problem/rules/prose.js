// A question's text as a teacher types it, and as a problem's file has it.

import { calculation, tag } from "./notation.js";
import { tokens } from "./tokens.js";

/** An escape, a tag, or maths whose dollar signs do not look like money. */
const SET_APART = /(\\[([][^]*?\\[)\]]|\\[^]|\$\$[^]*?\$\$|\$(?![\s$])(?:\\[^]|[^$\\])*?(?<![\s(])\$(?!\d|\{\{))/;

/** Changes only what is outside maths. @param {string} text @param {(words: string) => string} change */
function outsideMaths(text, change) {
  return text
    .split(SET_APART)
    .map((piece, at) => (at % 2 ? piece : change(piece)))
    .join("");
}

/** The maths in a text. @param {string} text */
export function mathsIn(text) {
  return text.split(SET_APART).filter((piece, at) => at % 2 && piece.length > 2);
}

/**
 * A dollar sign before an amount is money, and a tag that calculates does so exactly.
 * @param {string} typed
 * @param {string[]} names
 */
export function sourceOf(typed, names) {
  const exact = (/** @type {string} */ whole, /** @type {string} */ inner, filter = "") => {
    const all = tokens(inner.trim(), { names, letters: [], percents: [] });
    const isSum = /[-+*/^×÷(]/.test(inner) && !inner.includes("//") && all.every(({ kind }) => kind !== "word");
    const expression = isSum && calculation(all);
    return expression ? tag(expression, filter && ` ${filter.trim()}`) : whole;
  };
  const escaped = outsideMaths(typed, (words) => words.replace(/\$(?= ?\d|\{\{)|(?<=\d ?)\$/g, "\\$"));
  return escaped.replace(/\{\{([^{}|"'%=]*)(\|[^{}]*)?\}\}/g, exact);
}

/** The other way round; `null` for a text that would not come back the same. @param {string} source @param {string[]} names */
export function asTyped(source, names) {
  const bare = outsideMaths(source.replaceAll("\\$", "\0"), (words) => words.replaceAll("\0", "$")).replaceAll(
    "\0",
    "\\$",
  );
  const typed = bare.replace(/\{\{ calc\(expr="([^"]*)"\)/g, "{{ $1");
  return [typed, source].find((own) => sourceOf(own, names) === source) ?? null;
}

const OPERATOR = "[-−+×÷*=<>≤≥]";
const TERM = String.raw`[-−(√]*(?:\d+ \d+/\d+|(?:\d+(?:[.,]\d+)*|(?<![A-Za-z])[a-zπ](?![A-Za-z'’])|[()²³^/√]|(?<=[\^(])[-−])+)`;
/** Numbers and lone letters, with signs between them. */
const RUN = new RegExp(String.raw`(?<![\w$£€\\{./:'’-])${TERM}(?:(?: ?${OPERATOR} ?| x (?=\d))${TERM})*`, "g");

/** @param {string} run */
function latex(run) {
  return run
    .replace(/(?<=\d) x (?=\d)|\s*[×*]\s*/g, " \\times ")
    .replace(/\s*÷\s*/g, " \\div ")
    .replace(/≤|<=/g, "\\le ")
    .replace(/≥|>=/g, "\\ge ")
    .replaceAll("−", "-")
    .replaceAll("π", "\\pi ")
    .replaceAll("²", "^2")
    .replaceAll("³", "^3")
    .replace(/\^(-\d+|\d{2,})|\^\(([^()]*)\)/g, "^{$1$2}")
    .replace(/√(?:\(([^()]*)\)|([\w.]+))/g, "\\sqrt{$1$2}")
    .replace(/(?<=\d) (?=\d+\/)/g, "\0")
    .replace(/(?<![\w.)^])(\d+|[a-z])\/(\d+|[a-z])(?![\w(^]|\.\d)/g, "\\frac{$1}{$2}")
    .replaceAll("\0", "")
    .replace(/(?<=\d),(?=\d)/g, "{,}")
    .replace(/ +/g, " ")
    .trim();
}

/** Sets a run as maths if it is a sum, a fraction or a formula. @param {string} found */
function typesetRun(found) {
  // A bracket of the sentence may have been caught at either end.
  const excess = found.split("(").length - found.split(")").length;
  const run = found.slice(Math.max(excess, 0), found.length + Math.min(excess, 0));
  const isMaths =
    /[=+×÷*^<>≤≥√π]|[-−] | x |\d[xyn(]|[xy][²³]|\)\(|\d[²³]|^[xy]$|^\d+( \d+)?\/\d+$|[xy]\/\d|^[-−]\d/.test(run);
  const isBalanced = run.split("(").length === run.split(")").length;
  return isMaths && isBalanced ? found.replace(run, () => `$${latex(run)}$`) : found;
}

/** A question from a book or a worksheet, with its maths typeset and without its number. @param {string} pasted */
export function typesetQuestion(pasted) {
  const text = pasted
    .replaceAll("\u00a0", " ")
    .replace(/^\s*(Q(uestion)? ?)?\d+[.)]\s+/, "")
    .replace(/[ \t]+/g, " ")
    .trim();
  return sourceOf(
    outsideMaths(text, (words) => words.replace(RUN, typesetRun)),
    [],
  );
}

/** The text before `(a)`, and then that of each lettered part; `null` with fewer than two. @param {string} text */
export function letteredParts(text) {
  const pieces = [];
  let rest = text;
  for (const letter of "abcdefgh") {
    const label = new RegExp(
      String.raw`(?:^|\s)\(?[${letter}${letter.toUpperCase()}]\)\s+|(?:^|\s)${letter.toUpperCase()}\.\s+|(?:^|\n)${letter}\.\s+`,
    ).exec(rest);
    if (!label) break;
    pieces.push(rest.slice(0, label.index));
    rest = rest.slice(label.index + label[0].length);
  }
  return pieces.length < 2 ? null : [...pieces, rest].map((piece) => piece.trim());
}
