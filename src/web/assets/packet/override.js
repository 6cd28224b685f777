// Shows one student's answer beside their question, and changes its mark.

import { button, field, h, typeset } from "../dom.js";
import { VERDICTS, dialog } from "../messages.js";
import { cropOf } from "./crop.js";
import { pointsForm } from "./giving.js";
import { questionBox, questionOf } from "./question.js";

/** @import {GivenMark, GradingStep, MarkView, ScoredView} from "../types.js" */
/** @import {Store} from "./store.js" */

/** @param {Store} store @param {ScoredView} student @param {MarkView} mark */
export function override(store, { name, seat }, mark) {
  const note = h("input", { placeholder: "Optional", value: mark.note });
  const wrote = mark.onPaper ? "Marked on paper" : mark.given || "Nothing";
  return dialog(`${name}, question ${mark.label}`, (close) => {
    let isSaving = false;
    // It stays open, with what was typed, until the mark is saved.
    const save = async (/** @type {GradingStep} */ step) => {
      if (isSaving) return;
      isSaving = true;
      if (await store.step("Saving", step)) close();
      isSaving = false;
    };
    const give = (/** @type {GivenMark} */ given) =>
      save({ override: { seat, label: mark.label, given: mark.given, mark: given, note: note.value } });
    const typeIn = (/** @type {string} */ id) => {
      const says = h("input", { value: mark.given, "aria-label": "What it says", class: "short" });
      const onsubmit = (/** @type {Event} */ event) => {
        event.preventDefault();
        void save({ settle: { id, settlement: { says: says.value } } });
      };
      return h(
        "form",
        { class: "row tight", onsubmit },
        h("span", "label", "It says"),
        says,
        h("button", "button", "Mark that"),
      );
    };
    return [
      questionBox(questionOf(store, mark, seat.version)),
      mark.crop
        ? h("div", "stack tight", cropOf(store, mark.crop), typeIn(mark.crop.id))
        : h("div", {}, h("span", "label", "Wrote"), h("p", "given", wrote)),
      h(
        "div",
        "verdict",
        h("span", `badge ${mark.verdict}`, `${VERDICTS[mark.verdict]}: ${mark.points} of ${mark.worth}`),
        mark.note === "" && typeset(mark.reason, "reason"),
      ),
      field("Note for the student’s feedback", note),
      h(
        "div",
        "row tight",
        button("Mark right", () => give("right"), { class: "button accept" }),
        button("Mark wrong", () => give("missed"), { class: "button reject" }),
        pointsForm(mark.worth, give),
        button("Cancel", () => close(), { class: "button apart" }),
      ),
    ];
  });
}
