// The three ways to read a term: by skill, by class set, and by who needs what.

import { button, counted, empty, h, table } from "../dom.js";
import { MASTERY, detail, fraction, levelChip, percentage, trendLine } from "./cells.js";

/** @import {Child} from "../dom.js" */
/** @import {Mastery, TermNeed, TermSitting, TermStudent, TermSummary} from "../types.js" */

/** @typedef {(student: number) => void} Open Shows one student, by their index in the term. */

/** @param {TermSummary} term @param {number} index @param {Open} open */
function studentLink(term, index, open) {
  const student = term.students[index];
  const more = detail(student, term);
  return [
    button(student.student, () => open(index), { class: "link", "data-key": `student-${index}` }),
    more && h("span", "help", ` ${more}`),
  ];
}

/** @param {TermSummary} term @param {Open} open @param {(student: TermStudent) => Child[]} cells */
function studentRows(term, open, cells) {
  return term.students.map((student, index) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, studentLink(term, index, open)),
      cells(student).map((cell) => h("td", {}, cell)),
    ),
  );
}

/** @param {TermSummary} term */
function pendingKey(term) {
  return term.students.some(({ pending }) => pending) && h("span", {}, "* May rise: some answers await review.");
}

/** @param {TermSummary} term */
function legend(term) {
  const entry = (/** @type {Mastery} */ mastery, /** @type {string} */ range) =>
    h("span", {}, h("span", `level ${mastery}`, range), ` ${MASTERY[mastery]}`);
  return h(
    "p",
    "help row legend",
    entry("secure", `${term.secure_from}% up`),
    entry("nearly", `${term.practise_below}% up`),
    entry("weak", `below ${term.practise_below}%`),
    pendingKey(term),
  );
}

/** @param {TermSummary} term @param {Open} open */
export function skillGrid(term, open) {
  const rows = studentRows(term, open, (student) => [
    h("b", {}, percentage(student.percent, student)),
    ...term.skills.map(
      ({ skill }) => Object.hasOwn(student.levels, skill) && levelChip(student.levels[skill], student.skills[skill]),
    ),
  ]);
  const together = term.skills.map((skill) => h("td", {}, levelChip(skill)));
  rows.push(h("tr", "together", h("th", { scope: "row" }, "Everyone"), h("td"), together));
  const headings = ["Student", "Total", ...term.skills.map(({ name }) => name)];
  return h("div", "stack tight grid", table("Skills", headings, rows), legend(term));
}

/** @param {TermSitting | null} sitting */
function sittingCell(sitting) {
  if (!sitting) return null;
  if (sitting.status === "absent") return h("span", "badge", "Absent");
  return h("span", "named", percentage(sitting.percent, sitting), h("span", {}, fraction(sitting)));
}

/** @param {TermSummary} term @param {Open} open */
export function totalsTable(term, open) {
  const rows = studentRows(term, open, (student) => [
    student.percent !== null &&
      h("span", "named", h("b", {}, percentage(student.percent, student)), h("span", {}, fraction(student))),
    trendLine(student, term),
    ...student.packets.map(sittingCell),
  ]);
  const sets = term.packets.map(({ title, packet }) => h("span", { title: packet }, title));
  const help = h(
    "p",
    "help row",
    h("span", {}, "A set that a student missed is not in their total."),
    pendingKey(term),
  );
  return h("div", "stack tight grid", table("Totals", ["Student", "Total", "Trend", ...sets], rows), help);
}

/** @param {TermSummary} term @param {Open} open */
export function needsList(term, open) {
  if (term.needs.length === 0) {
    return empty("Nobody is behind", `Every student has at least ${term.practise_below}% in every skill.`);
  }
  const card = (/** @type {TermNeed} */ { skill, name, students }) => {
    const line = (/** @type {number} */ index) => {
      const { levels, skills } = term.students[index];
      return h("li", {}, h("span", {}, studentLink(term, index, open)), levelChip(levels[skill], skills[skill]));
    };
    return h(
      "section",
      { class: "card stack tight", "aria-label": name },
      h("div", "row spread", h("h2", {}, name), h("span", "help", counted(students.length, "student"))),
      h("ul", "lines-of-two", students.map(line)),
    );
  };
  return h("div", "needs", term.needs.map(card));
}
