// Turns a lesson's topic into a drill.

import { call, latest } from "./api.js";
import { described } from "./cards.js";
import { address, field, fill, h, tile } from "./dom.js";
import { message } from "./messages.js";

/** @import {Card, Cards} from "./types.js" */

const MOST_SHOWN = 8;

/** Of a built-in drill or review. Its problems are chosen, so it opens at the class. @param {string} name */
export function lessonAddress(name) {
  return address("sheet", { from: name, tab: "class" });
}

export function lessonFinder() {
  const found = h("div", { class: "stack tight optional", "aria-live": "polite" });
  const show = (/** @type {Cards | null} */ reply) => {
    if (!reply) return fill(found);
    const drill = (/** @type {Card} */ card) => tile(lessonAddress(card.id), card.title, described(card));
    const skills = reply.cards.filter((card) => card.course).slice(0, MOST_SHOWN);
    const rest = h("a", { href: address("bank", { words: box.value }) }, `Browse all ${reply.cards.length}`);
    fill(
      found,
      skills.length === 0 && h("p", "help", "No drill has those words. Try fewer, or others."),
      skills.length > 0 && reply.isPartial && h("p", "help", "These have some of those words."),
      skills.length > 0 && h("div", "tiles", skills.map(drill)),
      reply.cards.length > skills.length && h("div", {}, rest),
    );
  };
  const request = async () => (box.value.trim() ? call("bank", { words: box.value }) : null);
  const oninput = latest(found, request, show, (error) => fill(found, message(error)));
  /** @type {HTMLInputElement} */
  const box = h("input", { type: "search", placeholder: "Such as long division, proportions or chain rule", oninput });
  const help = "Any skill from grade 3 to calculus, as one page from easy to hard.";
  return h("div", "stack tight", field("What is the lesson about?", box, help), found);
}
