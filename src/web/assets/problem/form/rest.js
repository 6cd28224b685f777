// Plain boxes for whatever a problem has that no other control is for, so that the form hides nothing.

import { LABELS, labelOf } from "../../controls.js";
import { capitalized, h } from "../../dom.js";
import { isMap, valueAt } from "../../draft.js";

/** @import {Path, Tree} from "../../draft.js" */
/** @import {Editing} from "./editing.js" */

/** These are lists of separate values. Any other list is one calculation. */
const LISTS = ["labels", "sides", "style", "aliases", "skills", "state", "params", "variables"];
const HELP = {
  check: "Another way to the same answer. If the two differ in any draw, that is an error.",
  cases: "Kinds of draw, which a sheet asks in turn.",
  instruction: "Printed once over a run of this problem.",
};

/** @param {Tree} value @returns {boolean} */
function hasMap(value) {
  return isMap(value) || (Array.isArray(value) && value.some(hasMap));
}

/** @param {string} key */
function labelFor(key) {
  return labelOf(LABELS, key) ?? capitalized(key.replaceAll("_", " "));
}

/** @param {Editing} editing @param {Path} place @param {string} label @returns {HTMLElement} */
export function anyValue(editing, place, label) {
  const value = valueAt(editing.draft.tree, place);
  const help = labelOf(HELP, place[place.length - 1]);
  const isSpread = hasMap(value) || (Array.isArray(value) && place.some((step) => LISTS.includes(String(step))));
  // Only a key of the problem or a part can go when its box is emptied.
  if (!isSpread)
    return editing.field(
      label,
      place,
      editing.box(place, { class: "code" }, labelOf(LABELS, place[place.length - 1]) === null),
      help,
    );
  const inner = Array.isArray(value)
    ? value.map((_, at) => anyValue(editing, [...place, at], `${label} ${at + 1}`))
    : Object.keys(value)
        .filter((key) => !key.includes("."))
        .map((key) => anyValue(editing, [...place, key], capitalized(key.replaceAll("_", " "))));
  const layout = hasMap(value) && Array.isArray(value) ? "stack tight" : "boxes";
  return editing.placed(
    h("fieldset", "nested", h("legend", {}, label), help && h("p", "help", help), h("div", layout, inner)),
    place,
  );
}

/** @param {Editing} editing @param {Path} path Of the problem or a part. @param {string[]} shown The keys that have controls. */
export function otherKeys(editing, path, shown) {
  const keys = Object.keys(valueAt(editing.problem, path) ?? {}).filter(
    (key) => !shown.includes(key) && !key.includes("."),
  );
  return keys.map((key) => anyValue(editing, editing.tiered.placeOf([...path, key]), labelFor(key)));
}
