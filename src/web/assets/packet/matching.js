// Shows how one answer file's columns and students are matched, and takes corrections.

import { call } from "../api.js";
import { button, checkbox, counted, fill, h, select, table } from "../dom.js";
import { failure, message, prose } from "../messages.js";

/** @import {Matches, Packet, Row} from "./untyped.js" */
/** @import {Upload} from "../types.js" */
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
  ["ignore", "Nothing to grade"],
];
/** Rows beyond these are graded all the same; those that need a look come first. */
const MOST_ROWS = 200;

/** Every paper that a row could be, as `student version`. @param {Packet} packet */
function papers({ students, versions }) {
  const held = new Set(students.flatMap((student) => student.versions));
  const own = students.flatMap(({ name, id, versions: codes }, at) => {
    const isShared = students.some((other, index) => other.name === name && index !== at);
    return codes.map((code) => [`${at} ${code}`, `${name}${isShared ? `, ${id}` : ""} (${code})`]);
  });
  return [
    ...own,
    ...versions.filter((code) => !held.has(code)).map((code) => [` ${code}`, `This name, with version ${code}`]),
  ];
}

/** @param {Row} row */
function needsLook(row) {
  return row.answers > 0 && (!row.paper || row.notes.length > 0);
}

export class Matching {
  element = h("section", "card stack");
  /** @type {Matches | null} */
  matches = null;
  points = false;
  /** @type {Map<number, string>} What the teacher says that columns hold. */
  columns = new Map();
  /** @type {Map<number, string>} The papers that the teacher chose for rows, or `out`. */
  corrections = new Map();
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

  get isUnread() {
    return Boolean(this.matches?.flaw);
  }

  get unmatched() {
    return (
      this.matches?.rows.filter((row, at) => row.answers > 0 && !row.paper && !this.corrections.has(at)).length ?? 0
    );
  }

  toJSON() {
    const corrections = [...this.corrections].map(([row, paper]) => {
      const [student, version] = paper.split(" ");
      return { row, student: version && student ? Number(student) : null, version };
    });
    return { file: this.file, reading: { points: this.points, columns: [...this.columns], corrections } };
  }

  async read() {
    const [own, before] = [++this.#readings, this.matches];
    this.matches = null;
    this.onchange();
    const unread = (/** @type {unknown} */ error) => ({
      columns: [],
      rows: [],
      notes: [],
      flaw: failure(error).detail,
    });
    /** @type {Matches} */
    const matches = await call("match", { path: this.store.path, upload: this }).catch(unread);
    if (own !== this.#readings) return;
    // Corrections go by the rows' order, so they hold only while the rows are the same.
    if (matches.rows.length !== before?.rows.length) this.corrections.clear();
    this.matches = matches;
    this.#show(matches);
    this.onchange();
  }

  /** @param {Matches} matches */
  #columns({ columns, flaw }) {
    const options = [...this.store.packet.labels.map((label) => [label, `Question ${label}`]), ...MEANINGS];
    const column = (
      /** @type {Matches["columns"][number]} */ { heading, example, meaning },
      /** @type {number} */ at,
    ) => {
      const name = heading || `Column ${at + 1}`;
      const onchange = (/** @type {string} */ chosen) => (
        chosen ? this.columns.set(at, chosen) : this.columns.delete(at),
        this.read()
      );
      const attributes = {
        "aria-label": `What ${name} holds`,
        "data-key": `column ${at}`,
        "aria-invalid": String(meaning === "" && Boolean(flaw)),
      };
      const choice = select(
        meaning ? options : [["", flaw ? "Choose…" : "Not set"], ...options],
        meaning,
        onchange,
        attributes,
      );
      return h(
        "li",
        {},
        h("strong", { class: "clipped", title: name }, name),
        h("span", "help clipped", example || "Empty"),
        choice,
      );
    };
    return (
      columns.length > 0 && h("div", "stack tight", h("h3", {}, "Columns"), h("ul", "columns", columns.map(column)))
    );
  }

  /** @param {Matches} matches */
  #students(matches) {
    const options = [...papers(this.store.packet), ["out", "Leave this out"]];
    const line = (/** @type {[number, Row]} */ [at, row]) => {
      const onchange = (/** @type {string} */ paper) => {
        if (paper) this.corrections.set(at, paper);
        else this.corrections.delete(at);
        this.#show(matches);
        this.onchange();
      };
      const [found, name] = [
        ["", row.paper ? `${row.paper[0]} (${row.paper[1]})` : "No match: choose…"],
        row.written || "No name",
      ];
      const isCorrected = this.corrections.has(at);
      const attributes = {
        "aria-label": `Match for ${name}`,
        "data-key": `row ${at}`,
        "aria-invalid": String(needsLook(row) && !isCorrected),
      };
      const remarks = isCorrected
        ? h("span", "badge correct", "Corrected")
        : row.notes.map((note) => h("p", "help", prose(note)));
      const cells = [
        row.code,
        row.answers,
        select([found, ...options], this.corrections.get(at) ?? "", onchange, attributes),
        remarks,
      ];
      return h(
        "tr",
        {},
        h("th", { scope: "row" }, name),
        cells.map((cell) => h("td", {}, cell)),
      );
    };
    const rows = [...matches.rows.entries()].sort(([, a], [, b]) => Number(needsLook(b)) - Number(needsLook(a)));
    const more = rows.length > MOST_ROWS && h("p", "help", `And ${counted(rows.length - MOST_ROWS, "more row")}.`);
    const headings = ["In the file", "Version", "Answers", "Marked as", "Notes"];
    return (
      rows.length > 0 &&
      h(
        "div",
        "stack tight",
        h("h3", {}, "Students"),
        table("Students", headings, rows.slice(0, MOST_ROWS).map(line)),
        more,
      )
    );
  }

  /** @param {Matches} matches */
  #show(matches) {
    const { flaw, rows, notes, columns } = matches;
    const doubts = rows.filter((row, at) => needsLook(row) && !this.corrections.has(at)).length;
    const only = rows.length === 1 && !this.corrections.size && rows[0].paper?.[0];
    const [kind, verdict] = flaw
      ? ["wrong", "Cannot be read"]
      : doubts
        ? ["review", `${doubts} to look at`]
        : ["correct", only ? `Matched to ${only}` : "All matched"];
    const summary = h("div", "row", h("h2", {}, this.file.name), h("span", `badge ${kind}`, verdict));
    const head = h(
      "div",
      "row spread",
      summary,
      button("Remove", this.onremove, { class: "button small", "aria-label": `Remove ${this.file.name}` }),
    );
    const onpoints = (/** @type {boolean} */ checked) => ((this.points = checked), this.read());
    const points = checkbox("This file holds the points that I gave, not answers", this.points, onpoints, {
      "data-key": "points",
    });
    const body = h(
      "div",
      "stack",
      this.#columns(matches),
      this.#students(matches),
      notes.map((note) => h("p", "help", prose(note))),
      points,
    );
    // A pile of students' own files stays short, apart from those that need a look.
    this.#isOpen ??= Boolean(flaw) || doubts > 0 || rows.length > 1;
    const ontoggle = () => (this.#isOpen = details.open);
    const details = h("details", { open: this.#isOpen, ontoggle }, h("summary", {}, "How it is read"), body);
    const advice = columns.length > 0 ? ["say below what each column holds"] : [];
    fill(
      this.element,
      head,
      flaw && message({ ...flaw, remarks: [...flaw.remarks, ...advice] }),
      columns.length + rows.length > 0 && details,
    );
  }
}
