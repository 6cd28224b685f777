// A part's own options, and which of them is right.

import { LABELS } from "../../controls.js";
import { button, checkbox, h, once } from "../../dom.js";
import { listOf, valueAt } from "../../draft.js";
import { letter } from "../../draw.js";
import { choiceAsTyped, choiceSource } from "../rules/notation.js";
import { asTyped, sourceOf } from "../rules/prose.js";
import { Doubt } from "./doubt.js";

/** @import {Path, Tree} from "../../draft.js" */
/** @import {Change, Editing} from "./editing.js" */

const MOST_CHOICES = 8;

/** @param {Editing} editing @param {string} typed */
export function sourceOfChoice(editing, typed) {
  return choiceSource(typed, editing.vocabulary) ?? sourceOf(typed.trim(), editing.names);
}

/** @param {Editing} editing @param {string} source */
export function typedChoice(editing, source) {
  const ways = [choiceAsTyped(source)?.typed, asTyped(source, editing.names)];
  return ways.find((typed) => typed && sourceOfChoice(editing, typed) === source) ?? source;
}

/** The condition that keeps calculated options from being the same. @param {string[]} choices */
export function keptApart(choices) {
  const calculated = choices.flatMap((choice) => choiceAsTyped(choice)?.expression ?? []);
  const fixed = choices.flatMap((choice) => /^(?:\\\$|[£€])?(-?\d+(?:\.\d+)?)(?:[%°]| \D*)?$/.exec(choice)?.[1] ?? []);
  const values = [...calculated, ...fixed];
  return calculated.length > 0 && values.length > 1 ? [`len(set([${values.join(", ")}])) == ${values.length}`] : [];
}

/** @param {Editing} editing @param {Path} part @param {(choices: string[]) => string[]} changed @returns {Change[]} */
function choosing(editing, part, changed) {
  const choices = (/** @type {Tree} */ problem) => listOf(valueAt(problem, part).choices);
  return [
    (tiered) =>
      editing.replacingConditions(
        keptApart(choices(tiered.problem)),
        keptApart(changed(choices(tiered.problem))),
      )(tiered),
    (tiered) => tiered.put(tiered.placeOf([...part, "choices"]), changed(choices(tiered.problem))),
  ];
}

/** The letters after a removed option move up, and what had its letter has none. @param {Path} part @param {number} removed @returns {Change} */
function relettering(part, removed) {
  return (tiered) => {
    const moved = (/** @type {Path} */ place) => {
      const own = valueAt(tiered.tree, place);
      const at = /^[A-H]$/.test(own) ? own.charCodeAt(0) - 65 : -1;
      return at < removed ? [] : tiered.put(place, at === removed ? "" : letter(at - 1));
    };
    const lists = tiered.placesOf([...part, "mistakes"]);
    const mistakes = lists.flatMap((list) =>
      listOf(valueAt(tiered.tree, list)).map((_, at) => [...list, at, "answer"]),
    );
    return [tiered.placeOf([...part, "answer"]), ...mistakes].flatMap(moved);
  };
}

/** @param {Editing} editing @param {Path} part */
export function choiceFields(editing, part) {
  const own = () => valueAt(editing.problem, part);
  const choices = listOf(own().choices);
  const [list, answer, shuffle] = ["choices", "answer", "shuffle"].map((key) => editing.tiered.placeOf([...part, key]));
  const isFromAnExample = Object.keys(editing.example).length > 0;
  const row = (/** @type {string} */ _, /** @type {number} */ at) => {
    const mark = () => editing.change((tiered) => tiered.put(answer, letter(at)));
    const attributes = { type: "radio", name: `right ${part}`, "aria-label": `${letter(at)} is right` };
    const radio = h("input", { checked: own().answer === letter(at), onchange: mark, ...attributes });
    const box = h("input", { "aria-label": `Choice ${letter(at)}`, "data-key": `${list} ${at}`, autocomplete: "off" });
    box.addEventListener("input", () => {
      const source = sourceOfChoice(editing, box.value);
      for (const change of choosing(editing, part, (all) => all.with(at, source))) editing.change(change, box);
    });
    editing.bind(box, () => typedChoice(editing, listOf(own()?.choices)[at] ?? ""));
    const doubt = new Doubt(editing, part, {
      called: `choice ${letter(at)}`,
      typed: () => (isFromAnExample ? box.value : ""),
      isKey: () => own()?.answer === letter(at),
      take: (typed) => choosing(editing, part, (all) => all.with(at, sourceOfChoice(editing, typed))),
    });
    editing.follow(() => doubt.show());
    const remove = () =>
      editing.rearrange([...choosing(editing, part, (all) => all.toSpliced(at, 1)), relettering(part, at)]);
    const cross = button("✕", once(remove), {
      class: "icon",
      "aria-label": `Remove choice ${letter(at)}`,
      disabled: choices.length <= 2,
    });
    return editing.placed(
      h("div", "stack tight", h("div", "choice-row", h("label", "tick", radio, letter(at)), box, cross), doubt.element),
      [...list, at],
    );
  };
  const add = () =>
    editing.rearrange(
      choosing(editing, part, (all) => [...all, ""]),
      `${list} ${choices.length}`,
    );
  const isLettered = /^[A-H]?$/.test(own().answer ?? "");
  const shuffled = (/** @type {boolean} */ isOn) => editing.change((tiered) => tiered.set(shuffle, isOn ? "true" : ""));
  const controls = h(
    "div",
    "row spread",
    checkbox("Shuffle the choices", ["true", "yes", "on"].includes(own().shuffle), shuffled),
    choices.length < MOST_CHOICES && button("Add a choice", once(add), { class: "link" }),
  );
  const help = h("p", "help", "Select the right one. A choice may be words, or working such as a × b.");
  const element = h("fieldset", {}, h("legend", {}, LABELS.choices), help, choices.map(row), controls);
  return isLettered
    ? editing.placed(element, answer)
    : h("div", "stack tight", element, editing.line([...part, "answer"], "A calculation that gives the right letter."));
}
