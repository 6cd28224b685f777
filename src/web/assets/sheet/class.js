// Who a class set is for and what is made for them: the classes, a pasted list, the versions and the formats.

import { RosterBox } from "../class/roster.js";
import { LABELS } from "../controls.js";
import { address, checkbox, counted, field, fill, freshSeed, h, select } from "../dom.js";
import { listOf, setting } from "../draft.js";
import { explain } from "../messages.js";
import { formatName } from "../packet/downloads.js";

/** @import {Draft} from "../draft.js" */
/** @import {Audience, BuiltFor, Earlier, Home, OfferedFormat, ShownClass} from "../types.js" */

const WAYS = [
  ["keep", "Keep its papers, and add any new students"],
  ["separate", "Make a separate one, for another class or week"],
];

/** Sends `change` when the papers would differ. */
export class ClassPanel extends EventTarget {
  seed = freshSeed();
  /** @type {Earlier} What to do about a class set that the sheet already has. */
  earlier = "keep";
  /** Whether picks from the bank avoid what these students have had. */
  fresh = true;
  #ticks = h("div", "row");

  /** @param {Home} home @param {Draft} sheet @param {ShownClass[]} classes @param {BuiltFor | null} built */
  constructor(home, sheet, classes, built) {
    super();
    const changed = () => this.dispatchEvent(new Event("change"));
    this.sheet = sheet;
    this.classes = classes;
    this.keptRoster = built?.roster ?? "";
    this.formats = new Set(home.formats.filter((format) => format.usual).map((format) => format.name));
    this.list = new RosterBox(home, "Class list", this.keptRoster);
    this.versions = h("input", { type: "number", min: 1, step: 1, value: built?.versions, oninput: changed });
    this.spares = h("input", {
      type: "number",
      min: 0,
      max: 999,
      step: 1,
      placeholder: "0",
      value: built?.spares || null,
      oninput: changed,
    });
    this.list.addEventListener("change", () => (this.#showClasses(), changed()));
    sheet.addEventListener("change", () => this.#showClasses());
    const earlier = select(WAYS, "keep", (way) => {
      this.earlier = /** @type {Earlier} */ (way);
      changed();
    });
    const formats = home.formats.map((format) => this.#format(format));
    this.element = h(
      "div",
      "stack",
      built && field("This sheet has a class set", earlier),
      h("fieldset", {}, h("legend", {}, LABELS.classes), this.#ticks),
      this.list.element,
      checkbox("Pick problems that this class has not met", true, (checked) => {
        this.fresh = checked;
        changed();
      }),
      h(
        "div",
        "pair",
        field("Versions", this.versions, "Fewer are dealt round, in each class."),
        field("Spare papers", this.spares, "With no name on them."),
      ),
      h("fieldset", {}, h("legend", {}, "Formats"), h("div", "row", formats)),
    );
    this.#showClasses();
  }

  /** A sheet may know a class by a name that it had. @param {string} name */
  #find(name) {
    const called = this.classes.find((own) => own.name.toLowerCase() === name.toLowerCase());
    return called ?? this.classes.find((own) => own.formerNames.includes(name));
  }

  /** The classes that a sheet names, as they are called now. @returns {string[]} */
  #chosen(tree = this.sheet.tree) {
    const names = listOf(tree?.classes).map(String);
    return [...new Set(names.map((name) => this.#find(name)?.name ?? name))];
  }

  /** @param {string} name @param {boolean} isWanted */
  #choose(name, isWanted) {
    const edits = (/** @type {unknown} */ tree) => {
      const others = this.#chosen(tree).filter((other) => other !== name);
      return [setting(["classes"], isWanted ? [...others, name] : others)];
    };
    return this.sheet.edit(edits).catch((error) => explain("The sheet was not changed", error));
  }

  #showClasses() {
    const chosen = this.#chosen();
    const inUse = this.classes.filter((own) => !own.archived).map((own) => own.name);
    const tick = (/** @type {string} */ name) =>
      checkbox(name, chosen.includes(name), (checked) => this.#choose(name, checked), { "data-key": `class-${name}` });
    const names = [...new Set([...inUse, ...chosen])];
    const link = h("a", { href: address("classes") }, "Keep a class");
    const none = h("p", "help", link, " to use it all term, or paste a list below.");
    fill(this.#ticks, names.length > 0 ? names.map(tick) : none);
    this.versions.placeholder = this.students ? "One each" : "1";
  }

  /** @param {OfferedFormat} format */
  #format({ name, help }) {
    const onchange = (/** @type {boolean} */ checked) => (checked ? this.formats.add(name) : this.formats.delete(name));
    const tick = checkbox(formatName(name), this.formats.has(name), onchange);
    tick.title = help ?? "";
    return tick;
  }

  get students() {
    return this.#chosen().reduce((sum, name) => sum + (this.#find(name)?.students.length ?? 0), this.list.students);
  }

  /** A class list is kept once a class set is made for it. */
  get isUnsaved() {
    return !this.list.isEmpty && this.list.box.value !== this.keptRoster;
  }

  get summary() {
    const { versions, spares } = this.audience;
    const counts = Object.entries({ student: this.students, version: versions, spare: spares });
    return counts.flatMap(([noun, count]) => (count ? counted(count, noun) : [])).join(", ");
  }

  /** @returns {Audience} */
  get audience() {
    const whole = (/** @type {HTMLInputElement} */ input) => Math.max(0, Math.floor(Number(input.value)) || 0);
    return {
      roster: this.list.isEmpty ? null : this.list.roster,
      versions: Math.min(whole(this.versions), 1e9) || null,
      spares: Math.min(whole(this.spares), 999),
      seed: this.seed,
      fresh: this.fresh,
    };
  }
}
