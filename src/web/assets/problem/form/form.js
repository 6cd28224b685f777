// The form for a problem. Each control changes its own keys of the YAML, and leaves the others alone.

import { LEVEL_OPTIONS, TIER_OPTIONS } from "../../cards.js";
import { LABELS } from "../../controls.js";
import { button, h, once, select } from "../../dom.js";
import { isMap, listOf, valueAt } from "../../draft.js";
import { letter } from "../../draw.js";
import { freshName } from "../rules/spots.js";
import { partName } from "./editing.js";
import { figureFields } from "./figure.js";
import { numberRows, stepRows } from "./numbers.js";
import { PART_KEYS, answerFields, helpFields, kindOf, proseField } from "./part.js";
import { questionField } from "./question.js";
import { otherKeys } from "./rest.js";

/** @import {Path, Tree} from "../../draft.js" */
/** @import {Change, Editing} from "./editing.js" */

/** The keys that belong to the whole problem, however many parts it has. */
const OF_THE_PROBLEM =
  `format id title source topics skills level minutes language drill tiers words params let models require
  cases instruction statement figure insight parts budget`.split(/\s+/);
const SHOWN = "format id title topics level tiers words params let require statement figure parts solution".split(" ");

/** Whether the form can show a file: its keys hold what they should. @param {Tree} tree */
export function fitsForm(tree) {
  const isNamed = (/** @type {Tree} */ value) => !value || isMap(value);
  /** @returns {boolean} */
  const fits = (/** @type {Tree} */ own) =>
    isMap(own) &&
    ["params", "let", "parts", "tiers", "figure"].every((key) => isNamed(own[key])) &&
    ["ask", "statement", "hint", "solution", "key"].every((key) => typeof (own[key] ?? "") === "string") &&
    listOf(own.choices).every((choice) => typeof choice === "string") &&
    [own.parts, own.tiers].flatMap((named) => Object.values(named || {})).every((inner) => inner === "" || fits(inner));
  return fits(tree);
}

/** A short name from a title or a question. @param {string} words */
export function idOf(words) {
  const plain = words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return (
    plain
      .match(/[a-z0-9]+/g)
      ?.join("-")
      .slice(0, 40)
      .replace(/-$/, "") ?? "my-problem"
  );
}

/** @param {Editing} editing */
function addPart(editing) {
  const names = editing.parts.map(partName);
  const name = freshName(
    names,
    [..."abcdefgh"].map((own) => `part_${own}`),
  );
  /** @type {Change} The keys of its only part move under that part's name, in the problem and in each tier. */
  const gather = (tiered) => {
    const owners = [[], ...Object.keys(tiered.tree.tiers ?? {}).map((tier) => ["tiers", tier])];
    return owners.flatMap((owner) => {
      const own = Object.entries(valueAt(tiered.tree, owner) || {}).filter(
        ([key]) => !OF_THE_PROBLEM.includes(key.split(".")[0]),
      );
      const removals = own.map(([key]) => ({ action: /** @type {const} */ ("remove"), path: [...owner, key] }));
      return own.length > 0
        ? [...tiered.put([...owner, "parts"], { part_a: Object.fromEntries(own) }), ...removals]
        : [];
    });
  };
  /** @type {Change} */
  const add = (tiered) => tiered.put([...tiered.placeOf(["parts"]), name], { ask: "", answer: "" });
  const place = [...editing.tiered.placeOf(["parts"]), name, "ask"];
  return editing.rearrange([...(editing.problem.parts ? [] : [gather]), add], String(place));
}

/** @param {Editing} editing @param {Path} part */
function shownKeys(editing, part) {
  const own = valueAt(editing.problem, part);
  const isManual = kindOf(own) === "manual";
  return [...PART_KEYS.filter((key) => key !== "choices" || kindOf(own) === "choice"), ...(isManual ? ["type"] : [])];
}

/** @param {Editing} editing @param {Path} part @param {number} at */
function partGroup(editing, part, at) {
  const label = `Part (${letter(at).toLowerCase()})`;
  const remove = () => editing.rearrange([(tiered) => tiered.remove(tiered.placeOf(part))], "add part");
  const cross = button("✕", once(remove), {
    class: "icon",
    "aria-label": `Remove ${label}`,
    disabled: editing.parts.length < 2,
  });
  const element = h(
    "section",
    { class: "section stack", "aria-label": label },
    h("div", "row spread", h("h2", {}, label), cross),
    questionField(editing, [...part, "ask"], LABELS.ask),
    answerFields(editing, part),
    otherKeys(editing, part, shownKeys(editing, part)),
    helpFields(editing, part),
  );
  return editing.placed(element, editing.tiered.placeOf(part));
}

/** A tier's conditions add to those that all tiers share. @param {Editing} editing */
function conditionFields(editing) {
  return editing.tiered.placesOf(["require"]).map((place) => {
    const area = h("textarea", { rows: 2, class: "code grows", spellcheck: "false", placeholder: "a < b" });
    area.addEventListener("input", () => {
      const plain = area.value
        .replaceAll("≠", "!=")
        .replaceAll("≤", "<=")
        .replaceAll("≥", ">=")
        .replaceAll("×", "*")
        .replaceAll("÷", "/");
      const lines = plain
        .replace(/(?<![=!<>])=(?!=)/g, "==")
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean);
      editing.change((tiered) => tiered.set(place, lines), area);
    });
    editing.bind(area, () =>
      listOf(valueAt(editing.draft.tree, place))
        .map((own) => String(own).trim().replaceAll("\n", " "))
        .join("\n"),
    );
    return editing.field(LABELS.require, place, area, "One on each line. Only draws that meet them all are asked.");
  });
}

/** @param {Editing} editing */
function aboutFields(editing) {
  const { draft } = editing;
  const title = editing.box(["title"]);
  // An id fixes a problem's draws, so it follows the title only until the problem is saved.
  title.addEventListener("input", () => {
    const id = idOf(title.value);
    if (!draft.path) editing.change((tiered) => tiered.put(["id"], id), title);
  });
  const topics = h("input", { placeholder: "arithmetic, ratio" });
  topics.addEventListener("input", () => {
    const all = topics.value
      .split(",")
      .map((topic) => topic.trim())
      .filter(Boolean);
    editing.change((tiered) => tiered.set(["topics"], all), topics);
  });
  const level = select(LEVEL_OPTIONS, draft.tree.level ?? "", (value) =>
    editing.change((tiered) => tiered.set(["level"], value)),
  );
  return h(
    "div",
    "pair",
    editing.field(LABELS.title, ["title"], title, "If it has one, that is printed with it."),
    editing.field(
      LABELS.id,
      ["id"],
      editing.box(["id"], {}, true),
      "Changing it renames this problem, and gives other draws.",
    ),
    editing.field(
      LABELS.topics,
      ["topics"],
      editing.bind(topics, () => listOf(draft.tree?.topics).join(", ")),
    ),
    editing.field(LABELS.level, ["level"], level),
  );
}

/** @param {Editing} editing */
function remarks(editing) {
  const difficulty = TIER_OPTIONS.find(([tier]) => tier === editing.tier)?.[1];
  const isTranslated = /^\s*(- )?(ask|statement|instruction)\.\w\w:/m.test(editing.draft.text);
  const words = [
    difficulty && `This is the ${difficulty.toLowerCase()} question. Choose another difficulty above the preview.`,
    isTranslated && "A text that you change loses its translation.",
  ].filter(Boolean);
  return words.length > 0 && h("p", "message told help", words.join(" "));
}

/** @param {Editing} editing */
export function form(editing) {
  const { problem, parts } = editing;
  const isSplit = problem.parts !== undefined;
  const more = h(
    "div",
    {},
    button(
      "Add a part",
      once(() => addPart(editing)),
      { class: "link", "data-key": "add part" },
    ),
  );
  const statement =
    (isSplit || problem.statement !== undefined) && questionField(editing, ["statement"], LABELS.statement);
  return [
    remarks(editing),
    statement,
    !isSplit && questionField(editing, ["ask"], LABELS.ask),
    numberRows(editing),
    ...(isSplit ? parts.map((part, at) => partGroup(editing, part, at)) : answerFields(editing, [])),
    more,
    stepRows(editing),
    ...conditionFields(editing),
    figureFields(editing),
    ...(isSplit
      ? [problem.solution && proseField(editing, ["solution"], "What the parts’ solutions share.")]
      : helpFields(editing, [])),
    aboutFields(editing),
    ...otherKeys(editing, [], [...SHOWN, ...(isSplit ? [] : shownKeys(editing, []))]),
  ];
}
