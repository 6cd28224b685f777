// Shows one draw of a problem as it reads on paper.

import { h, typeset } from "./dom.js";

/** @import {DrawPreview, PartPreview} from "./types.js" */

/** @param {number} index */
export function letter(index) {
  return String.fromCharCode(65 + index);
}

/** @param {DrawPreview} draw @param {boolean} answered With its answers and solutions. */
export function drawn(draw, answered) {
  const isSplit = draw.parts.length > 1;
  const figure = draw.figure !== "" && typeset((answered && draw.solved) || draw.figure, "figure");
  // A figure follows the words that introduce it.
  const isFigureLate = !isSplit && draw.statement === "";
  const part = (/** @type {PartPreview} */ own, /** @type {number} */ at) => {
    const choices = own.choices.map((choice, index) => h("li", {}, h("b", {}, `(${letter(index)})`), typeset(choice)));
    const key = h("div", "key", h("span", "label", "Answer"), typeset(own.answer), h("span", "help", own.note));
    const body = [
      typeset(own.ask),
      isFigureLate && figure,
      choices.length > 0 && h("ul", "choices", choices),
      answered && key,
    ];
    return h("div", "part", isSplit && h("b", {}, `(${letter(at).toLowerCase()})`), h("div", {}, body));
  };
  const solutions = [
    draw.solution !== "" && typeset(draw.solution),
    ...draw.parts.map(
      ({ solution }, at) =>
        solution !== "" && h("div", "part", isSplit && h("b", {}, `(${letter(at).toLowerCase()})`), typeset(solution)),
    ),
  ].filter(Boolean);
  return h(
    "article",
    "draw",
    typeset(draw.statement),
    !isFigureLate && figure,
    draw.parts.map(part),
    answered && solutions.length > 0 && h("div", "solution", h("span", "label", "Solution"), solutions),
  );
}
