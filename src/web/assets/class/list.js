// The classes that are kept, and the way to start one.

import { call } from "../api.js";
import { address, button, counted, empty, field, h, table } from "../dom.js";
import { message } from "../messages.js";
import { formDialog } from "./details.js";
import { RosterBox } from "./roster.js";

/** @import {View} from "../dom.js" */
/** @import {Home, ShownClass} from "../types.js" */

/** @param {Home} home */
function newClass(home) {
  const name = h("input", { required: true, placeholder: "8B", autocomplete: "off" });
  const list = new RosterBox(home, "Students");
  const create = async () => {
    const change = { create: { roster: list.isEmpty ? null : list.roster } };
    const made = await call("changeClass", { class: name.value, change });
    location.hash = address("class", { name: made.class.name });
  };
  return formDialog("New class", [field("Name of the class", name), list.element], "Keep this class", create);
}

/** @param {string} label @param {ShownClass[]} classes */
function classTable(label, classes) {
  const row = (/** @type {ShownClass} */ { name, students }) => {
    const link = h("a", { href: address("class", { name }) }, name);
    return h("tr", {}, h("th", { scope: "row" }, link), h("td", "last", counted(students.length, "student")));
  };
  return table(label, ["Class", "Size"], classes.map(row));
}

/** @param {Home} home @returns {Promise<View>} */
export async function classesView(home) {
  const { classes, flaws } = await call("classes", {});
  const inUse = classes.filter((own) => !own.archived);
  const archived = classes.filter((own) => own.archived);
  const start = button("New class", () => newClass(home), { class: "button primary" });
  const lead = h("p", "help", "A student stays the same student all term, whatever becomes of their name or id.");
  const none = empty("No classes yet", "Paste or upload a class list once, then tick the class on any sheet.");
  const element = h(
    "div",
    "page stack",
    h("header", "row spread", h("div", {}, h("h1", {}, "Classes"), lead), start),
    flaws.map((flaw) => message(flaw, "warning")),
    inUse.length > 0 ? h("div", "shelf", classTable("Classes", inUse)) : none,
    archived.length > 0 && h("details", "shelf", h("summary", {}, "Archived"), classTable("Archived", archived)),
  );
  return { title: "Classes", element };
}
