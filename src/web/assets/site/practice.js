// The page of a practice link: one question at a time, with new numbers without end. Nothing is kept or sent.

import { button, fill, freshSeed, h, typeset } from "../dom.js";
import { failure, prose, valueOf } from "../messages.js";
import { offerKeys } from "../student/keys.js";
import { say, usePhrases } from "../student/words.js";
import { run } from "./pool.js";

/** @import {Exercise, Practise} from "../types.js" */

/** In characters. */
const LONGEST_ANSWER = 500;
/** How many draws are looked through for one that the student has not had. */
const TRIES = 6;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const link = location.hash.slice(1);
/** @type {Set<string>} */
const seen = new Set();
/** @type {Practise} What is on screen. */
let current;
/** @type {Exercise | undefined} */
let shown;

/** @param {Practise} request @returns {Promise<Exercise>} */
async function practise(request) {
  const { answer } = await run({ name: "practise", json: JSON.stringify(request) }, {});
  return valueOf(answer);
}

/** What is in the boxes, whether or not it has been checked. */
function typed() {
  const filled = [...main.querySelectorAll("input")].filter((input) => input.type === "text" || input.checked);
  return Object.fromEntries(filled.map((input) => [input.name, input.value]));
}

/** @param {Exercise} exercise */
function controls({ hasHints, isSolved, varies, questions }) {
  const control = (/** @type {string} */ key, /** @type {() => unknown} */ press, isUsual = false) =>
    button(say(key), press, { class: isUsual && "primary", id: key });
  const turn = (/** @type {number} */ by) => draw((current.question + questions + by) % questions);
  const help = [
    hasHints && control("show_hint", () => change({ wantsHints: true }, ".hint")),
    !isSolved && control("show_solution", () => change({ wantsSolution: true }, ".working")),
    varies && control("new_numbers", () => draw(current.question), isSolved && questions === 1),
  ];
  const turning = questions > 1 && [
    control("previous_question", () => turn(-1)),
    h("span", "small", `${current.question + 1} / ${questions}`),
    control("next_question", () => turn(1), isSolved),
  ];
  return h("div", "practice", h("div", {}, help), turning && h("div", "turning", turning));
}

/** @param {Practise} request @param {Exercise} exercise @param {Record<string, string>} drafts */
function show(request, exercise, drafts) {
  current = request;
  shown = exercise;
  usePhrases(exercise.words);
  document.title = exercise.title;
  document.documentElement.lang = exercise.language;
  fill(main, [...typeset(exercise.html).children], controls(exercise));
  for (const input of main.querySelectorAll("input")) {
    input.maxLength = LONGEST_ANSWER;
    if (input.type === "radio") input.checked = drafts[input.name] === input.value;
    else input.value = drafts[input.name] ?? "";
  }
}

/** @param {string} selector */
function focus(selector) {
  const element = main.querySelector(selector);
  if (!(element instanceof HTMLElement)) return;
  if (!element.matches("input, button")) element.tabIndex = -1;
  element.focus();
}

/** Does one thing at a time, and says why it failed. @param {() => Promise<void>} work */
async function attempt(work) {
  if (main.getAttribute("aria-busy") === "true") return;
  main.setAttribute("aria-busy", "true");
  document.getElementById("remark")?.remove();
  await work().catch((error) => {
    const { text, remarks } = failure(error).detail;
    const lines = [text, ...remarks].map((line) => h("p", {}, prose(line)));
    if (!shown) fill(main);
    main.append(h("div", { id: "remark", class: "notice bad", role: "alert" }, lines));
  });
  main.setAttribute("aria-busy", "false");
}

/** @param {number} question */
function draw(question) {
  return attempt(async () => {
    for (let tries = 1; ; tries++) {
      const request = { link, question, seed: freshSeed(), answers: {}, wantsHints: false, wantsSolution: false };
      const exercise = await practise(request);
      const name = `${question} ${exercise.draw}`;
      if (seen.has(name) && exercise.varies && tries < TRIES) continue;
      const isFirst = !shown;
      seen.add(name);
      show(request, exercise, {});
      return isFirst ? undefined : focus(".question h2");
    }
  });
}

/** @param {Partial<Practise>} changes @param {string} result What gets the focus. */
function change(changes, result) {
  return attempt(async () => {
    const request = { ...current, ...changes };
    const exercise = await practise(request);
    show(request, exercise, typed());
    focus(result);
  });
}

/** @param {string} label */
function check(label) {
  const answer = typed()[label] ?? "";
  if (answer.trim() !== "") return change({ answers: { ...current.answers, [label]: answer } }, `#mark-${label}`);
  document.getElementById("remark")?.remove();
  const remark = h("p", { id: "remark", class: "notice bad", role: "alert" }, say("answer_first"));
  main.querySelector(`[data-check="${label}"]`)?.closest("p")?.after(remark);
}

main.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement && target.dataset.check) void check(target.dataset.check);
});
main.addEventListener("keydown", ({ target, key, isComposing }) => {
  if (target instanceof HTMLInputElement && key === "Enter" && !isComposing) void check(target.name);
});
main.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "text") offerKeys(target);
});
addEventListener("hashchange", () => location.reload());
void draw(0);
