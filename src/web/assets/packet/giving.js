// Controls that the tabs for marks share.

import { button, empty, h } from "../dom.js";

/** @import {GivenMark} from "../types.js" */

/** What a tab shows before anything is graded. @param {(tab: string) => void} go */
export function ungraded(go) {
  return empty(
    "Nothing is graded yet",
    "Add the students’ answer files, or mark their papers against the keys.",
    button("Add answer files", () => go("collect"), { class: "button primary" }),
    button("Mark paper", () => go("paper")),
  );
}

/** A box for a number of points, and its button. @param {string} worth @param {(mark: GivenMark) => unknown} give */
export function pointsForm(worth, give) {
  const input = h("input", {
    type: "number",
    min: 0,
    max: worth,
    step: "any",
    required: true,
    "aria-label": `Points out of ${worth}`,
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    give({ points: String(input.valueAsNumber) });
  };
  return h(
    "form",
    { class: "row tight points", onsubmit },
    input,
    h("span", "help", `of ${worth}`),
    h("button", "button", "Give"),
  );
}
