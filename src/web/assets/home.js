// The screens that list what is in the folder, and the ways to start something new.

import { address, counted, empty, h, table, tile } from "./dom.js";
import { lessonFinder } from "./lesson.js";

/** @import {Child} from "./dom.js" */
/** @import {View} from "./dom.js" */
/** @import {Home, Listed, ListedPacket, Starter} from "./types.js" */

const RECENT = 4;

/** @param {number} seconds */
function when(seconds) {
  const date = new Date(seconds * 1000);
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday
    ? `Today, ${date.toLocaleTimeString([], { timeStyle: "short" })}`
    : date.toLocaleDateString([], { dateStyle: "medium" });
}

/** @template {{modified: number}} T @param {T[]} items */
function newestFirst(items) {
  return [...items].sort((a, b) => b.modified - a.modified);
}

/** @param {string} title @param {string} lead @param {(Child | Child[])[]} content @returns {View} */
function page(title, lead, ...content) {
  return { title, element: h("div", "page", h("header", "lead", h("h1", {}, title), h("p", {}, lead)), ...content) };
}

/** @param {string} heading @param {Child} content @param {Child} [more] */
function section(heading, content, more) {
  return h("section", "shelf", h("div", "row spread", h("h2", {}, heading), more), content);
}

function importTile() {
  return tile(address("import"), "Import your questions", "From Word, a spreadsheet, Moodle or Canvas", "fresh");
}

/** @param {Home} home */
function starters(home) {
  const start = (/** @type {Starter} */ { name, title, contest, minutes }) => {
    const text = contest ? `Practice${minutes ? `, ${minutes} minutes` : ""}` : "Ready-made worksheet";
    return tile(address("sheet", { from: name }), title.replace(/^Practice in the (.*) style$/, "$1 style"), text);
  };
  const of = (/** @type {boolean} */ contest) =>
    home.starters.filter((starter) => starter.contest === contest).map(start);
  const blank = tile(address("sheet"), "Blank sheet", "Choose your own problems", "fresh");
  return [
    section("Start a worksheet", h("div", "tiles", blank, importTile(), of(false))),
    section("Pick a contest", h("div", "tiles", of(true))),
  ];
}

/** @param {string} href @param {Listed | ListedPacket} item */
function named(href, { title, path }) {
  return h("th", { scope: "row" }, h("a", { href }, title ?? path), h("span", "path", path));
}

/** @param {ListedPacket} packet */
function standing({ path, title, graded, toReview, students }) {
  if (title === null) return h("span", "badge wrong", "Damaged");
  if (/\/previous\/\d+$/.test(path)) return h("span", "badge", "Replaced");
  if (toReview) return h("span", "badge review", `${toReview} to review`);
  if (graded)
    return h("span", "badge correct", graded < students ? `${graded} of ${students} graded` : `${graded} graded`);
  return h("span", "badge", "Not graded yet");
}

/** @param {ListedPacket[]} packets @param {string} ungraded The tab that a packet with no marks opens at. */
function packetTable(packets, ungraded, label = "Class sets") {
  const row = (/** @type {ListedPacket} */ packet) => {
    const tab = packet.toReview ? "review" : packet.graded ? "marks" : ungraded;
    const size = packet.students ? counted(packet.students, "student") : counted(packet.versions, "version");
    const cells = [size, standing(packet), when(packet.modified)].map((cell) => h("td", {}, cell));
    return h("tr", {}, named(address("packet", { path: packet.path, tab }), packet), cells);
  };
  return table(label, ["Class set", "For", "Grading", "Changed"], packets.map(row));
}

/** @param {"sheet" | "problem"} kind @param {Listed[]} files */
function fileTable(kind, files) {
  const row = (/** @type {Listed} */ file) =>
    h("tr", {}, named(address(kind, { path: file.path }), file), h("td", "last", when(file.modified)));
  return table(`Your ${kind}s`, [kind === "sheet" ? "Sheet" : "Problem", "Changed"], files.map(row));
}

/** @param {Home} home */
export function homeView(home) {
  const packets = newestFirst(home.packets.filter((packet) => !packet.archived));
  const sheets = newestFirst(home.sheets);
  const all = (/** @type {string} */ route, /** @type {unknown[]} */ items) =>
    items.length > RECENT && h("a", { href: address(route) }, `Show all ${items.length}`);
  const isNew = home.packets.length + sheets.length === 0;
  return page(
    isNew ? "Welcome to Setwright" : "Welcome back",
    isNew
      ? "Every student gets the same problems with different numbers, and you get the keys and the grading. Type a topic or choose a sheet to begin."
      : "Carry on where you left off, or start something new.",
    section("Make a drill", lessonFinder()),
    packets.length > 0 &&
      section("Your class sets", packetTable(packets.slice(0, RECENT), "print"), all("packets", packets)),
    sheets.length > 0 && section("Your sheets", fileTable("sheet", sheets.slice(0, RECENT)), all("sheets", sheets)),
    starters(home),
  );
}

/** @param {Home} home */
export function sheetsView(home) {
  const own = home.sheets.length > 0 && section("Your sheets", fileTable("sheet", newestFirst(home.sheets)));
  return page(
    "Compose",
    "A sheet lists the problems to ask. Its class set has a different paper for each student.",
    own,
    section("Make a drill", lessonFinder()),
    starters(home),
  );
}

/** @param {Home} home */
export function packetsView(home) {
  const start = h("a", { class: "button primary", href: address("sheets") }, "Compose a sheet");
  const none = empty(
    "No class sets yet",
    "Make one from a sheet and hand it out. It will be waiting here when the answers come back.",
    start,
  );
  const inUse = newestFirst(home.packets.filter((packet) => !packet.archived));
  const archived = newestFirst(home.packets.filter((packet) => packet.archived));
  const summary = h("summary", {}, `Archived (${archived.length})`);
  const content = h(
    "div",
    "stack",
    home.packets.length === 0 && none,
    inUse.length > 0 && packetTable(inUse, "collect"),
    archived.length > 0 && h("details", {}, summary, packetTable(archived, "collect", "Archived class sets")),
  );
  return page("Grade", "Choose a class set to add answers, mark paper or read its results.", content);
}

/** @param {Home} home */
export function problemsView(home) {
  const ways = [
    tile(
      address("problem", { example: "" }),
      "Start from a question",
      "Paste one, and click the numbers that should vary",
      "fresh",
    ),
    importTile(),
    tile(address("problem"), "Fill in a form", "Ranges, a question and its answer"),
    tile(address("bank"), "Start from the bank", "Find any problem, then choose Edit a copy"),
    tile(address("problem", { tab: "yaml" }), "Write YAML", "Games, searches and anything else"),
  ];
  const none = empty(
    "No problems of your own yet",
    "Those that you save appear here, and in the bank beside the built-in ones.",
  );
  return page(
    "Write",
    "Write the rules of a problem once. Setwright draws the numbers and works out every key.",
    section("Start a problem", h("div", "tiles", ways)),
    section("Your problems", home.problems.length > 0 ? fileTable("problem", newestFirst(home.problems)) : none),
  );
}
