// The list of a sheet's problems: adding, ordering and removing them, and how each is asked.

import { TIER_OPTIONS } from "../cards.js";
import { browser } from "../catalogue.js";
import { ENTRY_LABELS } from "../controls.js";
import { button, checkbox, counted, empty, field, fill, focusKey, freshSeed, h, once, select } from "../dom.js";
import { isMap, listOf, setting, valueAt } from "../draft.js";
import { dialog, explain } from "../messages.js";
import { whenFinished } from "../saving.js";
import { describe, kindOf, nameOf } from "./kinds.js";

/** @import {Bank} from "../catalogue.js" */
/** @import {Draft} from "../draft.js" */
/** @import {Path, Tree} from "../draft.js" */
/** @import {Card, Edit, Outline} from "../types.js" */

export const CHOICES = [2, 3, 4, 5, 6].map((count) => [String(count), `${count} choices`]);
const RAMPS = [
  ["", "Easy to hard"],
  ["easy..medium", "Easy to medium"],
  ["medium..hard", "Medium to hard"],
  ...TIER_OPTIONS,
];

export function blankSheet() {
  return `format: 1\ntitle: My worksheet\ninstructions: Write each answer on its line.\nseed: ${freshSeed()}\n\nproblems: []\n`;
}

/** @param {Tree} tree @param {Path} list @param {Tree} value @returns {Edit} */
function appending(tree, list, value) {
  const entries = valueAt(tree, list);
  if (Array.isArray(entries)) return { action: "insert", path: [...list, entries.length], value };
  return setting(list, [...listOf(entries), value]);
}

/** @param {Tree} tree @param {Card} card @param {string | null} sheet */
export function toAdd(tree, card, sheet) {
  return [appending(tree, ["problems"], nameOf(card, sheet))];
}

export class Entries {
  element = h("div", "stack");

  /** @param {Draft} sheet @param {Bank} bank */
  constructor(sheet, bank) {
    this.sheet = sheet;
    this.bank = bank;
    // By the second click of a double click, another button may have moved under the pointer.
    const ignoreRepeat = (/** @type {MouseEvent} */ event) => {
      if (event.detail < 2 || !(event.target instanceof Element) || event.target.closest(".parts")) return;
      event.stopPropagation();
    };
    this.element.addEventListener("click", ignoreRepeat, { capture: true });
  }

  /** @param {(tree: Tree) => Edit[]} edits */
  #edit(edits) {
    return this.sheet.edit(edits).catch((error) => explain("The sheet was not changed", error));
  }

  /**
   * Makes a change to the list itself, and says whether it was made.
   * @param {(tree: Tree) => Edit[]} edits
   * @param {string[]} keys What should then have the focus.
   */
  async #rearrange(edits, ...keys) {
    // Until the list is drawn again, its controls stand for places that may no longer be theirs.
    this.element.inert = true;
    try {
      await this.sheet.attempt(edits);
    } catch (error) {
      await explain("The sheet was not changed", error);
      return false;
    } finally {
      this.element.inert = false;
    }
    this.show();
    keys.some((key) => focusKey(this.element, key));
    return true;
  }

  /** @param {Path} path @param {string} key @param {Tree} value */
  #set(path, key, value) {
    return this.#edit((tree) => {
      const entry = valueAt(tree, path);
      const spelledOut = isMap(entry) ? [] : [setting(path, { use: entry })];
      return [...spelledOut, setting([...path, key], value)];
    });
  }

  /** @param {Path} list */
  async #add(list) {
    const status = h("span", { class: "help", role: "status" });
    let added = 0;
    const add = async (/** @type {string} */ title, /** @type {Tree} */ entry) => {
      if (!(await this.#rearrange((tree) => [appending(tree, list, entry)]))) return;
      status.textContent = `Added ${title}. ${counted(++added, "problem")} so far.`;
    };
    const review = (/** @type {Outline} */ { id, title }) =>
      button(
        "Add a mixed review of it",
        once(() => add(`a review of ${title}`, { review: id })),
        { class: "link" },
      );
    const actions = (/** @type {Card} */ card) => [
      button(
        "Add to this sheet",
        once(() => add(card.title, nameOf(card, this.sheet.path))),
        { class: "button primary" },
      ),
    ];
    await dialog(
      "Add problems",
      (close) => [
        browser(this.bank, actions, review),
        h(
          "div",
          "row end",
          status,
          button("Done", () => close()),
        ),
      ],
      "large",
    );
    focusKey(this.element, `add ${list}`);
  }

  /** @param {Path} path @param {string} title @param {number} count How many entries its list has. */
  #tools(path, title, count) {
    const [list, at] = [path.slice(0, -1), Number(path.at(-1))];
    const move = (/** @type {string} */ way, /** @type {string} */ sign, /** @type {number} */ to) => {
      const keys = [way, "up", "down"].map((own) => `${own} ${[...list, to]}`);
      const onclick = () => this.#rearrange(() => [{ action: "swap", path, with: to }], ...keys);
      const attributes = { "aria-label": `Move ${title} ${way}`, title: `Move ${way}`, "data-key": `${way} ${path}` };
      return button(sign, onclick, { class: "icon", disabled: to < 0 || to >= count, ...attributes });
    };
    const remove = () => this.#rearrange(() => [{ action: "remove", path }], `remove ${path}`, `add ${list}`);
    const attributes = {
      class: "icon",
      "aria-label": `Remove ${title}`,
      title: "Remove",
      "data-key": `remove ${path}`,
    };
    return h("div", "tools", move("up", "↑", at - 1), move("down", "↓", at + 1), button("✕", remove, attributes));
  }

  /** @param {Path} path @param {Tree} own @param {string[]} names All of its problem's parts. */
  #parts(path, own, names) {
    let chosen = own.parts ? listOf(own.parts) : names;
    // A part that is ticked again goes back where it was, or else where its problem has it.
    const order = [...chosen];
    for (const name of names.filter((other) => !chosen.includes(other))) {
      const next = order.findIndex((other) => names.indexOf(other) > names.indexOf(name));
      order.splice(next < 0 ? order.length : next, 0, name);
    }
    const tick = (/** @type {string} */ name) => {
      const label = checkbox(name, chosen.includes(name), (checked) => {
        const now = order.filter((other) => (other === name ? checked : chosen.includes(other)));
        // A question needs at least one part.
        if (now.length === 0) return label.click();
        chosen = now;
        return this.#set(path, "parts", chosen);
      });
      return label;
    };
    return h(
      "div",
      { class: "row parts", role: "group", "aria-label": "Parts" },
      h("span", "label", "Parts"),
      names.map(tick),
    );
  }

  /** @param {Tree} entry @param {Path} path @param {number} count */
  #entry(entry, path, count) {
    const own = isMap(entry) ? entry : { use: entry };
    const { title, about, hasTiers, parts = [] } = describe(own, this.bank, this.sheet.path);
    const input = (/** @type {string} */ key, /** @type {Record<string, string>} */ attributes) =>
      whenFinished(this.sheet, h("input", { value: own[key], ...attributes }), (value) => this.#set(path, key, value));
    const isInherited = Boolean(this.sheet.tree.choices ?? valueAt(this.sheet.tree, path.slice(0, -2)).choices);
    const styles = [
      ...(isInherited
        ? [
            ["", "Like the rest"],
            ["false", "No"],
          ]
        : [["", "As it is written"]]),
      ...CHOICES,
    ];
    const fields = [
      field(
        ENTRY_LABELS.count,
        input("count", { type: "number", min: "1", placeholder: own.review ? "One each" : "1" }),
      ),
      hasTiers &&
        field(
          ENTRY_LABELS.tier,
          select(RAMPS, String(own.tier ?? ""), (value) => this.#set(path, "tier", value)),
        ),
      // A contest's own scoring takes the place of its entries' points.
      !this.sheet.tree.contest?.scoring &&
        field(ENTRY_LABELS.points, input("points", { inputmode: "decimal", placeholder: "Usual" })),
      !Array.isArray(own.choices) &&
        field(
          ENTRY_LABELS.choices,
          select(styles, own.choices ?? "", (value) => this.#set(path, "choices", value)),
        ),
    ];
    return h(
      "li",
      { class: "entry", "aria-label": title },
      h(
        "div",
        "row spread top",
        h("div", "named", h("strong", {}, title), h("span", {}, about)),
        this.#tools(path, title, count),
      ),
      h("div", hasTiers ? "pair" : "trio", fields),
      parts.length > 1 && this.#parts(path, own, parts),
    );
  }

  /** @param {Tree} entry @param {Path} path @param {number} count */
  #section(entry, path, count) {
    const heading = h("input", {
      value: entry.section,
      "aria-label": ENTRY_LABELS.section,
      placeholder: ENTRY_LABELS.section,
    });
    whenFinished(this.sheet, heading, (value) => this.#set(path, "section", value));
    const list = [...path, "problems"];
    const add = button("Add to this section", () => this.#add(list), { class: "link", "data-key": `add ${list}` });
    const waiting = listOf(entry.problems).length === 0 && h("p", "help", "It is printed once it has a problem.");
    const tools = this.#tools(path, `the section ${entry.section ?? ""}`, count);
    return h("li", "section", h("div", "row spread top", heading, tools), this.#list(list), h("div", {}, add, waiting));
  }

  /** @param {Path} list @returns {HTMLElement} */
  #list(list) {
    const entries = valueAt(this.sheet.tree, list);
    if (entries && !Array.isArray(entries)) {
      const spellOut = () => this.#rearrange(() => [setting(list, [entries])]);
      return h(
        "p",
        "help",
        "This has one entry, not written as a list. ",
        button("Make it a list", spellOut, { class: "link" }),
      );
    }
    const items = listOf(entries).map((entry, at, all) =>
      kindOf(entry) === "section"
        ? this.#section(entry, [...list, at], all.length)
        : this.#entry(entry, [...list, at], all.length),
    );
    return h("ol", "entries", items);
  }

  show() {
    const add = button("Add problems", () => this.#add(["problems"]), { "data-key": "add problems" });
    const newSection = () =>
      this.#rearrange((tree) => [appending(tree, ["problems"], { section: "New section", problems: [] })]);
    if (listOf(this.sheet.tree.problems).length > 0) {
      fill(
        this.element,
        this.#list(["problems"]),
        h("div", "row", add, button("Add a section", newSection, { "data-key": "section" })),
      );
    } else {
      add.classList.add("primary");
      fill(this.element, empty("No problems yet", "Choose some from the bank, or from those you wrote.", add));
    }
  }
}
