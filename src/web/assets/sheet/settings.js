// The settings of a whole sheet: its instructions, its page and how it is answered.

import { LABELS, LANGUAGES } from "../controls.js";
import { checkbox, field, h, select } from "../dom.js";
import { setting } from "../draft.js";
import { explain } from "../messages.js";
import { whenFinished } from "../saving.js";
import { CHOICES } from "./entries.js";

/** @import {Draft} from "../draft.js" */

/** @param {Draft} sheet */
export function settings(sheet) {
  const set = (/** @type {string} */ key, /** @type {string} */ value) =>
    sheet.edit(() => [setting([key], value)]).catch((error) => explain("The sheet was not changed", error));
  const choose = (
    /** @type {string} */ label,
    /** @type {string} */ key,
    /** @type {string[][]} */ options,
    usual = "",
  ) => {
    const value = String(sheet.tree[key] ?? "").toLowerCase();
    return field(
      label,
      select(options, value === usual ? "" : value, (chosen) => set(key, chosen)),
    );
  };
  const tick = (/** @type {string} */ label, /** @type {string} */ key) =>
    checkbox(label, /^(true|yes|on)$/i.test(sheet.tree[key]), (checked) => set(key, checked ? "true" : ""));
  const instructions = h("textarea", { rows: 3 }, sheet.tree.instructions);
  return h(
    "div",
    "stack",
    field(
      LABELS.instructions,
      whenFinished(sheet, instructions, (value) => set("instructions", value)),
      "Printed under the title. Put maths between dollar signs.",
    ),
    h(
      "div",
      "pair",
      choose(
        "Paper",
        "paper",
        [
          ["", "Letter"],
          ["a4", "A4"],
        ],
        "letter",
      ),
      choose(
        "Columns",
        "columns",
        [
          ["", "One"],
          ["2", "Two"],
        ],
        "1",
      ),
      choose(LABELS.language, "language", [["", "English"], ...LANGUAGES.slice(1)], "en"),
      choose("Multiple choice", "choices", [["", "Only where set"], ...CHOICES]),
      choose(
        "Decimal mark",
        "decimal",
        [
          ["", "Point, as in 0.5"],
          ["comma", "Comma, as in 0,5"],
        ],
        "point",
      ),
    ),
    h(
      "div",
      "stack tight",
      tick("Shuffle the questions on each paper", "shuffle"),
      tick("Print the hints", "hints"),
      tick("Large print", "large_print"),
      tick("Print on one side, with no blank pages", "single_sided"),
      tick("Two papers to a page", "two_up"),
      tick("Add the worksheet with its answers filled in", "filled_key"),
      tick("Work every version’s solutions in full", "full_solutions"),
      tick("Add a view for the projector", "projector"),
      tick("Require answers in simplest form", "simplest_form"),
      tick("Make pages that can be scanned or photographed", "scan"),
      tick("The same, with the answers on one answer sheet", "answer_sheet"),
    ),
  );
}
