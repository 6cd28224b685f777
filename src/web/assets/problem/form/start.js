// The first step from an example: one ordinary question, and its answer.

import { button, field, h } from "../../dom.js";
import { letter } from "../../draw.js";
import { keepScripts } from "../../import/clipboard.js";
import { notice } from "../../messages.js";
import { read } from "../rules/notation.js";
import { letteredParts, sourceOf, typesetQuestion } from "../rules/prose.js";
import { lettersIn, percentsIn } from "../rules/spots.js";
import { idOf } from "./form.js";

/** @import {Tree} from "../../draft.js" */

/** Words that ask for the answer in some form. @type {[RegExp, string][]} */
const FORMS = [
  [/lowest terms|simplest form/i, "lowest-terms"],
  [/(as|to) an improper fraction|as a single fraction/i, "single-fraction"],
  [/mixed number/i, "mixed-number"],
  [/(^|[.:] )\s*factor\b|factori[sz]|product of (its )?prime/i, "factored"],
  [/\b(expand|expanded form|multiply out)\b/i, "expanded"],
  [/completed.square form|vertex form/i, "completed-square"],
  [/make \S+ the subject/i, "solved"],
  [/in (slope|gradient).intercept form/i, "slope-intercept"],
  [/in point.slope form/i, "point-slope"],
  [/\bsimplify\b/i, "simplified"],
];
/** What "standard form" means, by the look of the answer. @type {[RegExp, string][]} */
const STANDARD_FORMS = [
  [/10 ?[\^⁻²³⁴-⁹]/, "scientific"],
  [/=/, "standard"],
];
/** @type {[RegExp, string][]} */
const ROUNDINGS = [
  [/nearest (whole|integer|dollar|pound|euro)/i, "0"],
  [/nearest tenth|(1|one) (decimal place|d\.?p)/i, "1"],
  [/nearest (hundredth|cent|penny)\b|(2|two) (decimal places|d\.?p)/i, "2"],
  [/nearest thousandth|(3|three) (decimal places|d\.?p)/i, "3"],
];

/** @param {string} ask @param {string} typed Its answer. @param {string} statement @returns {Tree} */
function partOf(ask, typed, statement) {
  const texts = [statement, ask];
  const { under, text, unit } = read(typed.replace(/[,;]$/, ""), {
    names: [],
    letters: lettersIn(texts),
    percents: percentsIn(texts),
  });
  const asked = (/** @type {[RegExp, string][]} */ cues) => cues.find(([cue]) => cue.test(texts.join(" ")))?.[1];
  const isStandard = /standard form|scientific notation/i.test(texts.join(" "));
  const form = STANDARD_FORMS.find(([sign]) => isStandard && sign.test(typed))?.[1] ?? asked(FORMS);
  const settings = Object.entries({ unit, form, places: asked(ROUNDINGS) }).filter(([, value]) => value);
  return { ask, [under]: text, ...Object.fromEntries(settings) };
}

/** Which of some lettered lines an answer names, by its letter or its text; -1 if they are parts. @param {string[]} lines @param {string} answer */
function rightOption(lines, answer) {
  const ways = (/** @type {string} */ line, /** @type {number} */ at) => [line, letter(at), `${letter(at)} ${line}`];
  const bare = (/** @type {string} */ text) => text.toLowerCase().replace(/^\(?([a-h])[.)](?=\s|$)/, "$1");
  return lines.findIndex((line, at) => ways(line, at).map(bare).includes(bare(answer)));
}

/** The keys of a problem in which nothing varies yet. @param {string} question @param {string} answer @returns {Tree} */
function problemOf(question, answer) {
  const id = idOf((question.match(/\p{L}{3,}/gu) ?? []).slice(0, 4).join(" "));
  const lettered = letteredParts(question);
  if (!lettered) return { id, ...partOf(typesetQuestion(question), answer, "") };
  const [statement, ...asks] = lettered.map(typesetQuestion);
  const right = rightOption(lettered.slice(1), answer.trim());
  if (right >= 0) {
    const choices = lettered.slice(1).map((option) => sourceOf(option, []));
    return { id, ask: statement, choices, shuffle: "true", answer: letter(right) };
  }
  const answers = letteredParts(answer)?.slice(1) ?? answer.split(/[\n;]/);
  const parts = asks.map((ask, at) => [`part_${"abcdefgh"[at]}`, partOf(ask, answers[at] ?? "", statement)]);
  return { id, ...(statement ? { statement } : {}), parts: Object.fromEntries(parts) };
}

/** @param {(problem: Tree) => unknown} begin */
export function startPanel(begin) {
  const question = h("textarea", { rows: 5, placeholder: "Sam buys 3 notebooks at $4.50 each. How much does he pay?" });
  const answer = h("input", { placeholder: "$13.50", autocomplete: "off" });
  const go = () => question.value.trim() && begin(problemOf(question.value, answer.value));
  const next = button("Continue", go, { class: "button primary", disabled: true });
  keepScripts(question, () => notice("Pictures are not pasted, and equations come as plain text."));
  question.addEventListener("input", () => (next.disabled = question.value.trim() === ""));
  answer.addEventListener("keydown", (event) => event.key === "Enter" && go());
  const element = h(
    "div",
    "stack",
    field(
      "Your question",
      question,
      "Type or paste one, as it stands in your book. It may have parts (a), (b), or options A, B, C.",
    ),
    field(
      "Its answer",
      answer,
      "As a student would write it, or as working such as 3 × 4.50. For parts: (a) 12 (b) 5 cm.",
    ),
    h("div", "row", next, h("span", "help", "Next, you click the numbers that should vary.")),
  );
  return { element, question };
}
