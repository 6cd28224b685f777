// One class: its students, and every change to them.

import { call, job } from "../api.js";
import { LANGUAGES } from "../controls.js";
import { address, button, checkbox, counted, empty, field, fill, h, once, readdress, select, table } from "../dom.js";
import { Failure, explain, message } from "../messages.js";
import { NOBODY, detailFields, formDialog } from "./details.js";
import { RosterBox } from "./roster.js";

/** @import {Child, View} from "../dom.js" */
/** @import {ClassChange, Home, Member, ShownClass} from "../types.js" */

class ClassScreen {
  element = h("div", "page stack");
  /** @type {Child[]} About the latest change. */
  #told = [];

  /** @param {Home} home @param {ShownClass} shown @param {string[]} others The names of the other classes in use. */
  constructor(home, shown, others) {
    this.home = home;
    this.class = shown;
    this.others = others;
    this.#show();
  }

  /** @param {ClassChange} change */
  async #change(change) {
    const changed = await job("Saving", "changeClass", { class: this.class.name, change });
    const sentences = changed.told.map((sentence) => h("p", {}, sentence));
    this.class = changed.class;
    this.#told = [
      h("div", { class: "message told", role: "status" }, sentences),
      ...changed.warnings.map((warning) => message(warning, "warning")),
    ];
    if (this.element.isConnected) readdress(address("class", { name: this.class.name }));
    this.#show();
  }

  /** @param {string} label @param {ClassChange} change @param {Record<string, string>} [attributes] */
  #changeButton(label, change, attributes) {
    const act = () => this.#change(change).catch((error) => explain("The class was not changed", error));
    return button(label, once(act), attributes);
  }

  #add() {
    const { element, typed } = detailFields(NOBODY);
    return formDialog("Add a student", [element], "Add", () => this.#change({ add: typed() }));
  }

  /** @param {Member} member */
  #correct(member) {
    const { element, typed } = detailFields(member);
    const help = h("p", "help", "Their papers and marks stay theirs, and show the new details.");
    const save = () => this.#change({ correct: { student: member.uid, ...typed() } });
    return formDialog(`Edit ${member.name}`, [element, help], "Save", save);
  }

  /** @param {Member} member */
  #move(member) {
    const options = this.others.map((name) => [name, name]);
    const choice = select(options, this.others[0], () => {});
    const save = () => this.#change({ move: { student: member.uid, to: choice.value } });
    return formDialog(
      `Move ${member.name}`,
      [field("To the class", choice, "Their marks go with them.")],
      "Move",
      save,
    );
  }

  #import() {
    const list = new RosterBox(this.home, "Class list");
    let replace = false;
    const tick = checkbox("Remove the students who are not on this list", replace, (checked) => (replace = checked));
    const save = () => this.#change({ import: { roster: list.roster, replace } });
    return formDialog("Import a list", [list.element, tick], "Import", save);
  }

  #rename() {
    const name = h("input", { value: this.class.name, required: true, autocomplete: "off" });
    const save = () => this.#change({ rename: name.value });
    return formDialog("Rename the class", [field("Name of the class", name)], "Rename", save);
  }

  /** @param {string} label @param {Member[]} members @param {(member: Member) => Child[]} actions */
  #table(label, members, actions) {
    const row = (/** @type {Member} */ member) => {
      const { name, formerNames, id, email, team } = member;
      const former = formerNames.length > 0 && h("span", "path", `was ${formerNames.join(", ")}`);
      const language = LANGUAGES.find(([code]) => code === member.language)?.[1] ?? member.language;
      const cells = [id, email, language, team, h("div", "row tight end", actions(member))].map((cell) =>
        h("td", {}, cell),
      );
      return h("tr", {}, h("th", { scope: "row" }, name, former), cells);
    };
    return table(
      label,
      ["Name", "Id", "E-mail address", "Language", "Team", h("span", "unseen", "Changes")],
      members.map(row),
    );
  }

  #students() {
    if (this.class.students.length === 0) return empty("No students yet", "Add them one by one, or import a list.");
    return this.#table("Students", this.class.students, (member) => [
      button("Edit", () => this.#correct(member), small("Edit", member)),
      this.others.length > 0 && button("Move", () => this.#move(member), small("Move", member)),
      this.#changeButton("Remove", { remove: { student: member.uid } }, small("Remove", member)),
    ]);
  }

  #removed() {
    const { removed } = this.class;
    if (removed.length === 0) return null;
    const list = this.#table("Removed", removed, (member) => [
      this.#changeButton("Bring back", { bringBack: { student: member.uid } }, small("Bring back", member)),
    ]);
    return h("section", "stack tight", h("h2", {}, "No longer in the class"), list);
  }

  #show() {
    const { name, students, archived } = this.class;
    const size = h("p", "help", counted(students.length, "student") + (archived ? " · Archived" : ""));
    const actions = h(
      "div",
      "row tight",
      h("a", { class: "button", href: address("progress", { class: name }) }, "See its progress"),
      button("Rename", () => this.#rename(), { "data-key": "rename" }),
      this.#changeButton(archived ? "Use it again" : "Archive", { archive: !archived }, { "data-key": "archive" }),
      button("Import a list", () => this.#import(), { "data-key": "import" }),
      button("Add a student", () => this.#add(), { class: "button primary", "data-key": "add" }),
    );
    const head = h("header", "row spread", h("div", {}, h("h1", {}, name), size), actions);
    fill(this.element, head, this.#told, this.#students(), this.#removed());
  }
}

/** The attributes of a button in a student's row. @param {string} action @param {Member} member */
function small(action, { name, uid }) {
  return { class: "button small", "aria-label": `${action} ${name}`, "data-key": `${action} ${uid}` };
}

/** @param {Home} home @param {URLSearchParams} query @returns {Promise<View>} */
export async function classView(home, query) {
  const name = query.get("name") ?? "";
  const { classes } = await call("classes", {});
  const shown = classes.find((own) => own.name === name) ?? classes.find((own) => own.formerNames.includes(name));
  if (!shown)
    throw new Failure({ text: `there is no class ${name}`, place: null, remarks: ["choose one under Classes"] });
  const others = classes.filter((own) => own !== shown && !own.archived).map((own) => own.name);
  return { title: shown.name, element: new ClassScreen(home, shown, others).element };
}
