// Every student's marks in a grid. A mark, a version or a question opens what corrects it.

import { button, counted, fill, focusKey, h, table } from "../dom.js";
import { VERDICTS, prose } from "../messages.js";
import { ungraded } from "./giving.js";
import { mendQuestion } from "./mending.js";
import { movePaper } from "./moving.js";
import { override } from "./override.js";

/** @import {GradesView, MarkView, ScoredView} from "../types.js" */
/** @import {Context, Tab} from "./packet.js" */
/** @import {Store} from "./store.js" */

const MOST_ROWS = 300;
const SIGNS = { correct: "✓", wrong: "✗", blank: "·", form: "≈", review: "?" };
/** @type {Record<string, number[]>} Down and across. */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {ScoredView} student */
function score({ score, outOf, held }) {
  if (score === null) return h("span", "help", held ? "Not graded" : "No answers");
  return [h("b", {}, score), h("span", "help", ` / ${outOf}`)];
}

/** The arrow keys move about the marks, which are one stop for Tab. @param {Store} store @param {GradesView} grades @param {ScoredView[]} students */
function grid(store, grades, students) {
  const isRanked = students.some((student) => student.rank !== null);
  const reach = Math.max(students.length, grades.labels.length);
  const cell = (/** @type {ScoredView} */ student, /** @type {MarkView} */ mark, /** @type {number} */ row) => {
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (!(event.key in MOVES)) return;
      event.preventDefault();
      const [down, across] = MOVES[event.key];
      for (let step = 1; step <= reach; step++)
        if (focusKey(element, `${row + step * down} ${mark.item + step * across}`)) break;
    };
    const sign = mark.verdict === "wrong" && Number(mark.points) > 0 ? mark.points : SIGNS[mark.verdict];
    const key = `${row} ${mark.item}`;
    const open = async () => {
      await override(store, student, mark);
      focusKey(document.body, key);
    };
    return button(sign, open, {
      class: `mark ${mark.verdict}`,
      "aria-label": `${student.name}, question ${mark.label}: ${VERDICTS[mark.verdict].toLowerCase()}`,
      title: mark.given,
      "data-key": key,
      tabindex: -1,
      onkeydown,
    });
  };
  const line = (/** @type {ScoredView} */ student, /** @type {number} */ row) => {
    const hasWork = student.score !== null || student.held;
    const marks = hasWork ? student.marks.map((index) => grades.marks[index]).filter((mark) => !mark.dropped) : [];
    const cells = new Map(marks.map((mark) => [mark.item, cell(student, mark, row)]));
    const move = button(student.seat.version, () => movePaper(store, student), {
      class: "link",
      "aria-label": `Correct the name or version of ${student.name}’s paper`,
    });
    return h(
      "tr",
      {},
      isRanked && h("td", {}, student.rank),
      h("th", { scope: "row" }, student.name),
      h("td", "help", hasWork ? move : student.seat.version),
      h("td", {}, score(student)),
      grades.labels.map((_, item) => h("td", {}, cells.get(item))),
    );
  };
  const heading = (/** @type {string} */ label, /** @type {number} */ item) => {
    const isDropped = grades.marks.some((mark) => mark.item === item && mark.dropped);
    return button(label, () => mendQuestion(store, label), {
      class: isDropped ? "link dropped" : "link",
      "aria-label": `Question ${label}${isDropped ? ", dropped" : ""}`,
      tabindex: -1,
    });
  };
  const headings = [...(isRanked ? ["Rank"] : []), "Student", "Version", "Score", ...grades.labels.map(heading)];
  const element = table("Marks", headings, students.map(line));
  element.classList.add("marks", isRanked ? "ranked" : "unranked");
  element.querySelector(".mark")?.setAttribute("tabindex", "0");
  return element;
}

/** @param {string[]} notes */
function noteList(notes) {
  const items = notes.slice(0, MOST_ROWS).map((note) => h("li", {}, prose(note)));
  return items.length > 0 && h("section", "stack tight", h("h2", {}, "Notes"), h("ul", "facts", items));
}

/** @param {Context} context @returns {Tab} */
export function marksTab({ store, go }) {
  const element = h("div", "stack");
  const rows = h("div", "stack tight");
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
  const mend = () => button("Drop or mend a question", () => mendQuestion(store));
  const report = button("Read the report", () => go("report"), { class: "button primary" });
  const bar = h("div", "row spread", h("div", "row", legend), h("div", "row", search, mend(), report));
  const show = () => {
    const { grades, shuffled } = store.packet;
    if (!grades) return fill(element, ungraded(go), h("div", "row", mend()));
    const wanted = search.value.trim().toLowerCase();
    const found = grades.students.filter((student) => student.name.toLowerCase().includes(wanted));
    found.sort((a, b) => (a.rank ?? Number.MAX_VALUE) - (b.rank ?? Number.MAX_VALUE));
    const advice = [
      found.length === 0
        ? "Nobody has that name."
        : "Choose a mark to see the answer or to change it, or a version if another was sat.",
      shuffled && "The questions are numbered as on the sheet, before shuffling.",
      found.length > MOST_ROWS &&
        `These are the first ${MOST_ROWS} of ${counted(found.length, "student")}; search for the others.`,
    ];
    fill(
      rows,
      grid(store, grades, found.slice(0, MOST_ROWS)),
      h("p", "help", advice.filter(Boolean).join(" ")),
      noteList(grades.notes),
    );
    if (!element.contains(bar)) fill(element, bar, rows);
  };
  return { element, show };
}
