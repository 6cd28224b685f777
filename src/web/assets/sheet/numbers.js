// Draws new numbers for a sheet, and offers the way back to those of papers that are already out.

import { button, fill, freshSeed, h } from "../dom.js";
import { setting } from "../draft.js";
import { explain } from "../messages.js";

/** @import {Draft} from "../draft.js" */
/** @import {Issued} from "../types.js" */

/** @param {Draft} sheet @param {Issued[]} issued Its class sets. */
export function newNumbers(sheet, issued) {
  const note = h("div", "optional");
  const reseed = (/** @type {string} */ seed) =>
    sheet.attempt(() => [setting(["seed"], seed)]).catch((error) => explain("The sheet was not changed", error));
  const back = (/** @type {Issued} */ { name, seed }) => {
    const label = issued.length === 1 ? "Go back to its numbers" : `Go back to the numbers of ${name}`;
    return button(label, () => reseed(seed), { class: "button small", "data-key": name });
  };
  const show = () => {
    // A sheet with no seed of its own keeps that of its class set.
    const seed = sheet.tree?.seed;
    const others = seed === undefined ? [] : issued.filter((own) => own.seed !== seed);
    if (others.length === 0) return fill(note);
    if (others.length < issued.length) return fill(note, h("div", "row end", others.map(back)));
    const which = issued.length === 1 ? "the class set" : "any class set";
    const what = h("p", {}, `These are not the numbers of ${which} that you made.`);
    fill(note, h("div", "message warning row spread", what, others.map(back)));
  };
  sheet.addEventListener("change", show);
  show();
  return { button: button("New numbers", () => reseed(String(freshSeed()))), note };
}
