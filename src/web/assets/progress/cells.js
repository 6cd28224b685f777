// The small pieces that the progress tables are made of.

import { counted, h } from "../dom.js";

/** @import {Mastery, TermLevel, TermPoints, TermStudent, TermSummary, Trend} from "../types.js" */

/** @type {Record<Mastery, string>} */
export const MASTERY = { secure: "Secure", nearly: "Nearly there", weak: "Needs practice", unknown: "To review" };

/** @type {Record<Trend, string>} */
const TRENDS = { rising: "↗ Rising", steady: "→ Steady", falling: "↘ Falling" };

const SVG = "http://www.w3.org/2000/svg";

/** @param {number} points */
function rounded(points) {
  return Math.round(points * 100) / 100;
}

/** @param {TermPoints} points */
export function fraction({ score, out_of }) {
  return `${rounded(score)} of ${rounded(out_of)}`;
}

/** With a star if it may still rise. @param {number | null} percent @param {TermPoints} [points] */
export function percentage(percent, points) {
  return percent === null ? "–" : `${percent}%${points?.pending ? "*" : ""}`;
}

/** A percentage in the colour of its mastery. @param {TermLevel} level @param {TermPoints} [points] */
export function levelChip({ percent, mastery }, points) {
  const facts = [MASTERY[mastery]];
  if (points) facts.push(fraction(points));
  if (points?.pending) facts.push(`${counted(points.pending, "answer")} to review`);
  const title = facts.join(", ");
  return h("span", { class: `level ${mastery}`, title }, percentage(percent, points), h("span", "unseen", ` ${title}`));
}

/** What tells a student from a namesake, or from another class's. @param {TermStudent} student @param {TermSummary} term */
export function detail(student, term) {
  const hasNamesake = term.students.some((other) => other !== student && other.student === student.student);
  const hasOtherClass = term.students.some((other) => other.class !== student.class);
  return [hasOtherClass && student.class, hasNamesake && (student.id ?? student.email)].filter(Boolean).join(" · ");
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** A small line through the percentages that a trend compares. @param {TermStudent} student @param {TermSummary} term */
function sparkline(student, term) {
  const packets = student.packets.filter((_, at) => !term.packets[at].practice);
  const step = 80 / Math.max(packets.length - 1, 1);
  const spots = packets.flatMap((sitting, at) => {
    if (sitting?.status !== "graded" || sitting.percent === null) return [];
    return [{ cx: 3 + at * step, cy: 23 - Math.min(Math.max(sitting.percent, 0), 100) / 5 }];
  });
  const picture = shape("svg", { class: "sparkline", viewBox: "0 0 86 26", "aria-hidden": "true" });
  picture.append(shape("polyline", { points: spots.map(({ cx, cy }) => `${cx},${cy}`).join(" ") }));
  picture.append(...spots.map((spot) => shape("circle", { ...spot, r: 2 })));
  return picture;
}

/** @param {TermStudent} student @param {TermSummary} term */
export function trendLine(student, term) {
  return student.trend && h("span", `trend ${student.trend}`, sparkline(student, term), TRENDS[student.trend]);
}
