// Cuts what a teacher types as an answer into numbers, names, words and signs.

/** @typedef {{kind: "number" | "name" | "letter" | "call" | "word" | "sign" | "space", text: string}} Token */

/**
 * @typedef {object} Vocabulary
 * @property {string[]} names The problem's numbers and steps.
 * @property {string[]} letters Those that stand for themselves, as the x of an equation does.
 * @property {string[]} percents The names and numbers that the question has a % after.
 */

const PIECES = /(\d{1,3}(?:,\d{3})+(?![\d,])(?:\.\d+)?|\d*\.\d+|\d+)|([A-Za-z_][A-Za-z_0-9]*)|(\s+)|(<=|>=|\*\*|.)/gsu;

/** A word as the names and letters that it is made of, as `ab` or `ax` is. @param {string} word @param {Vocabulary} known */
function spelled(word, { names, letters }) {
  if (names.includes(word) || word === "pi") return [{ kind: "name", text: word }];
  const each = [...word].map((text) => ({
    kind: names.includes(text) ? "name" : letters.includes(text) ? "letter" : "word",
    text,
  }));
  return each.some(({ kind }) => kind === "word") ? [{ kind: "word", text: word }] : each;
}

/** @param {string} text @param {Vocabulary} known @returns {Token[]} */
export function tokens(text, known) {
  let depth = 0;
  const all = [...text.matchAll(PIECES)].flatMap(({ 0: piece, 1: number, 2: word, 3: space, index }) => {
    depth += Number(piece === "(") - Number(piece === ")");
    // Between brackets, as in `max(1,250)`, a comma parts two numbers unless a zero follows it.
    if (number && depth > 0 && /,[1-9]/.test(number)) {
      return number.split(/(,)/).map((own) => ({ kind: own === "," ? "sign" : "number", text: own }));
    }
    if (!word) return [{ kind: number ? "number" : space ? "space" : "sign", text: piece }];
    const own = spelled(word, known);
    return own[0].kind === "word" && word.length > 1 && text[index + word.length] === "("
      ? [{ kind: "call", text: word }]
      : own;
  });
  return withTimes(/** @type {Token[]} */ (all));
}

/** In `3 x 4` and `15% of 80`, the word is a sign. @param {Token[]} all @returns {Token[]} */
function withTimes(all) {
  const isValue = (/** @type {Token | undefined} */ token, /** @type {string} */ signs) =>
    token !== undefined && (["number", "name", "call"].includes(token.kind) || signs.includes(token.text));
  return all.map((token, at) => {
    const isSpaced = all[at - 1]?.kind === "space" && all[at + 1]?.kind === "space";
    const isBetween = isSpaced && isValue(all[at - 2], ")%²³π") && isValue(all[at + 2], "($£€√π");
    return isBetween && token.kind !== "name" && ["x", "of"].includes(token.text) ? { kind: "sign", text: "×" } : token;
  });
}

/** @param {Token[]} all */
export function joined(all) {
  return all.map((token) => token.text).join("");
}

/** Without the spaces at its ends. @param {Token[]} all */
export function trimmed(all) {
  const isFilled = (/** @type {Token} */ token) => token.kind !== "space";
  return all.slice(Math.max(all.findIndex(isFilled), 0), all.findLastIndex(isFilled) + 1);
}

/** Cuts at each `=`, `<`, `:`, comma and `or` outside brackets. The cuts are the odd pieces. @param {Token[]} all */
export function sides(all) {
  /** @type {Token[][]} */
  const pieces = [[]];
  let depth = 0;
  for (const token of all) {
    depth += Number("([{".includes(token.text)) - Number(")]}".includes(token.text));
    if (depth === 0 && /^(<=|>=|[=<>≤≥≠:,;]|or|R)$/.test(token.text)) pieces.push([token], []);
    else pieces[pieces.length - 1].push(token);
  }
  return pieces;
}
