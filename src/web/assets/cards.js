// What the app calls a problem's level, tier, topic and place in the curriculum.

import { capitalized, counted } from "./dom.js";

/** @import {Card} from "./types.js" */

export const LEVELS = ["Grades 5–7", "Grades 8–9", "Grades 10–12", "Invitational", "Olympiad"];
export const LEVEL_OPTIONS = [["", "Any level"], ...LEVELS.map((name, at) => [String(at + 1), `${at + 1} · ${name}`])];
export const TIER_OPTIONS = ["easy", "medium", "hard"].map((tier) => [tier, capitalized(tier)]);

/** @param {string} topic */
export function topicName(topic) {
  return capitalized(topic.replaceAll("-", " "));
}

/** @param {Card} card */
export function described({ course, unit, topics, level, parts }) {
  if (course) return `${course} · ${unit}`;
  const pieces = [
    topics[0] && topicName(topics[0]),
    level && LEVELS[level - 1],
    parts.length > 1 && counted(parts.length, "part"),
  ];
  return pieces.filter(Boolean).join(" · ");
}

/** @param {Card} card @returns {string[]} */
export function tags({ course, unit, standards, level, minutes, topics }) {
  if (course && unit) return [course, unit, ...standards];
  const facts = [level ? LEVELS[level - 1] : [], minutes ? `About ${counted(minutes, "minute")}` : []];
  return [...facts.flat(), ...topics.map(topicName)];
}
