// Progress over the graded class sets that are ticked. The address keeps the choice.

import { call, job } from "../api.js";
import { address, checkbox, counted, empty, fill, h, readdress, select, tabs } from "../dom.js";
import { failure, message, prose } from "../messages.js";
import { documentButtons, fileButton } from "./documents.js";
import { showStudent } from "./student.js";
import { needsList, skillGrid, totalsTable } from "./tables.js";

/** @import {View} from "../dom.js" */
/** @import {DatedPacket, Home, ShowTerm, TermSummary} from "../types.js" */
/** @import {Open} from "./tables.js" */

/** @typedef {DatedPacket & {title: string}} GradedSet */

const TITLE = "Progress";

/** @type {Record<string, [string, (term: TermSummary, open: Open) => HTMLElement]>} */
const TABS = {
  skills: ["Skills", skillGrid],
  totals: ["Totals and trends", totalsTable],
  needs: ["Who needs what", needsList],
};

/** The class sets that have marks, oldest first. @param {Home} home */
export async function gradedSets(home) {
  const graded = home.packets.filter(({ title, graded }) => title !== null && graded > 0);
  const titles = new Map(graded.map(({ path, title }) => [path, title]));
  const ordered = await call("packet-order", { packets: [...titles.keys()] });
  return ordered.map((set) => ({ ...set, title: titles.get(set.path) ?? set.path }));
}

function nothingGraded() {
  const start = h("a", { class: "button primary", href: address("packets") }, "Grade a class set");
  const text = "Once a class set has marks, this shows each student’s skills and trend, and who needs what.";
  return h("div", "page stack", h("h1", {}, TITLE), empty("No marks yet", text, start));
}

class Screen {
  counts = h("p", "help");
  classes = h("div");
  actions = h("div", "row tight");
  body = h("div", "stack");
  /** How many times the term has been asked for. Only the last answer is shown. */
  asked = 0;

  /** @param {GradedSet[]} sets @param {URLSearchParams} query */
  constructor(sets, query) {
    this.sets = sets;
    this.class = query.get("class") ?? "";
    this.tab = Object.keys(TABS).find((name) => name === query.get("tab")) ?? "skills";
    /** The sets that the teacher has ticked or unticked, against what is usual for them. */
    this.flipped = new Set(query.getAll("flip"));
    const heading = h("div", {}, h("h1", {}, TITLE), this.counts);
    const header = h("header", "row spread", heading, this.actions);
    this.element = h("div", "page progress stack", header, this.chooser(), this.body);
  }

  /** A set that was replaced counts only if it is ticked. @param {GradedSet} set */
  isTicked(set) {
    return set.replaced === this.flipped.has(set.path);
  }

  chooser() {
    const tick = (/** @type {GradedSet} */ set) => {
      const flip = () => {
        if (!this.flipped.delete(set.path)) this.flipped.add(set.path);
        return this.load();
      };
      return checkbox(h("span", {}, set.title, h("span", "path", ` ${set.path}`)), this.isTicked(set), flip);
    };
    const sets = h("details", {}, h("summary", {}, "Choose class sets"), h("div", "chosen", this.sets.map(tick)));
    return h("div", "row top grow", sets, this.classes);
  }

  remember() {
    const query = new URLSearchParams({ tab: this.tab });
    if (this.class) query.set("class", this.class);
    this.flipped.forEach((path) => query.append("flip", path));
    if (this.element.isConnected) readdress(`${address("progress")}?${query}`);
  }

  async load() {
    const own = ++this.asked;
    const packets = this.sets.filter((set) => this.isTicked(set)).map(({ path }) => path);
    const request = { packets, class: this.class || null };
    this.remember();
    this.body.classList.add("outdated");
    this.actions.inert = true;
    const finish = await job("Adding up", "term", request).then(
      (term) => () => this.show(term, request),
      (error) => () => this.showInstead(message(failure(error).detail)),
    );
    if (own !== this.asked) return;
    finish();
    this.body.classList.remove("outdated");
    this.actions.inert = false;
  }

  /** @param {string[]} names */
  offerClasses(names) {
    const choose = (/** @type {string} */ name) => {
      this.class = name;
      return this.load();
    };
    const options = [["", "All classes"], ...names.map((name) => [name, name])];
    const attributes = { class: "short", "aria-label": "Class", "data-key": "class" };
    fill(this.classes, (names.length > 1 || this.class !== "") && select(options, this.class, choose, attributes));
  }

  /** @param {HTMLElement} element Why there is no term to show. */
  showInstead(element) {
    this.offerClasses([]);
    fill(this.counts);
    fill(this.actions);
    fill(this.body, element);
  }

  /** @param {TermSummary} term @param {ShowTerm} request */
  show(term, request) {
    if (term.students.length === 0) {
      return this.showInstead(empty("Nothing to add up", "Tick at least one class set that has marks."));
    }
    const open = (/** @type {number} */ index) => {
      const student = term.students[index];
      void showStudent(
        student,
        term,
        fileButton("Page for parents", request, { kind: "parent", index, name: student.student }),
      );
    };
    const panel = h("div", { role: "tabpanel" });
    const go = (/** @type {string} */ name) => {
      const [label, draw] = TABS[name];
      this.tab = name;
      this.remember();
      panel.setAttribute("aria-label", label);
      fill(panel, draw(term, open));
    };
    const strip = tabs(
      TITLE,
      Object.entries(TABS).map(([name, [label]]) => [name, label]),
      this.tab,
      go,
    );
    const notes = term.notes.map((note) => h("p", {}, prose(note)));
    this.offerClasses(term.classes);
    fill(this.counts, `${counted(term.students.length, "student")} · ${counted(term.packets.length, "class set")}`);
    fill(this.actions, documentButtons(request));
    fill(this.body, notes.length > 0 && h("div", "message warning", notes), strip, panel);
    go(this.tab);
  }
}

/** @param {Home} home @param {URLSearchParams} query @returns {Promise<View>} */
export async function progressView(home, query) {
  const sets = await gradedSets(home);
  if (sets.length === 0) return { title: TITLE, element: nothingGraded() };
  const screen = new Screen(sets, query);
  await screen.load();
  return { title: TITLE, element: screen.element };
}
