// A box for a class list that is pasted or uploaded, with its columns to confirm wherever they are in doubt.

import { call, latest, upload } from "../api.js";
import { button, checkbox, counted, field, filePicker, fill, h, select } from "../dom.js";
import { failure, message } from "../messages.js";

/** @import {Home, Roster, RosterColumn, RosterReading, RosterSource} from "../types.js" */

const MEANINGS = [
  ["name", "Whole name"],
  ["first-name", "First name"],
  ["last-name", "Last name"],
  ["id", "Id"],
  ["email", "E-mail address"],
  ["class", "Class"],
  ["team", "Team"],
  ["ignore", "Leave out"],
];

/** What a mapping calls the row of headings. */
const HEADINGS = "headings";

/** Sends `change` once a list has been read. */
export class RosterBox extends EventTarget {
  students = 0;
  /** @type {RosterSource | null} A file, which stands for the text until that is edited. */
  #file = null;
  /** @type {Map<string, string>} What the teacher has said of the columns. */
  #meanings = new Map();
  #firstLine = "";
  #notes = h("div", "stack tight optional");
  #read;

  /** @param {Home} home @param {string} label @param {string} text */
  constructor(home, label, text = "") {
    super();
    this.box = h("textarea", { rows: 7, placeholder: "Ana Díaz\nBen Okafor\nChloe Wu", spellcheck: "false" }, text);
    this.#read = latest(
      this.#notes,
      async () => (this.isEmpty ? null : call("roster", { roster: this.roster })),
      (reading) => this.#show(reading),
      (error) => fill(this.#notes, message(error)),
    );
    this.box.addEventListener("input", () => this.#edited());
    this.element = h(
      "div",
      "stack",
      field(label, this.box, "Paste one name on each line, or rows from a spreadsheet with their headings."),
      this.#sources(home),
      this.#notes,
    );
    this.#edited();
  }

  get isEmpty() {
    return this.#file === null && this.box.value.trim() === "";
  }

  /** @returns {Roster} */
  get roster() {
    return { source: this.#file ?? { text: this.box.value }, map: [...this.#meanings] };
  }

  #edited() {
    const [firstLine] = this.box.value.trimStart().split("\n");
    // What was said of the columns holds for as long as they have the same headings.
    if (this.#file || firstLine !== this.#firstLine) this.#meanings.clear();
    this.#file = null;
    this.#firstLine = firstLine;
    this.#read();
  }

  /** @param {RosterReading | null} reading */
  #show(reading) {
    this.students = reading?.students ?? 0;
    if (reading && this.#file) this.box.value = reading.text;
    const isInDoubt = reading && (!reading.layout.is_sure || this.#meanings.size > 0);
    fill(this.#notes, reading?.flaw && message(reading.flaw), isInDoubt && this.#columns(reading));
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} name @param {string} meaning */
  #say(name, meaning) {
    // Columns go by other names when the first row changes its part.
    if (name === HEADINGS) this.#meanings.clear();
    if (meaning) this.#meanings.set(name, meaning);
    else this.#meanings.delete(name);
    this.#read();
  }

  /** @param {RosterReading} reading */
  #columns({ layout, students, names, flaw }) {
    const column = (/** @type {RosterColumn} */ { heading, example, meaning, name }) => {
      const title = heading || `Column ${name}`;
      const options = meaning ? MEANINGS : [["", flaw ? "Choose…" : "Not known: left out"], ...MEANINGS];
      const choice = select(options, meaning, (chosen) => this.#say(name, chosen), {
        "aria-label": `What ${title} holds`,
        "aria-invalid": String(!meaning),
        "data-key": `column-${name}`,
      });
      return h("li", {}, h("strong", "clipped", title), h("span", "help clipped", example || "Empty"), choice);
    };
    const headed = checkbox(
      "The first row is headings",
      layout.has_headings,
      (checked) => this.#say(HEADINGS, checked ? "yes" : "none"),
      { "data-key": HEADINGS },
    );
    const more = students > names.length ? "…" : "";
    return h(
      "section",
      { class: "card stack tight", "aria-label": "Columns" },
      h("h3", {}, "Check what each column holds"),
      h("ul", "columns", layout.columns.map(column)),
      headed,
      !flaw && h("p", "help", `Read as ${counted(students, "student")}: ${names.join("; ")}${more}`),
    );
  }

  /** @param {Home} home */
  #sources({ rosters, uploadMegabytes }) {
    const take = (/** @type {RosterSource} */ source) => {
      this.#file = source;
      this.#meanings.clear();
      this.#read();
    };
    const read = (/** @type {File | undefined} */ file) =>
      file &&
      upload(file, uploadMegabytes).then(
        (uploaded) => take({ file: uploaded }),
        (error) => fill(this.#notes, message(failure(error).detail)),
      );
    const picker = filePicker("Roster file", false, ([file]) => read(file));
    this.box.addEventListener("drop", (event) => read(event.dataTransfer?.files[0]));
    const earlier = [["", "Use an earlier list…"], ...rosters.map((path) => [path, path.replace("rosters/", "")])];
    return h(
      "div",
      "row",
      picker,
      button("Upload a list", () => picker.click()),
      rosters.length > 0 &&
        select(earlier, "", (path) => path && take({ path }), { "aria-label": "Earlier class lists", class: "short" }),
      h("span", "help", `Text, CSV or Excel, up to ${uploadMegabytes} MB`),
    );
  }
}
