// One class set, from printing it to its report, a tab for each stage.

import { job } from "../api.js";
import { address, button, counted, fill, h, once, readdress, tabs } from "../dom.js";
import { message, prose } from "../messages.js";
import { collectTab } from "./collect.js";
import { printTab } from "./downloads.js";
import { marksTab } from "./marks.js";
import { paperTab } from "./paper.js";
import { reportTab } from "./report.js";
import { reviewTab } from "./review.js";
import { Store } from "./store.js";

/** @import {View} from "../dom.js" */
/** @import {Home, Made} from "../types.js" */

/**
 * @typedef {{store: Store, home: Home, go: (tab: string) => void}} Context
 * @typedef {{element: HTMLElement, show: () => void, focus?: () => void, isUnsaved?: () => boolean}} Tab
 *   `show` is called when it is chosen, and whenever the packet changes meanwhile.
 */

/** @type {Record<string, [string, (context: Context) => Tab]>} */
const TABS = {
  print: ["Print", printTab],
  collect: ["Add answers", collectTab],
  paper: ["Mark paper", paperTab],
  review: ["Review", reviewTab],
  marks: ["Marks", marksTab],
  report: ["Report", reportTab],
};

/** @type {Made | undefined} */
let justBuilt;

/** Goes to a class set that was just made, and shows its warnings there. @param {Made} built */
export function openBuilt(built) {
  justBuilt = built;
  location.hash = address("packet", { path: built.path });
}

/** @param {Store} store */
function undoButton(store) {
  const [latest] = store.packet.history;
  // With a step on its way, it is not yet known which would be undone.
  const undo = once(() => store.waiting === 0 && store.step("Undoing", "undo"));
  return (
    latest !== undefined && [
      h("span", { class: "help clipped latest", title: latest }, prose(`Last step: ${latest}`)),
      button("Undo", undo, { "data-key": "undo" }),
    ]
  );
}

/** @param {Home} home @param {URLSearchParams} query @returns {Promise<View>} */
export async function packetView(home, query) {
  const path = query.get("path") ?? "";
  const store = new Store(
    path,
    await job("Marking", "packet", { path }),
    justBuilt?.path === path ? justBuilt.warnings : [],
  );
  justBuilt = undefined;
  const [strip, notes, body] = [h("div"), h("div", "stack tight optional"), h("div", { role: "tabpanel" })];
  const undo = h("div", "row optional");
  /** @type {Map<string, Tab>} */
  const opened = new Map();
  let current = Object.keys(TABS).find((name) => name === query.get("tab")) ?? "print";
  const show = () => {
    const { grades, flaw } = store.packet;
    const waiting = grades?.review.length ? h("span", "badge review", grades.review.length) : null;
    fill(
      strip,
      tabs(
        "Class set",
        Object.entries(TABS).map(([name, [label]]) => [name, label, name === "review" && waiting]),
        current,
        go,
      ),
    );
    fill(undo, undoButton(store));
    fill(
      notes,
      store.notes.map((note) => h("p", { class: "message told", role: "status" }, prose(note))),
      flaw && message(flaw),
      store.warnings.map((warning) => message(warning, "warning")),
    );
    const tab = opened.get(current) ?? TABS[current][1]({ store, home, go });
    opened.set(current, tab);
    body.setAttribute("aria-label", TABS[current][0]);
    if (body.firstChild !== tab.element) fill(body, tab.element);
    tab.show();
  };
  const go = (/** @type {string} */ name) => {
    current = name;
    store.warnings = [];
    store.notes = [];
    if (element.isConnected) readdress(address("packet", { path, tab: name }));
    show();
    opened.get(name)?.focus?.();
  };
  const { title, students, versions } = store.packet;
  const facts = [students.length > 0 && counted(students.length, "student"), counted(versions.length, "version"), path];
  // A sheet's later class sets are numbered after its first.
  const [sheet] = [path, path.replace(/-\d+$/, "")].flatMap((name) => home.sheets.filter((own) => own.packet === name));
  const edit = sheet && h("a", { class: "button", href: address("sheet", { path: sheet.path }) }, "Edit the sheet");
  const head = h(
    "header",
    "row spread",
    h("div", {}, h("h1", {}, title), h("p", "help", facts.filter(Boolean).join(" · "))),
    h("div", "row", undo, edit),
  );
  const element = h("div", "page packet stack", head, strip, notes, body);
  store.addEventListener("change", show);
  show();
  const isUnsaved = () => store.waiting > 0 || [...opened.values()].some((tab) => tab.isUnsaved?.());
  return { title, element, isUnsaved, settled: () => store.settled };
}
