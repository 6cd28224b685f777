// What an entry of a sheet is, and what to call it.

import { LEVELS, described, topicName } from "../cards.js";
import { isMap, listOf } from "../draft.js";

/** @import {Bank} from "../catalogue.js" */
/** @import {Tree} from "../draft.js" */
/** @import {Card} from "../types.js" */

/** What a sheet calls a problem: a built-in one's id, or a path from the sheet. @param {Card} card @param {string | null} sheet */
export function nameOf(card, sheet) {
  if (!card.path) return card.id;
  const [from, to] = [(sheet ?? "").split("/").slice(0, -1), card.path.split("/")];
  while (from.length > 0 && from[0] === to[0]) (from.shift(), to.shift());
  return [...from.map(() => ".."), ...to].join("/");
}

/** @param {Tree} entry */
export function kindOf(entry) {
  const has = (/** @type {string[]} */ ...keys) => isMap(entry) && keys.some((key) => key in entry);
  if (has("section", "problems")) return "section";
  if (has("review")) return "review";
  if (!has("use") && has("id", "ask", "answer", "params", "statement")) return "inline";
  return has("topic", "level", "without") ? "pick" : "use";
}

/** @param {Tree} entry */
function pickDescribed({ level, topic }) {
  const levels = typeof level === "string" && (LEVELS[Number(level) - 1] ?? `Levels ${level.replace("..", " to ")}`);
  return [levels, listOf(topic).map(String).map(topicName).join(", ") || "Any topic"].filter(Boolean).join(" · ");
}

/**
 * @param {Tree} entry With its keys spelled out.
 * @param {Bank} bank
 * @param {string | null} sheet The sheet's path.
 * @returns {{title: string, about: string, hasTiers?: boolean, parts?: string[]}}
 */
export function describe(entry, { courses, cards }, sheet) {
  const kind = kindOf(entry);
  if (kind === "pick") return { title: "Picked from the bank", about: pickDescribed(entry) };
  if (kind === "review") {
    const known = [...courses.flatMap((course) => [course, ...course.units]), ...cards];
    const names = listOf(entry.review).map((name) => known.find(({ id }) => id === name)?.title ?? name);
    return { title: "Mixed review", about: names.join(" · "), hasTiers: true };
  }
  const title = String(entry.title ?? entry.use ?? entry.id ?? "A problem");
  if (kind === "inline") return { title, about: "Written in this sheet", hasTiers: "tiers" in entry };
  const card = cards.find((card) => nameOf(card, sheet) === entry.use);
  return card ? { ...card, about: described(card) } : { title, about: "" };
}
