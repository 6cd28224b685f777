// One question as a student had it, with its key.

import { fill, h, typeset } from "../dom.js";
import { failure } from "../messages.js";

/** @import {MarkView, QuestionPreview} from "../types.js" */
/** @import {Store} from "./store.js" */

/** What stands for the version of a student who took the quiz. */
export const QUIZ = "quiz";

/** @param {QuestionPreview} question @param {boolean} hasKey */
function shown({ instruction, statement, figure, ask, options, key, note }, hasKey) {
  const choices = options.map(({ letter, text }) => h("li", {}, h("b", {}, `(${letter})`), typeset(text)));
  return [
    typeset(instruction + statement + ask),
    figure !== "" && typeset(figure, "figure"),
    choices.length > 0 && h("ul", "choices", choices),
    hasKey && h("div", "key", h("span", "label", "Key"), typeset(key), h("span", "help", note)),
  ];
}

/** It is filled once the question has come. @param {Promise<QuestionPreview>} question */
export function questionBox(question, hasKey = true) {
  const element = h("div", "draw asked", h("p", "help", "Finding the question…"));
  question.then(
    (own) => fill(element, shown(own, hasKey)),
    (error) => fill(element, h("p", "help", failure(error).message)),
  );
  return element;
}

/** The question that a mark is for. @param {Store} store @param {MarkView} mark @param {string} version The student's. */
export function questionOf(store, mark, version) {
  return store.question(mark.source, mark.label, version === QUIZ);
}
