// The controls of one part after its question: its kind of answer, its key, and the help that goes with it.

import { LABELS } from "../../controls.js";
import { h, select } from "../../dom.js";
import { listOf, valueAt } from "../../draft.js";
import { letter } from "../../draw.js";
import { moneyFilter, tag } from "../rules/notation.js";
import { answerField, readAnswer, typedAnswer } from "./answer.js";
import { choiceFields, keptApart, sourceOfChoice, typedChoice } from "./choices.js";
import { mistakeRows } from "./mistakes.js";
import { roundingFields } from "./rounding.js";

/** @import {Path, Tree} from "../../draft.js" */
/** @import {Change, Editing} from "./editing.js" */

const KINDS = [
  ["worked", "One that the student writes"],
  ["choice", "One of my own choices"],
  ["manual", "One that I mark by hand"],
];
const FORMS = [
  ["", "Worked out, in any form"],
  ["lowest-terms", "In lowest terms"],
  ["mixed-number", "As a mixed number"],
  ["single-fraction", "As one fraction, improper if need be"],
  ["decimal", "As a decimal"],
  ["simplified-radical", "As a simplified radical"],
  ["scientific", "In scientific notation"],
  ["simplified", "Simplified"],
  ["expanded", "Expanded"],
  ["factored", "Factored"],
  ["completed-square", "With the square completed"],
  ["solved", "With its letter as the subject"],
  ["slope-intercept", "As y = mx + b"],
  ["point-slope", "In point-slope form"],
  ["standard", "As Ax + By = C, or in falling powers"],
  ["12-hour", "On the 12-hour clock"],
  ["24-hour", "On the 24-hour clock"],
];
/** The keys that go with one kind of answer, and are set aside for another. */
const OF_A_KIND =
  `answer key choices shuffle type rubric form form_credit places significant tolerance unit check accept
  plausible variables aliases follow mistakes`.split(/\s+/);

/** The keys of a part that have controls here. */
export const PART_KEYS =
  "ask answer key choices shuffle rubric form places significant tolerance unit points hint solution mistakes".split(
    " ",
  );

/** @param {Tree} own */
export function kindOf(own) {
  if (listOf(own?.choices).length > 1) return "choice";
  return own?.type === "manual" || own?.rubric !== undefined ? "manual" : "worked";
}

/** The right choice as the answer, and the others as mistakes. @param {Editing} editing @param {Tree} own @returns {Tree} */
function writtenOut(editing, own) {
  const written = listOf(own.choices).map((choice, at) => {
    const { under, text, unit } = readAnswer(editing, {}, typedChoice(editing, choice));
    const mistake = listOf(own.mistakes).find(({ answer }) => answer === letter(at));
    const { feedback, credit } = mistake ?? {};
    return { text, unit, isRight: own.answer === letter(at), keys: { [under]: text, feedback, credit } };
  });
  const right = written.find(({ isRight }) => isRight);
  if (!right) return { answer: "" };
  const mistakes = written.filter(({ text, isRight }) => text && !isRight).map(({ keys }) => keys);
  return {
    ...("key" in right.keys ? { key: right.text } : { answer: right.text }),
    ...(right.unit && { unit: right.unit }),
    ...(mistakes.length > 0 && { mistakes }),
  };
}

/** What a part has when it is first given a kind of answer. @param {Editing} editing @param {Tree} own @param {string} kind @returns {Tree} */
function firstKeys(editing, own, kind) {
  if (kind === "manual") return { type: "manual" };
  if (kind === "worked") return writtenOut(editing, own);
  const unit = own.unit ?? "";
  const typed = kindOf(own) === "worked" ? typedAnswer(editing, own) : "";
  const withUnit = /^[$£€]$/.test(unit) ? unit + typed : `${typed} ${unit}`;
  const isNumber = readAnswer(editing, own, typed).under === "answer";
  return {
    choices: [typed && (isNumber ? sourceOfChoice(editing, withUnit) : `$${own.key}$`), ""],
    shuffle: "true",
    answer: "A",
  };
}

/** @param {Editing} editing @param {Path} part @param {string} kind */
async function changeKind(editing, part, kind) {
  await editing.draft.settled();
  const own = valueAt(editing.problem, part);
  const name = (/** @type {string} */ of) => `${editing.tier} ${part} ${of}`;
  editing.setAside.set(
    name(kindOf(own)),
    Object.fromEntries(Object.entries(own).filter(([key]) => OF_A_KIND.includes(key))),
  );
  const wanted = editing.setAside.get(name(kind)) ?? firstKeys(editing, own, kind);
  const owner = editing.tiered.placeOf([...part, "answer"]).slice(0, -1);
  /** @type {Change[]} */
  const changes = [
    ...OF_A_KIND.map(
      (key) =>
        /** @type {Change} */ ((tiered) => tiered.placesOf([...part, key]).flatMap((place) => tiered.remove(place))),
    ),
    ...Object.entries(wanted).map(
      ([key, value]) => /** @type {Change} */ ((tiered) => tiered.put([...owner, key], value)),
    ),
    editing.replacingConditions(keptApart(listOf(own.choices)), keptApart(listOf(wanted.choices))),
  ];
  await editing.rearrange(changes, `${part} kind`);
}

/** @param {Editing} editing @param {Path} path @param {string} help */
export function proseField(editing, path, help) {
  const place = editing.tiered.placeOf(path);
  return editing.field(LABELS[/** @type {keyof LABELS} */ (path.at(-1))], place, editing.prose(place).area, help);
}

/** @param {Editing} editing @param {Path} part */
function workedFields(editing, part) {
  const place = editing.tiered.placeOf([...part, "form"]);
  const form = select(FORMS, valueAt(editing.draft.tree, place) ?? "", (value) =>
    editing.change((tiered) => tiered.set(place, value)),
  );
  const unit = editing.line([...part, "unit"], undefined, { placeholder: "None, or such as cm, $ or %" });
  return [
    answerField(editing, part),
    h("div", "pair", unit, editing.field(LABELS.form, place, form), roundingFields(editing, part)),
  ];
}

/** @param {Editing} editing @param {Path} part */
export function answerFields(editing, part) {
  const kind = kindOf(valueAt(editing.problem, part));
  const chooser = select(KINDS, kind, (chosen) => changeKind(editing, part, chosen), { "data-key": `${part} kind` });
  const points = editing.line([...part, "points"], undefined, { placeholder: "1", inputmode: "decimal" });
  const head = h(
    "div",
    "pair",
    editing.field("Kind of answer", editing.tiered.placeOf([...part, "type"]), chooser),
    points,
  );
  if (kind === "manual") return [head, proseField(editing, [...part, "rubric"], "It is printed in the key.")];
  return [head, ...(kind === "choice" ? [choiceFields(editing, part)] : workedFields(editing, part))];
}

/** @param {Editing} editing @param {Path} part */
export function helpFields(editing, part) {
  const unit = valueAt(editing.problem, part)?.unit ?? "";
  const answer = tag("answer", /^[$£€]$/.test(unit) ? moneyFilter(unit) : "");
  return [
    proseField(editing, [...part, "hint"], "A nudge for a student who is stuck."),
    proseField(
      editing,
      [...part, "solution"],
      `{{ a }} prints a number, {{ a × b }} works one out, and ${answer} prints the answer.`,
    ),
    kindOf(valueAt(editing.problem, part)) !== "manual" && mistakeRows(editing, part),
  ];
}
