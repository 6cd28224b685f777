// The decisions that stand, each of which can be taken back.

import { button, counted, h, once, table } from "../dom.js";

/** @import {DecisionView} from "../types.js" */
/** @import {Store} from "./store.js" */

const MOST_ROWS = 300;

/** @type {Record<string, string>} */
const RULINGS = { accept: "Accepted", reject: "Rejected", drop: "Dropped" };

/** @param {Store} store @param {DecisionView} decision */
function line(store, { number, ruling, drops, says, question, version, student, answer, note }) {
  const whose = drops ? "Everyone" : student || (version ? `All with version ${version}` : "Everyone");
  const retract = once(() => store.step("Saving", { retract: { number } }));
  const label = `Take back the decision on question ${question}${student && ` for ${student}`}`;
  const cells = [
    RULINGS[ruling] ?? (says === null ? counted(ruling, "point") : `Read as ${says || "blank"}`),
    question,
    whose,
    answer,
    note,
    button("Take back", retract, { class: "button small", "aria-label": label }),
  ];
  return h(
    "tr",
    {},
    cells.map((cell) => h("td", {}, cell)),
  );
}

/** The newest first. @param {Store} store */
export function decisionList(store) {
  const { decisions } = store.packet;
  const lines = decisions
    .slice(-MOST_ROWS)
    .reverse()
    .map((decision) => line(store, decision));
  const headings = ["Decision", "Question", "For", "Answer", "Note", h("span", "unseen", "Take back")];
  return (
    lines.length > 0 &&
    h(
      "section",
      "stack tight",
      h("h2", {}, "Your decisions"),
      h("p", "help", "To change one, choose its mark under Marks."),
      table("Decisions", headings, lines),
      decisions.length > MOST_ROWS && h("p", "help", `And ${decisions.length - MOST_ROWS} earlier ones.`),
    )
  );
}
