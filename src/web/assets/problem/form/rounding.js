// How closely an answer must match its key, and how students are told so.

import { LABELS } from "../../controls.js";
import { counted, h, select } from "../../dom.js";
import { valueAt } from "../../draft.js";

/** @import {Path} from "../../draft.js" */
/** @import {Change, Editing} from "./editing.js" */

const KEYS = ["places", "significant", "tolerance"];
const OPTIONS = [
  ["", "None: it is exact"],
  ["places 0", "To a whole number"],
  ...[1, 2, 3, 4].map((places) => [`places ${places}`, `To ${counted(places, "decimal place")}`]),
  ...[1, 2, 3, 4].map((figures) => [`significant ${figures}`, `To ${counted(figures, "significant figure")}`]),
  ["tolerance", "Within a margin"],
];
const DIRECTION = /^Round to (a whole number|\d+ (decimal place|significant figure)s?)\.$/;

/**
 * The changes that round a part, and that say so after its question unless that does already.
 * @param {Editing} editing @param {Path} part @param {string} key One of the keys, or none. @param {string} value
 * @returns {Change[]}
 */
export function rounding(editing, part, key, value) {
  /** @type {Change} */
  const direct = (tiered) => {
    const own = valueAt(tiered.problem, part);
    const isSaid = /round|nearest|decimal place|significant|d\.p\.|s\.f\./i.test(
      `${tiered.problem.instruction} ${tiered.problem.statement} ${own.ask}`,
    );
    const isInCents = /^[$£€]$/.test(own.unit ?? "") && `${key} ${value}` === "places 2";
    const words = OPTIONS.find(([option]) => option === `${key} ${value}`)?.[1].replace("To", "Round to");
    const isFree = !own.direction || DIRECTION.test(own.direction);
    return isFree
      ? tiered.set(tiered.placeOf([...part, "direction"]), words && !isSaid && !isInCents ? `${words}.` : "")
      : [];
  };
  return [
    ...KEYS.map(
      (own) => /** @type {Change} */ ((tiered) => tiered.set(tiered.placeOf([...part, own]), own === key ? value : "")),
    ),
    direct,
  ];
}

/** @param {Editing} editing @param {Path} part */
export function roundingFields(editing, part) {
  const own = valueAt(editing.problem, part) ?? {};
  const key = KEYS.find((name) => own[name] !== undefined) ?? "";
  const choose = (/** @type {string} */ option) => {
    const [chosen, value = "0.1"] = option.split(" ");
    return editing.rearrange(rounding(editing, part, chosen, value), `${part} rounding`);
  };
  const chooser = select(OPTIONS, key === "tolerance" || key === "" ? key : `${key} ${own[key]}`, choose, {
    "data-key": `${part} rounding`,
  });
  const place = editing.tiered.placeOf([...part, key === "significant" ? key : "places"]);
  return [
    editing.field(LABELS.places, place, chooser),
    key === "tolerance" ? editing.line([...part, key]) : h("span", "optional"),
  ];
}
