// One student's term, in a dialog.

import { button, h } from "../dom.js";
import { dialog } from "../messages.js";
import { fraction, levelChip, percentage, trendLine } from "./cells.js";

/** @import {Child} from "../dom.js" */
/** @import {TermStudent, TermSummary} from "../types.js" */

/** @param {Child} name @param {Child[]} facts */
function line(name, ...facts) {
  return h("li", {}, h("span", {}, name), h("span", "row facts-at-end", facts));
}

/** @param {TermStudent} student @param {TermSummary} term */
function work(student, term) {
  return student.packets.map((sitting, at) => {
    if (!sitting) return null;
    const { title } = term.packets[at];
    if (sitting.status === "absent") return line(title, h("span", "badge", "Absent"));
    return line(title, h("span", "help", fraction(sitting)), h("span", "level", percentage(sitting.percent, sitting)));
  });
}

/** Weakest first. @param {TermStudent} student @param {TermSummary} term */
function skills({ levels, skills: points }, term) {
  const asked = term.skills.filter(({ skill }) => Object.hasOwn(levels, skill));
  asked.sort((a, b) => (levels[a.skill].percent ?? 0) - (levels[b.skill].percent ?? 0));
  return asked.map(({ skill, name }) =>
    line(name, h("span", "help", fraction(points[skill])), levelChip(levels[skill], points[skill])),
  );
}

/** @param {TermStudent} student @param {TermSummary} term @param {HTMLElement} pageButton Fetches the page for parents. */
export function showStudent(student, term, pageButton) {
  const total =
    student.percent === null ? "No marks yet" : `${percentage(student.percent, student)}: ${fraction(student)} points`;
  const list = (/** @type {string} */ heading, /** @type {Child[]} */ lines) =>
    lines.length > 0 && h("section", "stack tight", h("h3", {}, heading), h("ul", "lines-of-two", lines));
  return dialog(student.student, (close) => [
    // A long list opens at its top.
    h("div", "row spread", h("p", { tabindex: -1, autofocus: true }, total), trendLine(student, term)),
    list("Class sets", work(student, term)),
    list("Skills", skills(student, term)),
    h(
      "div",
      "row end",
      pageButton,
      button("Close", () => close(), { class: "button primary" }),
    ),
  ]);
}
