// Who has started and finished, and which questions the class is missing.

import { button, counted, fill, h, table } from "../dom.js";
import { shownOpening, shownTime } from "./orders.js";
import { manage } from "./student.js";

/** @import {LiveQuestion, LiveStudent, LiveView, Progress} from "../types.js" */
/** @import {Controls} from "./orders.js" */

/** @type {Record<Progress, [string, string]>} Its words, and its badge's class. */
const PROGRESS = {
  finished: ["Finished", "correct"],
  working: ["Working", "review"],
  takenIn: ["Stopped at closing", ""],
  notStarted: ["Not started", ""],
};

/** @param {LiveStudent} student */
function facts({ progress, answered, parts, score, outOf, window: own, code, rounds, activeAt }) {
  const remarks = [
    activeAt !== null && shownTime(activeAt),
    own && shownOpening(own),
    code === null && "Link revoked",
    rounds > 0 && counted(rounds, "extra question"),
  ];
  const [words, tone] = PROGRESS[progress];
  return [
    [h("span", `badge ${tone}`, words), " ", h("span", "help", remarks.filter(Boolean).join(" · "))],
    progress !== "notStarted" && `${answered} of ${parts}`,
    score !== null && h("span", progress === "working" ? "help" : "", `${score}/${outOf}`),
  ];
}

/** Its buttons stay while the cells beside them change. @param {Controls} controls */
export function studentsTable(controls) {
  const summary = h("p", { class: "help", role: "status" });
  const list = table("Students", ["Student", "Progress", "Answered", "Score"], []);
  const element = h("section", { class: "stack tight", hidden: true }, h("h2", {}, "Students"), summary, list);
  const body = /** @type {HTMLTableSectionElement} */ (list.querySelector("tbody"));
  /** @type {LiveView} */
  let latest;
  const newRow = (/** @type {number} */ position) => {
    const open = () => manage(controls, position, latest.students[position], latest.terms.window);
    const name = h("th", { scope: "row" }, button("", open, { class: "link" }));
    return body.appendChild(h("tr", {}, name, h("td"), h("td"), h("td")));
  };
  const show = (/** @type {LiveView} */ view) => {
    if (view === latest) return;
    latest = view;
    element.hidden = false;
    [...body.rows].slice(view.students.length).forEach((row) => row.remove());
    view.students.forEach((student, position) => {
      const [name, ...cells] = (body.rows[position] ?? newRow(position)).cells;
      if (name.textContent !== student.name) fill(name.children[0], student.name);
      facts(student).forEach((content, at) => fill(cells[at], content));
    });
    const counts = Object.entries(PROGRESS).map(([progress, [words]]) => {
      const count = view.students.filter((student) => student.progress === progress).length;
      return count > 0 && `${count} ${words.toLowerCase()}`;
    });
    const text = `${counts.filter(Boolean).join(", ")}. A name opens its link and its time.`;
    if (summary.textContent !== text) summary.textContent = text;
  };
  return { element, show };
}

/** @param {LiveQuestion} question @param {number} students @param {boolean} isPractice */
function questionRow({ label, title, right, retried, wrong, review }, students, isPractice) {
  const shares = Object.entries({ right, retried, wrong, review }).map(([kind, count]) =>
    h("span", { class: kind, style: `width:${(100 * count) / students}%` }),
  );
  const isMissed = wrong + retried > 1 && wrong + retried >= right;
  const missed = isMissed && h("span", "badge wrong", "Often missed");
  return h(
    "tr",
    {},
    h("th", { scope: "row", title }, h("div", "named", h("div", {}, label, " ", missed), h("span", "clipped", title))),
    h("td", {}, h("div", { class: "shares", "aria-hidden": "true" }, shares)),
    [right, isPractice ? retried : null, wrong, review].map((count) => count !== null && h("td", {}, count)),
  );
}

/** @param {LiveView} view @param {boolean} isShuffled */
export function questionsTable({ questions, students, terms }, isShuffled) {
  const isPractice = terms.mode !== "quiz";
  const headings = ["Question", "The class", "Right", ...(isPractice ? ["Right later"] : []), "Wrong", "Review"];
  const rows = questions.map((question) => questionRow(question, students.length, isPractice));
  const help = isPractice ? "Answers that have been checked" : "With the answers that are not handed in yet";
  return h(
    "section",
    "stack tight",
    h("h2", {}, "Questions"),
    h("p", "help", help, isShuffled && ", numbered as on the sheet"),
    table("Questions", headings, rows),
  );
}
