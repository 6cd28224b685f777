// Shows how one answer file's columns and students are matched, and takes corrections.

import { call } from "../api.js";
import { button, checkbox, counted, fill, h, select, table } from "../dom.js";
import { failure, message, prose } from "../messages.js";
import { ROW_HEADINGS, needsLook, rowLine } from "./whose.js";

/** @import {Assignment, Column, Dropped, Matches, RowView, Upload} from "../types.js" */
/** @import {Store} from "./store.js" */

const MEANINGS = [
  ["name", "Name"],
  ["first-name", "First name"],
  ["last-name", "Last name"],
  ["id", "Student ID"],
  ["email", "E-mail address"],
  ["version", "Version code"],
  ["time", "Time handed in"],
  ["missed", "Questions missed"],
  ["blank", "Questions left blank"],
  ["string", "All choices, as in ADB-C"],
  ["ignore", "Nothing to grade"],
];
/** Rows beyond these are graded all the same; those that need a look come first. */
const MOST_ROWS = 200;

/** @param {unknown} error @returns {Matches} */
function unread(error) {
  return {
    columns: [],
    said: [],
    rows: [],
    notes: [],
    flaw: failure(error).detail,
    copyOf: null,
    decisions: null,
    isScan: false,
  };
}

/** The kind and the text of a file's badge. @param {Matches} matches */
function verdict({ flaw, rows, decisions, copyOf }) {
  const doubts = rows.filter(needsLook).length;
  if (flaw) return ["wrong", rows.length > 0 ? "Cannot be graded yet" : "Cannot be read"];
  if (decisions !== null) return ["correct", counted(decisions, "decision")];
  if (doubts) return ["review", `${doubts} to look at`];
  if (copyOf && rows.length === 0) return ["review", "An earlier copy"];
  const only = rows.length === 1 && !rows[0].corrected && rows[0].student;
  return ["correct", only ? `Matched to ${only}` : "All matched"];
}

export class Matching {
  element = h("section", "card stack");
  /** @type {Matches | null} `null` while it is being read. */
  matches = null;
  points = false;
  apart = false;
  /** @type {Map<string, string>} What the teacher says that columns hold, by their names. */
  columns = new Map();
  /** @type {Map<number, Assignment>} By the rows' positions. */
  corrections = new Map();
  /** @type {Set<number>} The rows that have needed a look. They stay on top once they are corrected. */
  #doubted = new Set();
  /** @type {boolean | undefined} */
  #isOpen;
  #readings = 0;

  /** @param {Store} store @param {Upload} file @param {number} size @param {() => void} onchange @param {() => void} onremove */
  constructor(store, file, size, onchange, onremove) {
    this.store = store;
    this.file = file;
    this.size = size;
    this.onchange = onchange;
    this.onremove = onremove;
    this.element.setAttribute("aria-label", file.name);
  }

  get isFlawed() {
    return Boolean(this.matches?.flaw);
  }

  get unmatched() {
    return this.matches?.rows.filter((row) => needsLook(row) && (!row.seat || row.held)).length ?? 0;
  }

  /** @returns {Dropped} */
  get dropped() {
    const corrections = [...this.corrections].map(([row, to]) => ({ row, to }));
    return { file: this.file, points: this.points, apart: this.apart, columns: [...this.columns], corrections };
  }

  async read() {
    const own = ++this.#readings;
    this.matches = null;
    this.onchange();
    const matches = await call("match", { path: this.store.path, upload: this.dropped }).catch(unread);
    if (own !== this.#readings) return;
    if (this.columns.size === 0) this.columns = new Map(matches.said);
    matches.rows.filter(needsLook).forEach((row) => this.#doubted.add(row.id.index));
    this.matches = matches;
    this.#show(matches);
    this.onchange();
  }

  /** Corrections go by the rows' order, so they hold only while the rows are the same. */
  async #readAnotherWay() {
    const corrections = this.corrections;
    const rows = this.matches?.rows.length;
    this.corrections = new Map();
    await this.read();
    if (corrections.size === 0 || this.matches?.rows.length !== rows) return;
    this.corrections = new Map([...corrections, ...this.corrections]);
    await this.read();
  }

  /** @param {Column} column @param {number} at @param {boolean} isUnread */
  #column({ heading, example, meaning, name }, at, isUnread) {
    const options = [...this.store.packet.labels.map((label) => [label, `Question ${label}`]), ...MEANINGS];
    const title = heading || `Column ${at + 1}`;
    const onchange = (/** @type {string} */ chosen) => {
      if (chosen) this.columns.set(name, chosen);
      else this.columns.delete(name);
      void this.#readAnotherWay();
    };
    const attributes = {
      "aria-label": `What ${title} holds`,
      "data-key": `column ${at}`,
      "aria-invalid": String(meaning === "" && isUnread),
    };
    return h(
      "li",
      {},
      h("strong", { class: "clipped", title }, title),
      h("span", "help clipped", example || "Empty"),
      select(meaning ? options : [["", isUnread ? "Choose…" : "Not set"], ...options], meaning, onchange, attributes),
    );
  }

  /** @param {RowView[]} rows */
  #students(rows) {
    const line = (/** @type {RowView} */ row) =>
      rowLine(this.store.packet, row, (to) => {
        this.corrections.set(row.id.index, to);
        void this.read();
      });
    const rank = (/** @type {RowView} */ row) => (this.#doubted.has(row.id.index) ? 0 : 1);
    const first = [...rows].sort((a, b) => rank(a) - rank(b)).slice(0, MOST_ROWS);
    return h(
      "div",
      "stack tight",
      h("h3", {}, "Students"),
      table("Students", ROW_HEADINGS, first.map(line)),
      rows.length > MOST_ROWS && h("p", "help", `And ${counted(rows.length - MOST_ROWS, "more row")}.`),
    );
  }

  /** @param {"points" | "apart"} setting @param {string} label */
  #tick(setting, label) {
    const onchange = (/** @type {boolean} */ checked) => {
      this[setting] = checked;
      void this.#readAnotherWay();
    };
    return checkbox(label, this[setting], onchange, { "data-key": setting });
  }

  /** @param {Matches} matches */
  #show(matches) {
    const { flaw, rows, notes, columns, copyOf } = matches;
    const isUnread = Boolean(flaw) && rows.length === 0;
    const [kind, text] = verdict(matches);
    const head = h(
      "div",
      "row spread",
      h("div", "row", h("h2", {}, this.file.name), h("span", `badge ${kind}`, text)),
      button("Remove", this.onremove, { class: "button small", "aria-label": `Remove ${this.file.name}` }),
    );
    const items = columns.map((column, at) => this.#column(column, at, isUnread));
    const body = h(
      "div",
      "stack",
      items.length > 0 && h("div", "stack tight", h("h3", {}, "Columns"), h("ul", "columns", items)),
      rows.length > 0 && this.#students(rows),
      this.#tick("points", "This file holds the points that I gave, not answers"),
    );
    // A pile of students' own files stays short, apart from those that need a look.
    this.#isOpen ??= Boolean(flaw) || rows.some(needsLook) || rows.length > 1;
    const ontoggle = () => (this.#isOpen = details.open);
    const details = h("details", { open: this.#isOpen, ontoggle }, h("summary", {}, "How it is read"), body);
    const advice = isUnread && columns.length > 0 ? ["say below what each column holds"] : [];
    fill(
      this.element,
      head,
      flaw && message({ ...flaw, remarks: [...flaw.remarks, ...advice] }),
      notes.map((note) => h("p", "help", prose(note))),
      (copyOf !== null || this.apart) && this.#tick("apart", "This is other work, not a copy of an earlier file"),
      columns.length + rows.length > 0 && details,
    );
  }
}
