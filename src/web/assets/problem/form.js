// A form for a simple problem. Each field changes one key of the YAML and leaves the others alone.

import { LEVEL_OPTIONS } from "../cards.js";
import { LABELS } from "../controls.js";
import { button, field, fill, focusKey, h, once, select } from "../dom.js";
import { isMap, listOf, setting } from "../draft.js";
import { letter } from "../draw.js";
import { explain } from "../messages.js";

/** @import {Draft} from "../draft.js" */
/** @import {Tree} from "../draft.js" */
/** @import {Edit} from "../types.js" */

const MOST_CHOICES = 8;
const FORMS = [
  ["", "Worked out, in any form"],
  ["lowest-terms", "In lowest terms"],
  ["mixed-number", "As a mixed number"],
  ["decimal", "As a decimal"],
  ["simplified-radical", "As a simplified radical"],
  ["scientific", "In scientific notation"],
  ["simplified", "Simplified"],
  ["expanded", "Expanded"],
  ["factored", "Factored"],
];

/** @param {Tree} value */
const isText = (value) => typeof value === "string";

/** Whether a pool can be typed on one line and read back the same. @param {Tree} pool */
const isFlat = (pool) =>
  isText(pool)
    ? !pool.startsWith("[")
    : Array.isArray(pool) && pool.every((own) => isText(own) && !/[,()[\]]/.test(own));

/** Whether the form can show a problem truly. @param {Tree} tree */
export function fitsForm(tree) {
  if (!isMap(tree) || ["parts", "models", "statement", "key", "tiers"].some((key) => key in tree)) return false;
  const texts = ["title", "ask", "answer", "solution", "unit"].map((key) => tree[key] ?? "");
  const named = [tree.params || {}, tree.let || {}];
  const lists = [tree.require, tree.choices, tree.topics].flatMap(listOf);
  return [...texts, ...lists].every(isText) && named.every((map) => isMap(map) && Object.values(map).every(isFlat));
}

/** `[a, b]` is a list of choices, as it is in the file. @param {string} text */
function pool(text) {
  return /^\[[^()[\]]*\]$/.test(text) && !text.includes(" for ")
    ? text
        .slice(1, -1)
        .split(",")
        .map((own) => own.trim())
    : text;
}

/** @param {string} title */
function idOf(title) {
  return (
    title
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-")
      .slice(0, 40) ?? "my-problem"
  );
}

/**
 * Rows of a name and a value.
 * @param {Draft} draft
 * @param {Tree} map
 * @param {{noun: string, column: string, example: string}} words
 * @param {(map: Tree) => void} onchange
 */
function namedRows(draft, map, { noun, column, example }, onchange) {
  const rows = Object.entries(map || {}).map(([name, value]) => [
    name,
    Array.isArray(value) ? `[${value.join(", ")}]` : value,
  ]);
  const [element, flaw] = [h("div", "stack tight"), h("p", { class: "help alarming optional", role: "alert" })];
  const changed = () => {
    const begun = rows.map((row) => row.map((cell) => cell.trim())).filter(([name, value]) => name || value);
    const filled = begun.filter(([name, value]) => name && value);
    const repeated = filled.find(([name], at) => filled.findIndex(([other]) => other === name) < at);
    flaw.textContent = repeated ? `${repeated[0]} is named twice. Give each its own name.` : "";
    if (!repeated) onchange(Object.fromEntries(filled.map(([name, value]) => [name, pool(value)])));
    const pointOut = () =>
      (flaw.textContent ||= `A ${noun} is saved once it has a name and a ${column.toLowerCase()}.`);
    draft.setUnfinished(element, repeated || filled.length < begun.length ? pointOut : null);
  };
  const line = (/** @type {string[]} */ row, /** @type {number} */ at) => {
    const cell = (/** @type {number} */ index, /** @type {string} */ label, /** @type {string} */ placeholder) => {
      const oninput = (/** @type {any} */ event) => ((row[index] = event.target.value), changed());
      const attributes = { class: "code", spellcheck: "false", value: row[index], "data-key": `${at} ${index}` };
      return h("input", { "aria-label": `${label} of ${noun} ${at + 1}`, placeholder, oninput, ...attributes });
    };
    const remove = () => (rows.splice(at, 1), changed(), show(), focusKey(element, "add"));
    return h(
      "div",
      "named-row",
      cell(0, "Name", "name"),
      cell(1, column, example),
      button("✕", once(remove), { class: "icon", "aria-label": `Remove ${noun} ${at + 1}` }),
    );
  };
  const add = () => (rows.push(["", ""]), show(), focusKey(element, `${rows.length - 1} 0`));
  const show = () =>
    fill(
      element,
      rows.map(line),
      flaw,
      h("div", {}, button(`Add a ${noun}`, add, { class: "link", "data-key": "add" })),
    );
  show();
  return element;
}

/** The answer: an expression, or the right one among some choices. @param {Tree} tree @param {(...edits: Edit[]) => void} edit */
function answerFields(tree, edit) {
  /** @type {string[]} */
  const choices = listOf(tree.choices).slice();
  let [isChoice, right] = [choices.length > 0, choices.length > 0 ? String(tree.answer) : "A"];
  /** @type {HTMLInputElement} */
  const worked = h("input", {
    class: "code",
    spellcheck: "false",
    value: isChoice ? "" : tree.answer,
    oninput: () => changed(),
  });
  const body = h("div", "stack tight");
  const changed = () =>
    edit(
      setting(["choices"], isChoice ? [...choices] : []),
      setting(["answer"], isChoice ? right : worked.value.trim()),
    );
  const choice = (/** @type {string} */ text, /** @type {number} */ at) => {
    const own = letter(at);
    const onchange = () => ((right = own), changed());
    const radio = h("input", {
      type: "radio",
      name: "right",
      checked: right === own,
      "aria-label": `${own} is right`,
      onchange,
    });
    const oninput = (/** @type {any} */ event) => ((choices[at] = event.target.value), changed());
    const remove = () => {
      choices.splice(at, 1);
      if (right.length === 1 && right >= own) right = right === own ? "A" : letter(right.charCodeAt(0) - 66);
      changed();
      show();
    };
    const attributes = { class: "icon", "aria-label": `Remove choice ${own}`, disabled: choices.length <= 2 };
    const input = h("input", { value: text, "aria-label": `Choice ${own}`, "data-key": own, oninput });
    return h("div", "choice-row", h("label", "tick", radio, own), input, button("✕", once(remove), attributes));
  };
  const add = () => (choices.push(""), show(), focusKey(body, letter(choices.length - 1)));
  const show = () => {
    if (!isChoice)
      return fill(
        body,
        field(
          LABELS.answer,
          worked,
          "A calculation in your names, such as a * b, a / b or sqrt(a^2 + b^2). It is worked out exactly.",
        ),
      );
    while (choices.length < 2) choices.push("");
    const more = choices.length < MOST_CHOICES && h("div", {}, button("Add a choice", add, { class: "link" }));
    fill(
      body,
      choices.map(choice),
      more,
      h("p", "help", "Select the right one. A choice may print a name, as in {{ a }}."),
    );
  };
  const kinds = [
    ["", "A value that Setwright works out"],
    ["choice", "One of my own choices"],
  ];
  const kind = select(kinds, isChoice ? "choice" : "", (value) => ((isChoice = value !== ""), show(), changed()));
  show();
  return [field("Kind of answer", kind), body];
}

/** @param {Draft} draft */
export function form(draft) {
  const { tree } = draft;
  const edit = (/** @type {Edit[]} */ ...edits) =>
    void draft.edit(() => edits).catch((error) => explain("The problem was not changed", error));
  const onto = (
    /** @type {string} */ key,
    read = (/** @type {string} */ text) => /** @type {Tree} */ (text.trim()),
  ) => ({
    oninput: (/** @type {any} */ event) => edit(setting([key], read(event.target.value))),
  });
  const cut = (/** @type {string} */ sign) => (/** @type {string} */ text) =>
    text
      .split(sign)
      .map((own) => own.trim())
      .filter(Boolean);
  // An id fixes a problem's draws, so it follows the title only until the problem is saved.
  const retitle = (/** @type {any} */ { target }) =>
    edit(setting(["title"], target.value.trim()), ...(draft.path ? [] : [setting(["id"], idOf(target.value))]));
  const group = (/** @type {string} */ legend, /** @type {string} */ help, /** @type {HTMLElement} */ rows) =>
    h("fieldset", {}, h("legend", {}, legend), h("p", "help", help), rows);
  const ranges = namedRows(draft, tree.params, { noun: "number", column: "Range", example: "2..12" }, (map) =>
    edit(setting(["params"], map)),
  );
  const steps = namedRows(draft, tree.let, { noun: "step", column: "Calculation", example: "a * b" }, (map) =>
    edit(setting(["let"], map)),
  );
  const conditions = h(
    "textarea",
    { rows: 2, class: "code", placeholder: "a < b", ...onto("require", cut("\n")) },
    listOf(tree.require).join("\n"),
  );
  return h(
    "div",
    "stack",
    field(LABELS.title, h("input", { value: tree.title, oninput: retitle })),
    group(LABELS.params, "A range such as 2..12, a list such as [5, 10, 25], or names for a person.", ranges),
    field(
      LABELS.ask,
      h("textarea", { rows: 3, ...onto("ask") }, tree.ask),
      "{{ a }} prints the number named a. Put maths between dollar signs.",
    ),
    answerFields(tree, edit),
    group(LABELS.let, "Values worked out from the numbers, to use in the question or the answer.", steps),
    field(LABELS.require, conditions, "One on each line. Only draws that meet them all are asked."),
    field(
      LABELS.solution,
      h("textarea", { rows: 3, ...onto("solution") }, tree.solution),
      "{{ answer }} prints the answer.",
    ),
    h(
      "div",
      "pair",
      field(
        LABELS.form,
        select(FORMS, tree.form ?? "", (value) => edit(setting(["form"], value))),
      ),
      field(LABELS.unit, h("input", { value: tree.unit, placeholder: "None", ...onto("unit") })),
      field(
        LABELS.topics,
        h("input", {
          value: listOf(tree.topics).join(", "),
          placeholder: "arithmetic, ratio",
          ...onto("topics", cut(",")),
        }),
      ),
      field(
        LABELS.level,
        select(LEVEL_OPTIONS, tree.level ?? "", (value) => edit(setting(["level"], value))),
      ),
    ),
  );
}
