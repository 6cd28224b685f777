// Shows one student's answer beside their question, and changes its mark.

import { button, field, h, typeset } from "../dom.js";
import { VERDICTS, dialog } from "../messages.js";
import { pointsForm } from "./giving.js";
import { questionBox, questionOf } from "./question.js";

/** @import {GivenMark, MarkView, ScoredView} from "../types.js" */
/** @import {Store} from "./store.js" */

/** @param {Store} store @param {ScoredView} student @param {MarkView} mark */
export function override(store, { name, seat }, mark) {
  const note = h("input", { placeholder: "Optional", value: mark.note });
  const wrote = mark.onPaper ? "Marked on paper" : mark.given || "Nothing";
  return dialog(`${name}, question ${mark.label}`, (close) => {
    let isSaving = false;
    // It stays open, with what was typed, until the mark is saved.
    const give = async (/** @type {GivenMark} */ given) => {
      if (isSaving) return;
      isSaving = true;
      if (await store.step("Saving", { override: { seat, label: mark.label, mark: given, note: note.value } })) close();
      isSaving = false;
    };
    return [
      questionBox(questionOf(store, mark, seat.version)),
      h("div", {}, h("span", "label", "Wrote"), h("p", "given", wrote)),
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
