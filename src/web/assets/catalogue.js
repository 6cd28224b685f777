// The bank's problems: filters and a list, beside a typeset draw of the chosen one.

import { call, latest } from "./api.js";
import { LEVEL_OPTIONS, described, topicName } from "./cards.js";
import { counted, empty, field, fill, h, select } from "./dom.js";
import { message } from "./messages.js";
import { viewer } from "./viewer.js";

/** @import {Child} from "./dom.js" */
/** @import {Card, Cards, Outline} from "./types.js" */

/** @typedef {{cards: Card[], courses: Outline[]}} Bank All that there is. */
/** @typedef {{words: string, course: string, unit: string, topic: string, level: string}} Wanted */

/** @returns {Promise<Bank>} */
export async function wholeBank() {
  const [{ cards }, courses] = await Promise.all([call("bank", {}), call("courses", {})]);
  return { cards, courses };
}

/** The main topics come first. @param {Card[]} cards */
function topicOptions(cards) {
  const main = new Set(cards.flatMap((card) => card.topics.slice(0, 1)).sort());
  const all = new Set([...main, ...cards.flatMap((card) => card.topics).sort()]);
  return [["", "Any topic"], ...[...all].map((topic) => [topic, topicName(topic)])];
}

/** @param {string} any @param {Outline[]} outlines */
function options(any, outlines) {
  return [["", any], ...outlines.map(({ id, title }) => [id, title])];
}

/**
 * A course has units. The other problems have topics and levels.
 * @param {Bank} bank @param {Wanted} wanted @param {() => void} changed @param {(outline: Outline) => Child} review
 */
function filters({ cards, courses }, wanted, changed, review) {
  const [narrower, offer] = [h("div", "stack tight"), h("div", "optional")];
  const course = () => courses.find(({ id }) => id === wanted.course);
  const set = (/** @type {Partial<Wanted>} */ change) => {
    Object.assign(wanted, change);
    const outline = course()?.units.find(({ id }) => id === wanted.unit) ?? course();
    fill(offer, outline && review(outline));
    changed();
  };
  const chooser = (/** @type {string} */ label, /** @type {keyof Wanted} */ key, /** @type {string[][]} */ all) =>
    field(
      label,
      select(all, "", (value) => set({ [key]: value })),
    );
  const chooseCourse = (/** @type {string} */ id) => {
    set({ course: id, unit: "", topic: "", level: "" });
    const units = course()?.units;
    const others = () => [chooser("Topic", "topic", topicOptions(cards)), chooser("Level", "level", LEVEL_OPTIONS)];
    fill(narrower, units ? chooser("Unit", "unit", options("Any unit", units)) : h("div", "pair", others()));
  };
  const search = h("input", {
    type: "search",
    value: wanted.words,
    placeholder: "Such as proportions, or 7.RP.A.2",
    oninput: (event) => set({ words: event.target.value }),
  });
  chooseCourse("");
  return [
    field("Search", search),
    field("Course", select(options("Any course", courses), "", chooseCourse)),
    narrower,
    offer,
  ];
}

/**
 * @param {Bank} bank
 * @param {(card: Card) => Child[]} actions What can be done with a problem.
 * @param {(outline: Outline) => Child} review What can be done with a whole unit or course.
 */
export function browser(bank, actions, review, words = "") {
  const [wanted, preview] = [{ words, course: "", unit: "", topic: "", level: "" }, viewer(actions)];
  const list = h("div", { class: "cards", role: "listbox", "aria-label": "Problems" });
  const count = h("div", { class: "help", role: "status" });
  const none = empty("No problem fits", "Try fewer words, or another course, topic or level.");
  none.hidden = true;
  /** @type {Card[]} */
  let shown = [];
  const choose = (/** @type {number} */ chosen) => {
    [...list.children].forEach((item, at) => {
      item.setAttribute("aria-selected", String(at === chosen));
      item.setAttribute("tabindex", at === chosen ? "0" : "-1");
    });
    preview.choose(shown[chosen]);
  };
  const item = (/** @type {Card} */ card, /** @type {number} */ at) => {
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const next =
        list.children[{ ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: shown.length - 1 }[event.key] ?? -1];
      if (next instanceof HTMLElement) (event.preventDefault(), next.focus());
    };
    const title = h("strong", {}, card.title, card.path && h("span", "badge correct", "Yours"));
    const about = h("span", {}, card.id ? described(card) : "Needs mending");
    return h("div", { role: "option", onfocus: () => choose(at), onkeydown }, title, about);
  };
  const show = (/** @type {Cards} */ { cards, isPartial }) => {
    shown = cards;
    fill(list, shown.map(item));
    list.scrollTo(0, 0);
    fill(count, counted(shown.length, "problem"), isPartial && shown.length > 0 && " with some of those words");
    none.hidden = shown.length > 0;
    choose(0);
  };
  const request = () =>
    call("bank", {
      words: wanted.words,
      course: wanted.course || undefined,
      unit: wanted.unit || undefined,
      topic: wanted.topic || undefined,
      level: Number(wanted.level) || undefined,
    });
  const refresh = latest(list, request, show, (error) => fill(count, message(error)));
  const side = h("div", "side", h("div", "filters stack tight", filters(bank, wanted, refresh, review), count), list);
  return h("div", "split browser", side, h("div", "stage", preview.element, none));
}
