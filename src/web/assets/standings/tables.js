// The students and the teams, each in the order of their places.

import { counted, h, table } from "../dom.js";

/** @import {Child} from "../dom.js" */
/** @import {StandingsMember, StandingsStudent, StandingsSummary, StandingsTeam} from "../types.js" */

const MOST_ROWS = 500;

/**
 * @template {StandingsStudent | StandingsTeam} Entrant
 * @typedef {[heading: string, cell: (entrant: Entrant) => Child]} Column
 */

/** @param {number | null} points */
function shown(points) {
  return points === null ? "–" : String(Math.round(points * 100) / 100);
}

/**
 * A column for each of the team rounds, or of the others.
 * @param {StandingsSummary} standings @param {boolean} teams
 * @returns {Column<StandingsStudent | StandingsTeam>[]}
 */
function roundColumns({ rounds }, teams) {
  if (rounds.length === 1) return [];
  return rounds.flatMap(({ name, team_round }, at) =>
    team_round === teams ? [[name, (entrant) => shown(entrant.rounds[at])]] : [],
  );
}

/** @param {StandingsStudent | StandingsTeam} entrant */
function remark({ tie_break, to_review }) {
  const waiting = to_review > 0 && h("span", "badge review", `${to_review} to review`);
  return h("span", "row tight", tie_break && h("span", "help", tie_break), waiting);
}

/**
 * @template {StandingsStudent | StandingsTeam} Entrant
 * @param {string} label @param {Entrant[]} entrants @param {Column<Entrant>} name @param {Column<Entrant>[]} columns
 * @param {string[]} rules
 */
function placesTable(label, entrants, name, columns, rules) {
  const row = (/** @type {Entrant} */ entrant) =>
    h(
      "tr",
      {},
      h("td", {}, h("b", {}, entrant.place, entrant.shared && "=")),
      h("th", { scope: "row" }, name[1](entrant)),
      columns.map(([, cell]) => h("td", {}, cell(entrant))),
      h("td", {}, h("b", {}, shown(entrant.score))),
      h("td", {}, remark(entrant)),
    );
  const headings = ["Place", name[0], ...columns.map(([heading]) => heading), "Total", "Tie-break"];
  const rest = entrants.length - MOST_ROWS;
  return h(
    "div",
    "stack tight",
    table(label, headings, entrants.slice(0, MOST_ROWS).map(row)),
    h("p", "help", rest > 0 && `The CSV has ${counted(rest, "more row")}. `, rules.join(" ")),
  );
}

/** @param {StandingsSummary} standings */
export function studentsTable(standings) {
  /** @type {Column<StandingsStudent>[]} */
  const team = standings.students.some(({ team }) => team) ? [["Team", (student) => student.team]] : [];
  const columns = [...team, ...roundColumns(standings, false)];
  return placesTable("Students", standings.students, ["Student", ({ student }) => student], columns, standings.rules);
}

/** @param {StandingsMember} member */
function memberText({ student, score, counted: isCounted }) {
  return `${student} ${shown(score)}${isCounted ? "" : " (not counted)"}`;
}

/** @param {StandingsSummary} standings */
export function teamsTable(standings) {
  const rounds = roundColumns(standings, true);
  /** @type {Column<StandingsTeam>[]} */
  const members = rounds.length > 0 ? [["Members", (team) => shown(team.members_score)]] : [];
  const named = (/** @type {StandingsTeam} */ team) =>
    h("div", "named", h("strong", {}, team.team), h("span", {}, team.members.map(memberText).join(" · ")));
  return placesTable("Teams", standings.teams, ["Team", named], [...members, ...rounds], standings.team_rules);
}
