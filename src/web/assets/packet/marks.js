// Every student's marks in a grid, any of which can be overridden.

import { button, counted, field, fill, focusKey, h, table, typeset } from "../dom.js";
import { VERDICTS, dialog, failure, prose } from "../messages.js";
import { pointsForm, ungraded } from "./review.js";

/** @import {Grades, Mark, Scored} from "./untyped.js" */
/** @import {Context, Tab} from "./packet.js" */
/** @import {Store} from "./store.js" */

const MOST_ROWS = 300;
const SIGNS = { correct: "✓", wrong: "✗", blank: "·", form: "≈", review: "?" };

/** @param {Store} store @param {Scored} student @param {Mark} mark */
async function override(store, student, mark) {
  const note = h("input", { placeholder: "Optional" });
  const key = h("div", "optional");
  store.keys().then(
    (keys) => {
      const line = keys[student.version]?.find((own) => own.label === mark.label);
      fill(key, line && [h("span", "label", "Key"), typeset(line.answer)]);
    },
    (error) => fill(key, h("p", "help", failure(error).message)),
  );
  const decision = await dialog(`${student.name}, question ${mark.label}`, (close) => [
    h(
      "div",
      "pair",
      h(
        "div",
        {},
        h("span", "label", "Wrote"),
        h("p", "given", mark.onPaper ? "Marked on paper" : mark.given || "Nothing"),
      ),
      key,
    ),
    h(
      "div",
      "verdict",
      h("span", `badge ${mark.verdict}`, `${VERDICTS[mark.verdict]}: ${mark.points} of ${mark.worth}`),
      typeset(mark.reason, "reason"),
    ),
    field("Note for the student’s feedback", note),
    h(
      "div",
      "row tight",
      button("Mark right", () => close("accept"), { class: "button accept" }),
      button("Mark wrong", () => close("reject"), { class: "button reject" }),
      pointsForm(mark.worth, close),
      button("Cancel", () => close(), { class: "button apart" }),
    ),
  ]);
  if (decision)
    await store.step("Saving", {
      decide: [decision, mark.label, student.version, student.knownAs, mark.given, note.value.trim(), ""],
    });
}

/** The arrow keys move about the grid, which is one stop for Tab. @param {Store} store @param {Grades} grades @param {Scored[]} students */
function grid(store, grades, students) {
  const isRanked = students.some((student) => student.rank !== null);
  const cell = (
    /** @type {Scored} */ student,
    /** @type {Mark | undefined} */ mark,
    /** @type {number[]} */ [row, column],
  ) => {
    if (!mark || mark.dropped || student.score === null) return h("td");
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const [down, across] = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[
        event.key
      ] ?? [0, 0];
      if (!down && !across) return;
      event.preventDefault();
      const steps = Array.from({ length: Math.max(students.length, grades.labels.length) }, (_, at) => at + 1);
      steps.some((step) => focusKey(element, `${row + step * down} ${column + step * across}`));
    };
    const label = `${student.name}, question ${mark.label}: ${VERDICTS[mark.verdict].toLowerCase()}`;
    const sign = mark.verdict === "wrong" && Number(mark.points) > 0 ? mark.points : SIGNS[mark.verdict];
    const attributes = {
      class: `mark ${mark.verdict}`,
      "aria-label": label,
      title: mark.given,
      "data-key": `${row} ${column}`,
      tabindex: -1,
      onkeydown,
    };
    return h(
      "td",
      {},
      button(sign, () => override(store, student, mark), attributes),
    );
  };
  const line = (/** @type {Scored} */ student, /** @type {number} */ row) => {
    const marks = new Map(student.marks.map((index) => [grades.marks[index].item, grades.marks[index]]));
    const score =
      student.score === null
        ? h("span", "help", "No answers")
        : [h("b", {}, student.score), h("span", "help", ` / ${student.outOf}`)];
    const who = [
      isRanked && h("td", {}, student.rank),
      h("th", { scope: "row" }, student.name),
      h("td", "help", student.version),
      h("td", {}, score),
    ];
    return h(
      "tr",
      {},
      who,
      grades.labels.map((_, item) => cell(student, marks.get(item), [row, item])),
    );
  };
  const element = table(
    "Marks",
    [...(isRanked ? ["Rank"] : []), "Student", "Version", "Score", ...grades.labels],
    students.map(line),
  );
  element.classList.add("marks", isRanked ? "ranked" : "unranked");
  element.querySelector(".mark")?.setAttribute("tabindex", "0");
  return element;
}

/** @param {Context} context @returns {Tab} */
export function marksTab(context) {
  const [{ store, go }, element, rows] = [context, h("div", "stack"), h("div", "stack tight")];
  const search = h("input", {
    type: "search",
    class: "short",
    "aria-label": "Find a student",
    placeholder: "Find a student",
    oninput: () => show(),
  });
  const legend = Object.entries(SIGNS).map(([verdict, sign]) =>
    h("span", "row tight help", h("span", `mark ${verdict}`, sign), VERDICTS[/** @type {keyof SIGNS} */ (verdict)]),
  );
  const bar = h(
    "div",
    "row spread",
    h("div", "row", legend),
    h(
      "div",
      "row",
      search,
      button("Read the report", () => go("report"), { class: "button primary" }),
    ),
  );
  const show = () => {
    const { grades, shuffled } = store.packet;
    if (!grades) return fill(element, ungraded(context));
    const found = grades.students.filter((student) =>
      student.name.toLowerCase().includes(search.value.trim().toLowerCase()),
    );
    found.sort((a, b) => (a.rank ?? Number.MAX_VALUE) - (b.rank ?? Number.MAX_VALUE));
    const advice = [
      found.length === 0 ? "Nobody has that name." : "Choose a mark to see the answer or to change it.",
      shuffled && "The questions are numbered as on the sheet, before shuffling.",
      found.length > MOST_ROWS &&
        `These are the first ${MOST_ROWS} of ${counted(found.length, "student")}; search for the others.`,
    ];
    const notes = h(
      "section",
      "stack tight",
      h("h2", {}, "Notes"),
      h(
        "ul",
        "facts",
        grades.notes.slice(0, MOST_ROWS).map((note) => h("li", {}, prose(note))),
      ),
    );
    fill(
      rows,
      grid(store, grades, found.slice(0, MOST_ROWS)),
      h("p", "help", advice.filter(Boolean).join(" ")),
      grades.notes.length > 0 && notes,
    );
    if (!element.contains(bar)) fill(element, bar, rows);
  };
  return { element, show };
}
