// The papers that can be marked by hand, with the marks that they have.

import { QUIZ } from "./question.js";

/** @import {GivenMark, MarkView, PacketView, ScoredView, Who} from "../types.js" */

/** @typedef {GivenMark | "review" | "dropped"} LineMark The last two are left as they are. */

/**
 * @typedef {object} Paper
 * @property {string} id
 * @property {Who | null} who `null` for the paper whose name is yet to be typed.
 * @property {string} name
 * @property {string} version
 * @property {Map<string, LineMark> | null} marks By label, if it has any.
 * @property {Map<string, string>} given The answers that were typed, by label.
 * @property {string} score Empty until it has one.
 */

export const UNNAMED = "unnamed";

/** @param {MarkView} mark @param {boolean} scoresBlanks @returns {LineMark} */
function lineMark({ verdict, points, worth, dropped }, scoresBlanks) {
  if (dropped) return "dropped";
  if (verdict === "review") return "review";
  if (verdict === "blank") return scoresBlanks ? "blank" : "missed";
  if (verdict === "correct" && points === worth) return "right";
  return Number(points) > 0 ? { points } : "missed";
}

/** @param {string} id @param {Who | null} who @param {string} name @param {string} version @returns {Paper} */
export function unmarked(id, who, name, version) {
  return { id, who, name, version, marks: null, given: new Map(), score: "" };
}

/** @param {string} id @param {ScoredView} scored @param {PacketView} packet @returns {Paper} */
function marked(id, { name, seat, marks, score, outOf }, { grades, scoresBlanks }) {
  const own = marks.flatMap((index) => grades?.marks[index] ?? []);
  return {
    ...unmarked(id, seat.who, name, seat.version),
    marks: new Map(own.map((mark) => [mark.label, lineMark(mark, scoresBlanks)])),
    given: new Map(own.filter((mark) => !mark.onPaper).map((mark) => [mark.label, mark.given])),
    score: score === null ? "" : `${score}/${outOf}`,
  };
}

/** The paper that counts, and any make-ups that would take its place. @param {PacketView} packet @param {number} at */
function papersOfStudent(packet, at) {
  const { name, versions } = packet.students[at];
  const scored = packet.grades?.students[at];
  const blank = (/** @type {string} */ code) => unmarked(`${at} ${code}`, { enrolled: at }, name, code);
  if (!scored || (scored.score === null && !scored.held)) return versions.map(blank);
  // A paper that was not the student's own stands where the one that they were given did.
  const position = Math.max(0, versions.indexOf(scored.seat.version));
  const later = scored.seat.version === QUIZ ? [] : versions.slice(position + 1);
  return [marked(`${at} ${versions[position]}`, scored, packet), ...later.map(blank)];
}

/** @param {string} name @param {string} version */
export function visitorId(name, version) {
  return `visitor ${name.toLowerCase()} ${version}`;
}

/** The roster's papers, those of anybody else who was graded, and one to name. @param {PacketView} packet */
export function papersOf(packet) {
  const { students, versions, grades } = packet;
  const held = new Set(students.flatMap((student) => student.versions));
  const free = versions.find((code) => !held.has(code));
  const visitors = (grades?.students ?? []).slice(students.length).filter((own) => own.score !== null || own.held);
  return [
    ...students.flatMap((_, at) => papersOfStudent(packet, at)),
    ...visitors.map((own) => marked(visitorId(own.name, own.seat.version), own, packet)),
    ...(free ? [unmarked(UNNAMED, null, "", free)] : []),
  ];
}
