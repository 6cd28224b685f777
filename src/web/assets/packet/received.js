// The files that count, each of which can be taken back, and their rows that are in doubt.

import { button, counted, h, once, table } from "../dom.js";
import { ROW_HEADINGS, rowLine } from "./whose.js";

/** @import {RowView, SourceView} from "../types.js" */
/** @import {Store} from "./store.js" */

const MOST_ROWS = 200;

/** @param {Store} store @param {SourceView} file */
function fileLine(store, { source, name, copies, rows, pages, students }) {
  const others = students.length > 0 && rows > students.length ? ` and ${rows - students.length} more` : "";
  const whose = students.join(", ") + others;
  const facts = [
    pages === null ? whose || counted(rows, "row") : counted(pages, "page"),
    copies > 1 && `the latest of ${copies} copies`,
  ];
  const withdraw = once(() => store.step("Marking", { withdraw: { source } }));
  // Every student's file may have the same name.
  const isShared = store.packet.sources.some((other) => other.name === name && other.source !== source);
  return h(
    "li",
    {},
    h("div", "named", h("strong", {}, name), h("span", {}, facts.filter(Boolean).join(" · "))),
    button("Withdraw", withdraw, {
      class: "button small",
      "aria-label": isShared ? `Withdraw ${name} (${whose})` : `Withdraw ${name}`,
    }),
  );
}

/** @param {Store} store */
export function receivedFiles(store) {
  const lines = store.packet.sources.map((file) => fileLine(store, file));
  const advice =
    "A later answer takes the place of an earlier one, and a blank erases nothing. " +
    "A newer download of a file replaces it, and keeps your corrections.";
  return (
    lines.length > 0 &&
    h("section", "stack tight", h("h2", {}, "Graded so far"), h("p", "help", advice), h("ul", "listing", lines))
  );
}

/** @param {Store} store */
export function doubtfulRows(store) {
  const line = (/** @type {RowView} */ row) =>
    rowLine(store.packet, row, async (to) => {
      // A choice that is not taken must not stay on screen.
      if (!(await store.step("Marking", { assign: { row: row.id, to } }))) store.dispatchEvent(new Event("change"));
    });
  const lines = (store.packet.grades?.doubtful ?? []).slice(0, MOST_ROWS).map(line);
  return (
    lines.length > 0 &&
    h("section", "card stack tight", h("h2", {}, "Whose are these?"), table("Rows in doubt", ROW_HEADINGS, lines))
  );
}
