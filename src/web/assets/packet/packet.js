// One class set, from printing it to its report, a tab for each stage.

import { call, job } from "../api.js";
import { address, button, counted, fill, h, once, readdress, tabs } from "../dom.js";
import { explain, message, notice, prose } from "../messages.js";
import { onlineTab } from "../online/online.js";
import { buildWarnings } from "./built.js";
import { collectTab } from "./collect.js";
import { marksTab } from "./marks.js";
import { paperTab } from "./paper.js";
import { printTab } from "./print.js";
import { reportTab } from "./report.js";
import { reviewTab } from "./review.js";
import { Store } from "./store.js";

/** @import {View} from "../dom.js" */
/** @import {Home} from "../types.js" */

/**
 * @typedef {{store: Store, home: Home, go: (tab: string) => void}} Context
 * @typedef {{element: HTMLElement, show: () => void, focus?: () => void, isUnsaved?: () => boolean}} Tab
 *   `show` is called when it is chosen, and whenever the packet changes meanwhile.
 */

/** @type {Record<string, [string, (context: Context) => Tab]>} */
const TABS = {
  print: ["Print", printTab],
  online: ["Online", onlineTab],
  collect: ["Add answers", collectTab],
  paper: ["Mark paper", paperTab],
  review: ["Review", reviewTab],
  marks: ["Marks", marksTab],
  report: ["Report", reportTab],
};

/** Puts a class set away, or brings it back. @param {Home} home @param {string} path */
function archiveButton(home, path) {
  let archived = home.packets.some((packet) => packet.path === path && packet.archived);
  const label = () => (archived ? "Take out of the archive" : "Archive");
  const flip = async () => {
    await call("archive", { path, archived: !archived });
    archived = !archived;
    element.textContent = label();
    if (archived) notice("It is now under Archived in Grade, with its papers and marks.");
  };
  const element = button(
    label(),
    once(() => flip().catch((error) => explain("That was not saved", error))),
  );
  return element;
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
  const store = new Store(path, await job("Marking", "packet", { path }), buildWarnings(path));
  const [strip, notes, body] = [h("div"), h("div", "stack tight optional"), h("div", { role: "tabpanel" })];
  const undo = h("div", "row optional");
  const facts = h("p", "help");
  /** @type {Map<string, Tab>} */
  const opened = new Map();
  let current = Object.keys(TABS).find((name) => name === query.get("tab")) ?? "print";
  const show = () => {
    const { grades, flaw, students, versions } = store.packet;
    const size = [students.length > 0 && counted(students.length, "student"), counted(versions.length, "version")];
    facts.textContent = [...size, path].filter(Boolean).join(" · ");
    const count = grades ? grades.review.length + grades.pages.length : 0;
    const waiting = count > 0 ? h("span", "badge review", count) : null;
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
  const focus = () => opened.get(current)?.focus?.();
  const go = (/** @type {string} */ name) => {
    if (current === "online" || store.packet.isOnline) store.takeHandIns();
    current = name;
    store.warnings = [];
    store.notes = [];
    if (element.isConnected) readdress(address("packet", { path, tab: name }));
    show();
    focus();
  };
  const { title } = store.packet;
  // A sheet's later class sets are numbered after its first.
  const [sheet] = [path, path.replace(/-\d+$/, "")].flatMap((name) => home.sheets.filter((own) => own.packet === name));
  const edit = sheet && h("a", { class: "button", href: address("sheet", { path: sheet.path }) }, "Edit the sheet");
  const head = h(
    "header",
    "row spread",
    h("div", {}, h("h1", {}, title), facts),
    h("div", "row", undo, archiveButton(home, path), edit),
  );
  const element = h("div", "page packet stack", head, strip, notes, body);
  store.addEventListener("change", show);
  show();
  const isUnsaved = () => store.waiting > 0 || [...opened.values()].some((tab) => tab.isUnsaved?.());
  return { title, element, focus, isUnsaved, settled: () => store.settled };
}
