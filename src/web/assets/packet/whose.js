// Controls for saying whose a row or a paper is, and which version it answers.

import { h, select } from "../dom.js";
import { prose } from "../messages.js";
import { QUIZ } from "./question.js";

/** @import {Assignment, PacketView, RowView, Who} from "../types.js" */

/** @param {string} name @returns {Who} */
export function visitor(name) {
  return { visitor: { name, id: "", email: "" } };
}

/** The roster, by position. Namesakes show their ids. @param {PacketView} packet */
export function studentOptions({ students }) {
  return students.map(({ name, id }, at) => {
    const isShared = students.some((other, index) => other.name === name && index !== at);
    return [String(at), isShared ? `${name}, ${id}` : name];
  });
}

/** Every version, with a student's own first. @param {PacketView} packet @param {Who} who */
export function versionOptions({ students, versions }, who) {
  const own = "enrolled" in who ? students[who.enrolled].versions : [];
  return [
    ...own.map((code, at) => [code, `${code} (${at ? "make-up" : "given"})`]),
    ...versions.filter((code) => !own.includes(code)).map((code) => [code, code]),
  ];
}

/** @param {RowView} row */
export function needsLook(row) {
  return (row.answers > 0 || row.handedIn) && !row.corrected && (!row.seat || row.notes.length > 0);
}

export const ROW_HEADINGS = ["In the file", "Answers", "Marked as", "Version", "Notes"];

/**
 * A row of an answer file, under `ROW_HEADINGS`.
 * @param {PacketView} packet @param {RowView} row @param {(to: Assignment) => unknown} assign
 */
export function rowLine(packet, row, assign) {
  const name = row.written || "No name";
  const key = `row ${row.id.file} ${row.id.index}`;
  const notes = row.notes.map((note) => h("p", "help", prose(note)));
  const cells = [
    row.answers,
    studentChoice(packet, row, assign, { "aria-label": `Match for ${name}`, "data-key": key }),
    versionChoice(packet, row, assign, { "aria-label": `Version for ${name}`, "data-key": `${key} version` }),
    row.corrected ? h("span", "badge correct", "Corrected") : notes,
  ];
  return h(
    "tr",
    {},
    h("th", { scope: "row", title: row.origin }, name, row.code && h("span", "path", row.code)),
    cells.map((cell) => h("td", {}, cell)),
  );
}

/** @param {PacketView} packet @param {RowView} row @param {(to: Assignment) => unknown} assign @param {Record<string, string>} attributes */
function studentChoice(packet, row, assign, attributes) {
  const now = row.held ? "Not sure: choose…" : (row.student ?? (row.corrected ? "Left out" : "No match: choose…"));
  const held = new Set(packet.students.flatMap((student) => student.versions));
  const free = packet.versions.filter((code) => !held.has(code));
  const options = [
    ["", now],
    ...studentOptions(packet),
    ...free.map((code) => [`as ${code}`, `This name, with version ${code}`]),
    ["out", "Leave this out"],
  ];
  const onchange = (/** @type {string} */ value) => {
    const code = free.find((own) => value === `as ${own}`);
    if (value === "out") assign("out");
    else if (code) assign({ seat: { who: visitor(row.name || code), version: code } });
    // The row's own code says which paper it answers, whoever wrote it.
    else if (value) assign({ seat: { who: { enrolled: Number(value) }, version: null } });
  };
  return select(options, "", onchange, { "aria-invalid": String(needsLook(row)), ...attributes });
}

/** @param {PacketView} packet @param {RowView} row @param {(to: Assignment) => unknown} assign @param {Record<string, string>} attributes */
function versionChoice(packet, { seat, held }, assign, attributes) {
  if (!seat) return null;
  if (seat.version === QUIZ) return "Quiz";
  const options = [...(held ? [["", "Choose…"]] : []), ...versionOptions(packet, seat.who)];
  const onchange = (/** @type {string} */ version) => version && assign({ seat: { who: seat.who, version } });
  return select(options, held ? "" : seat.version, onchange, { class: "version", ...attributes });
}
