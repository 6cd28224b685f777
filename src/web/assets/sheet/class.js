// Who a class set is for and what is made for them: the roster, the versions and the formats.

import { call, latest, upload } from "../api.js";
import { button, checkbox, counted, field, filePicker, fill, freshSeed, h, select } from "../dom.js";
import { failure, message } from "../messages.js";
import { formatName } from "../packet/downloads.js";

/** @import {BuiltFor} from "./untyped.js" */
/** @import {Home} from "../types.js" */

/** Sends `change` when the papers would differ. */
export class ClassPanel extends EventTarget {
  students = 0;
  seed = freshSeed();
  /** What to do about a class set that the sheet already has. */
  earlier = "keep";

  /** @param {Home} home @param {BuiltFor | null} built */
  constructor(home, built) {
    super();
    const changed = () => this.dispatchEvent(new Event("change"));
    this.keptRoster = built?.roster ?? "";
    this.formats = new Set(home.formats.filter((format) => format.usual).map((format) => format.name));
    this.roster = h(
      "textarea",
      { rows: 7, placeholder: "Ana Díaz\nBen Okafor\nChloe Wu", spellcheck: "false" },
      this.keptRoster,
    );
    this.versions = h("input", { type: "number", min: 1, step: 1, value: built?.versions || null, oninput: changed });
    this.spares = h("input", {
      type: "number",
      min: 0,
      max: 999,
      step: 1,
      placeholder: "0",
      value: built?.spares || null,
      oninput: changed,
    });
    this.flaw = h("div", "optional");
    this.count = latest(
      this.flaw,
      () => call("roster", { text: this.roster.value }),
      ({ students }) => {
        this.students = students;
        this.versions.placeholder = students ? "One each" : "1";
        fill(this.flaw);
        changed();
      },
      (error) => fill(this.flaw, message(error)),
    );
    this.roster.addEventListener("input", this.count);
    this.count();
    const ways = [
      ["keep", "Keep its papers, and add any new students"],
      ["separate", "Make a separate one, for another class"],
    ];
    const earlier = select(ways, "keep", (way) => ((this.earlier = way), changed()));
    this.element = h(
      "div",
      "stack",
      built && field("This sheet has a class set", earlier),
      field("Class list", this.roster, "Paste one name on each line, or rows from a spreadsheet with their headings."),
      this.#sources(home),
      this.flaw,
      h(
        "div",
        "pair",
        field("Versions", this.versions, "Fewer are dealt round."),
        field("Spare papers", this.spares, "With no name on them."),
      ),
      h(
        "fieldset",
        {},
        h("legend", {}, "Formats"),
        h(
          "div",
          "row",
          home.formats.map((format) => this.#format(format)),
        ),
      ),
    );
  }

  /** @param {import("../types.js").OfferedFormat} format */
  #format({ name, help }) {
    const onchange = (/** @type {boolean} */ checked) => (checked ? this.formats.add(name) : this.formats.delete(name));
    const tick = checkbox(formatName(name), this.formats.has(name), onchange);
    tick.title = help ?? "";
    return tick;
  }

  /** @param {Home} home */
  #sources({ rosters, uploadMegabytes }) {
    const take = async (/** @type {() => Promise<object>} */ request) => {
      try {
        this.roster.value = (await call("roster", await request())).text;
        this.count();
      } catch (error) {
        fill(this.flaw, message(failure(error).detail));
      }
    };
    const read = (/** @type {File | undefined} */ file) =>
      file && take(async () => ({ file: await upload(file, uploadMegabytes) }));
    const picker = filePicker("Roster file", false, ([file]) => read(file));
    this.roster.addEventListener("drop", (event) => read(event.dataTransfer?.files[0]));
    const saved = [["", "Use an earlier list…"], ...rosters.map((path) => [path, path.replace("rosters/", "")])];
    return h(
      "div",
      "row",
      picker,
      button("Upload a list", () => picker.click()),
      rosters.length > 0
        ? select(saved, "", (path) => path && take(async () => ({ path })), {
            "aria-label": "Earlier class lists",
            class: "short",
          })
        : null,
      h("span", "help", `Text, CSV or Excel, up to ${uploadMegabytes} MB`),
    );
  }

  /** A class list is kept once a class set is made for it. */
  get isUnsaved() {
    return this.roster.value.trim() !== "" && this.roster.value !== this.keptRoster;
  }

  get summary() {
    const { versions, spares } = this.toJSON();
    const counts = Object.entries({ student: this.students, version: versions, spare: spares });
    return counts.flatMap(([noun, count]) => (count ? counted(count, noun) : [])).join(", ");
  }

  toJSON() {
    const whole = (/** @type {HTMLInputElement} */ input) => Math.max(0, Math.floor(Number(input.value)) || 0);
    return {
      roster: this.roster.value,
      versions: Math.min(whole(this.versions), 1e9) || null,
      spares: Math.min(whole(this.spares), 999),
      seed: this.seed,
    };
  }
}
