// The page on which a student answers: what each keystroke and button does.

import { h } from "../dom.js";
import { handIn } from "./hand-in.js";
import { offerKeys } from "./keys.js";
import { doubtOf, inputs, main, showAnswers, showBlocks, showPhase } from "./paper.js";
import { announce, showStatus } from "./status.js";
import { say } from "./words.js";
import { Work } from "./work.js";

/** @import {Action} from "../types.js" */

const work = new Work(JSON.parse(main.dataset.state ?? ""));
let { view, phase } = work.state;

function show() {
  const { state } = work;
  if (state.view !== view && state.html !== null) showBlocks(state.html);
  showPhase(work);
  if (state.phase !== phase) {
    document.querySelector("dialog")?.close();
    document.getElementById("notice")?.focus();
  }
  ({ view, phase } = state);
  showAnswers(work);
  showStatus(work);
}

/** @param {HTMLInputElement} input @param {string} text */
function type(input, text) {
  document.getElementById("remark")?.remove();
  work.type(input.name, Number(input.dataset.round), text);
}

/**
 * Presses a button once, however often it is tapped meanwhile, and says beside it why nothing happened.
 * @param {HTMLElement} button
 * @param {() => Promise<string | null>} act It gives the key of a phrase.
 */
async function press(button, act) {
  if (button.getAttribute("aria-busy") === "true") return;
  button.setAttribute("aria-busy", "true");
  document.getElementById("remark")?.remove();
  const phrase = await act();
  button.removeAttribute("aria-busy");
  const remark = phrase && h("p", { id: "remark", class: "notice bad", role: "alert" }, say(phrase));
  if (remark) (button.closest("p") ?? button).after(remark);
}

/** @param {Action} action @param {string} result The id of what it brings, which gets the focus. */
async function ask(action, result) {
  const reply = await work.send(action);
  if (!reply) return work.trouble === "busy" ? "too_often" : "no_reply";
  // The student may have gone on to another box.
  if (!reply.remark && document.activeElement === document.body) document.getElementById(result)?.focus();
  return reply.remark;
}

/** @param {HTMLElement} button @param {string} label */
function check(button, label) {
  const round = work.state.answers[label]?.round ?? 0;
  return press(button, () => ask({ check: { label, round, text: work.text(label) } }, `mark-${label}`));
}

/** @param {HTMLInputElement} input Enter checks it in practice, and goes on to the next in a quiz. */
function enter(input) {
  const button = main.querySelector(`[data-check="${input.name}"]`);
  if (button instanceof HTMLElement) return void check(button, input.name);
  const all = inputs();
  (all[all.indexOf(input) + 1] ?? document.getElementById("hand-in"))?.focus();
}

/** @param {Event} event */
function boxOf({ target }) {
  return target instanceof HTMLInputElement && target.type === "text" ? target : null;
}

main.addEventListener("input", (event) => {
  const input = boxOf(event);
  if (input) type(input, input.value);
});
main.addEventListener("focusin", (event) => {
  const input = boxOf(event);
  if (input) offerKeys(input);
});
main.addEventListener("focusout", (event) => {
  const input = boxOf(event);
  const doubt = input && doubtOf(work, input.name);
  if (doubt) announce(`${input.name}. ${doubt}`);
});
main.addEventListener("keydown", (event) => {
  const input = boxOf(event);
  if (input && event.key === "Enter" && !event.isComposing) enter(input);
});
main.addEventListener("click", ({ target, detail }) => {
  // A second tap takes a choice back, since a blank can score more than a wrong guess.
  if (target instanceof HTMLInputElement && target.type === "radio") {
    type(target, work.text(target.name) === target.value ? "" : target.value);
  }
  if (!(target instanceof HTMLButtonElement) || detail > 1) return;
  const { check: label, redraw, round } = target.dataset;
  if (label) {
    void check(target, label);
  } else if (redraw) {
    const question = Number(redraw);
    void press(target, () => ask({ newNumbers: { question, round: Number(round) } }, `question-${question + 1}`));
  } else if (target.id === "hand-in") {
    void press(target, () => handIn(work));
  }
});
addEventListener("beforeunload", (event) => {
  if (work.isOpen && work.unsent().length > 0 && !work.outbox.isKept) event.preventDefault();
});

// On a slow connection, a student may have begun before this script came.
for (const input of inputs().filter((input) => (input.type === "radio" ? input.checked : input.value !== ""))) {
  type(input, input.value);
}
work.addEventListener("change", show);
show();
