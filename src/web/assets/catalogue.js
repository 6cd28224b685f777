// The bank's problems: filters and a list, beside a typeset draw of the chosen one.

import { call, latest } from "./api.js";
import { button, capitalized, checkbox, counted, empty, field, fill, freshSeed, h, select } from "./dom.js";
import { drawn } from "./draw.js";
import { message } from "./messages.js";

/** @import {Child} from "./dom.js" */
/** @import {Card, DrawPreview} from "./types.js" */

export const LEVELS = ["Grades 5–7", "Grades 8–9", "Grades 10–12", "Invitational", "Olympiad"];
export const LEVEL_OPTIONS = [["", "Any level"], ...LEVELS.map((name, at) => [String(at + 1), `${at + 1} · ${name}`])];

/** @param {string} topic */
export function topicName(topic) {
  return capitalized(topic.replaceAll("-", " "));
}

/** @param {Card} card */
export function described({ topics, level, parts }) {
  const pieces = [
    topics[0] && topicName(topics[0]),
    level && LEVELS[level - 1],
    parts.length > 1 && counted(parts.length, "part"),
  ];
  return pieces.filter(Boolean).join(" · ");
}

/** The main topics come first. @param {Card[]} cards */
function topicOptions(cards) {
  const main = new Set(cards.flatMap((card) => card.topics.slice(0, 1)).sort());
  const all = new Set([...main, ...cards.flatMap((card) => card.topics).sort()]);
  return [["", "Any topic"], ...[...all].map((topic) => [topic, topicName(topic)])];
}

/** @param {Card} card @param {{words: string, topic: string, level: string}} wanted */
function fits(card, { words, topic, level }) {
  const bare = words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const hasWords = bare.split(/\s+/).every((word) => card.words.includes(word));
  return hasWords && (!topic || card.topics.includes(topic)) && (!level || String(card.level) === level);
}

/** @param {(card: Card) => Child[]} actions What can be done with a problem. */
function viewer(actions) {
  const [heading, body] = [h("header", "stack tight"), h("div", { class: "sheet-of-paper", "aria-live": "polite" })];
  /** @type {{card?: Card, draw?: DrawPreview, seed: number, answered: boolean}} */
  const state = { seed: freshSeed(), answered: false };
  const show = () => state.draw && fill(body, drawn(state.draw, state.answered));
  const refresh = latest(
    body,
    () =>
      call("draw", {
        problem: state.card?.path ? { path: state.card.path } : { id: state.card?.id ?? "" },
        seed: state.seed,
      }),
    (draw) => ((state.draw = draw), show()),
    (error) => ((state.draw = undefined), fill(body, message(error))),
  );
  const controls = h(
    "div",
    "row",
    button("New numbers", () => ((state.seed = freshSeed()), refresh())),
    checkbox("Show the answer", false, (checked) => ((state.answered = checked), show())),
  );
  const own = h("div", "row");
  const element = h(
    "section",
    { class: "viewer", "aria-label": "Preview" },
    heading,
    h("div", "row spread", controls, own),
    body,
  );
  const choose = (/** @type {Card | undefined} */ card) => {
    element.hidden = !card;
    if (!card || card === state.card) return;
    state.card = card;
    const facts = [card.level && LEVELS[card.level - 1], card.minutes && `About ${counted(card.minutes, "minute")}`];
    const tags = [...facts, ...card.topics.map(topicName)].map((tag) => (tag ? h("span", "badge", tag) : null));
    fill(heading, h("h2", {}, card.title), h("div", "row tight", tags));
    fill(own, actions(card));
    refresh();
  };
  return { element, choose };
}

/** @param {Card[]} cards @param {(card: Card) => Child[]} actions */
export function browser(cards, actions) {
  const order = (/** @type {Card} */ card) => `${card.path ? 0 : 1} ${card.level} ${card.topics[0]} ${card.title}`;
  const sorted = [...cards].sort((a, b) => order(a).localeCompare(order(b)));
  const [wanted, preview] = [{ words: "", topic: "", level: "" }, viewer(actions)];
  const [list, count] = [
    h("div", { class: "cards", role: "listbox", "aria-label": "Problems" }),
    h("p", { class: "help", role: "status" }),
  ];
  const none = empty("No problem fits", "Try fewer words, or another topic or level.");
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
  const filter = (/** @type {Partial<typeof wanted>} */ change) => {
    Object.assign(wanted, change);
    shown = sorted.filter((card) => fits(card, wanted));
    fill(list, shown.map(item));
    count.textContent = counted(shown.length, "problem");
    none.hidden = shown.length > 0;
    choose(0);
  };
  const search = h("input", {
    type: "search",
    placeholder: "Such as circle or coins",
    oninput: (event) => filter({ words: event.target.value }),
  });
  const topic = field(
    "Topic",
    select(topicOptions(cards), "", (topic) => filter({ topic })),
  );
  const level = field(
    "Level",
    select(LEVEL_OPTIONS, "", (level) => filter({ level })),
  );
  filter({});
  const filters = h("div", "filters stack tight", field("Search", search), h("div", "pair", topic, level), count);
  return h("div", "split browser", h("div", "side", filters, list), h("div", "stage", preview.element, none));
}
