// A contest's standings over the rounds that are ticked, and their documents. The address keeps the choice.

import { job } from "../api.js";
import { address, checkbox, counted, empty, field, fill, h, readdress, tabs } from "../dom.js";
import { ask, failure, message, prose } from "../messages.js";
import { save, workButton } from "../progress/documents.js";
import { gradedSets } from "../progress/progress.js";
import { studentsTable, teamsTable } from "./tables.js";

/** @import {View} from "../dom.js" */
/** @import {Home, StandingsDocument, StandingsSummary} from "../types.js" */
/** @import {GradedSet} from "../progress/progress.js" */

const TITLE = "Standings";
const USUAL_PLACES = 3;

/** @type {Record<string, [string, (standings: StandingsSummary) => HTMLElement]>} */
const TABS = { students: ["Students", studentsTable], teams: ["Teams", teamsTable] };

function noContest() {
  const start = h("a", { class: "button primary", href: address("sheets") }, "Pick a contest");
  const text = "Once a contest has marks, this places its students and teams, and prints their certificates.";
  return h("div", "page stack", h("h1", {}, TITLE), empty("No contest has marks yet", text, start));
}

/** @param {string[]} warnings */
async function mayPrintProvisional(warnings) {
  const reasons = warnings.map((warning) => h("p", {}, prose(warning)));
  const body = h(
    "div",
    "stack tight",
    reasons,
    h("p", {}, "The standings, and the certificates for places, will be marked as provisional."),
  );
  const answers = [
    ["go", "Make it anyway"],
    ["", "Not yet"],
  ];
  return (await ask("Places may still change", body, answers)) === "go";
}

class Screen {
  counts = h("p", "help");
  actions = h("div", "row tight");
  body = h("div", "stack");
  /** How many times the standings have been asked for. Only the last answer is shown. */
  asked = 0;

  /** @param {GradedSet[]} contests Oldest first. @param {URLSearchParams} query */
  constructor(contests, query) {
    const named = query.getAll("round").filter((path) => contests.some((set) => set.path === path));
    const newest = contests.findLast((set) => !set.replaced) ?? contests[0];
    /** In the order that they were ticked. */
    this.rounds = new Set(named.length > 0 ? named : [newest.path]);
    this.tab = query.get("tab") ?? "";
    this.title = h("input", { value: query.get("title"), autocomplete: "off", onchange: () => this.remember() });
    const places = query.get("places") ?? USUAL_PLACES;
    this.places = h("input", { type: "number", min: 0, max: 500, value: places, onchange: () => this.remember() });
    const header = h("header", "row spread", h("div", {}, h("h1", {}, TITLE), this.counts), this.actions);
    this.element = h("div", "page progress stack", header, this.settings(contests), this.body);
  }

  /** @param {GradedSet[]} contests */
  settings(contests) {
    const tick = (/** @type {GradedSet} */ { title, path }) => {
      const flip = () => {
        if (!this.rounds.delete(path)) this.rounds.add(path);
        return this.load();
      };
      return checkbox(h("span", {}, title, h("span", "path", ` ${path}`)), this.rounds.has(path), flip);
    };
    return h(
      "section",
      { class: "card stack tight", "aria-label": "Rounds" },
      h("h2", {}, "Rounds to add together"),
      h("div", "chosen", contests.map(tick)),
      h("div", "pair", field("Title to print", this.title), field("Places named on certificates", this.places)),
    );
  }

  remember() {
    const query = new URLSearchParams([...this.rounds].map((path) => ["round", path]));
    if (this.tab) query.set("tab", this.tab);
    if (this.title.value) query.set("title", this.title.value);
    if (this.places.value !== String(USUAL_PLACES)) query.set("places", this.places.value);
    if (this.element.isConnected) readdress(`${address("standings")}?${query}`);
  }

  async load() {
    const own = ++this.asked;
    this.remember();
    if (this.rounds.size === 0) return this.showInstead(empty("Nothing to add up", "Tick at least one round."));
    this.body.classList.add("outdated");
    this.actions.inert = true;
    const finish = await job("Adding up", "standings", { packets: [...this.rounds], title: null }).then(
      (standings) => () => this.show(standings),
      (error) => () => this.showInstead(message(failure(error).detail)),
    );
    if (own === this.asked) finish();
  }

  /** @param {HTMLElement} element Why there are no standings to show. */
  showInstead(element) {
    fill(this.counts);
    fill(this.actions);
    fill(this.body, element);
    this.body.classList.remove("outdated");
  }

  /** @param {string} label @param {StandingsDocument} wanted @param {string[]} warnings */
  fileButton(label, wanted, warnings, classes = "button") {
    const fetchFile = async () => {
      const provisional = warnings.length > 0;
      if (provisional && !(await mayPrintProvisional(warnings))) return;
      const standings = { packets: [...this.rounds], title: this.title.value };
      const places = Math.min(500, Math.max(0, Math.floor(Number(this.places.value || USUAL_PLACES))));
      await save(await job("Writing the file", "standings-file", { standings, document: wanted, places, provisional }));
    };
    return workButton(label, "The file was not made", fetchFile, classes);
  }

  /** @param {StandingsSummary} standings */
  tables(standings) {
    const names = Object.keys(TABS).filter((name) => standings[name === "teams" ? name : "students"].length > 0);
    const current = names.includes(this.tab) ? this.tab : names[0];
    const panel = h("div", { role: "tabpanel" });
    const draw = (/** @type {string} */ name) => {
      panel.setAttribute("aria-label", TABS[name][0]);
      fill(panel, TABS[name][1](standings));
    };
    const go = (/** @type {string} */ name) => {
      this.tab = name;
      this.remember();
      draw(name);
    };
    draw(current);
    /** @type {[string, string][]} */
    const labels = names.map((name) => [name, TABS[name][0]]);
    return [tabs(TITLE, labels, current, go), panel];
  }

  /** @param {StandingsSummary} standings */
  show(standings) {
    const { students, teams, rounds, warnings, notes } = standings;
    const sizes = [
      students.length > 0 && counted(students.length, "student"),
      teams.length > 0 && counted(teams.length, "team"),
      counted(rounds.length, "round"),
    ];
    const reasons = warnings.map((warning) => h("p", {}, prose(warning)));
    const items = notes.map((note) => h("li", {}, prose(note)));
    this.title.placeholder = standings.title;
    fill(this.counts, sizes.filter(Boolean).join(" · "));
    fill(
      this.actions,
      students.length > 0 && this.fileButton("Students as CSV", "students", warnings),
      teams.length > 0 && this.fileButton("Teams as CSV", "teams", warnings),
      this.fileButton("Certificates", "certificates", warnings),
      this.fileButton("Print the standings", "poster", warnings, "button primary"),
    );
    fill(
      this.body,
      reasons.length > 0 && h("div", "message warning", h("strong", {}, "Places may still change"), reasons),
      this.tables(standings),
      items.length > 0 && h("section", "stack tight", h("h2", {}, "Notes"), h("ul", "facts", items)),
    );
    this.body.classList.remove("outdated");
    this.actions.inert = false;
  }
}

/** @param {Home} home @param {URLSearchParams} query @returns {Promise<View>} */
export async function standingsView(home, query) {
  const contests = await gradedSets({ ...home, packets: home.packets.filter(({ contest }) => contest) });
  if (contests.length === 0) return { title: TITLE, element: noContest() };
  const screen = new Screen(contests, query);
  await screen.load();
  return { title: TITLE, element: screen.element };
}
