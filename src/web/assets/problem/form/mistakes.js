// A part's likely wrong answers, each with what to tell the student.

import { LABELS } from "../../controls.js";
import { button, h, once, select } from "../../dom.js";
import { listOf, valueAt } from "../../draft.js";
import { letter } from "../../draw.js";
import { linked } from "../rules/results.js";
import { puttingAnswer, readAnswer, typedAnswer } from "./answer.js";
import { anyValue } from "./rest.js";

/** @import {Path} from "../../draft.js" */
/** @import {Editing} from "./editing.js" */

const CREDITS = [
  ["", "No points"],
  ["1/4", "A quarter"],
  ["1/2", "Half"],
  ["3/4", "Three quarters"],
];

/** @param {Editing} editing @param {Path} part @param {Path} place */
function wrongAnswer(editing, part, place) {
  const own = () => valueAt(editing.draft.tree, place);
  const owner = () => valueAt(editing.problem, part);
  const choices = listOf(owner()?.choices);
  if (own()?.when !== undefined) return anyValue(editing, [...place, "when"], "When the answer given meets");
  if (choices.length > 1) {
    const letters = [["", "Choose one"], ...choices.map((_, at) => [letter(at), `Choice ${letter(at)}`])];
    const choose = (/** @type {string} */ chosen) =>
      editing.change((tiered) => tiered.put([...place, "answer"], chosen));
    return editing.field("Wrong choice", [...place, "answer"], select(letters, own()?.answer ?? "", choose));
  }
  const box = h("input", { spellcheck: "false", autocomplete: "off", placeholder: "a + b" });
  box.addEventListener("input", () => {
    const typed = /[A-Za-z]/.test(box.value) ? box.value : linked(box.value, editing.example, editing.vocabulary);
    editing.change(puttingAnswer(place, readAnswer(editing, owner(), typed)), box);
  });
  return editing.field(
    "Wrong answer",
    [...place, "answer"],
    editing.bind(box, () => typedAnswer(editing, own())),
  );
}

/** @param {Editing} editing @param {Path} part @param {Path} place @param {number} number */
function mistake(editing, part, place, number) {
  const own = valueAt(editing.draft.tree, place);
  const credit = (/** @type {string} */ share) => editing.change((tiered) => tiered.set([...place, "credit"], share));
  const remove = () => editing.rearrange([(tiered) => tiered.remove(place)], `add mistake ${part}`);
  const element = h(
    "div",
    { class: "entry", role: "group", "aria-label": `Mistake ${number}` },
    h(
      "div",
      "mistake-row",
      wrongAnswer(editing, part, place),
      editing.field("Earns", [...place, "credit"], select(CREDITS, own?.credit ?? "", credit)),
      button("✕", once(remove), { class: "icon", "aria-label": `Remove mistake ${number}` }),
    ),
    own?.let && anyValue(editing, [...place, "let"], LABELS.let),
    editing.field("Feedback", [...place, "feedback"], editing.prose([...place, "feedback"]).area),
  );
  return editing.placed(element, place);
}

/** @param {Editing} editing @param {Path} part */
export function mistakeRows(editing, part) {
  const lists = editing.tiered.placesOf([...part, "mistakes"]);
  const places = lists.flatMap((list) => {
    const own = valueAt(editing.draft.tree, list);
    return Array.isArray(own) ? own.map((_, at) => [...list, at]) : own ? [list] : [];
  });
  const rows = h(
    "div",
    "stack tight optional",
    places.map((place, at) => mistake(editing, part, place, at + 1)),
  );
  // A new one is in the file once something is typed in it.
  const add = async () => {
    const list = lists[lists.length - 1];
    await editing.draft.settled();
    const own = valueAt(editing.draft.tree, list);
    if (own && !Array.isArray(own))
      return editing.rearrange([(tiered) => tiered.put(list, [own])], `add mistake ${part}`);
    const place = [...list, listOf(own).length];
    if (!rows.querySelector(`[data-place='${JSON.stringify(place)}']`))
      rows.append(mistake(editing, part, place, rows.children.length + 1));
    /** @type {HTMLElement | null} */ (rows.querySelector(":scope > :last-child :is(input, select)"))?.focus();
  };
  const help = h("p", "help", "Wrong answers that you expect. A student who gives one gets its feedback.");
  const more = button("Add a mistake", once(add), { class: "link", "data-key": `add mistake ${part}` });
  return h("fieldset", {}, h("legend", {}, LABELS.mistakes), help, rows, h("div", {}, more));
}
