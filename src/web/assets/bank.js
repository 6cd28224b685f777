// The screen that browses the bank, and adds what is chosen there to a sheet.

import { call } from "./api.js";
import { browser, wholeBank } from "./catalogue.js";
import { address, button, field, h, once, select } from "./dom.js";
import { Draft } from "./draft.js";
import { lessonAddress } from "./lesson.js";
import { dialog, explain, notice } from "./messages.js";
import { blankSheet, toAdd } from "./sheet/entries.js";

/** @import {View} from "./dom.js" */
/** @import {Card, Home, Outline} from "./types.js" */

/** @param {Card} card @param {string} path The sheet's, or empty for a new one. */
async function addToSheet(card, path) {
  const sheet = path ? await Draft.open("sheet", { path }) : await Draft.of("sheet", blankSheet());
  await sheet.edit((tree) => toAdd(tree, card, sheet.path));
  if (!(await sheet.save())) return path;
  notice(`Added ${card.title}. `, h("a", { href: address("sheet", { path: sheet.path ?? "" }) }, "Open the sheet"));
  return sheet.path ?? "";
}

/** @param {Outline} outline */
function review({ review, units }) {
  return h("a", { href: lessonAddress(review) }, `Make a review of this ${units.length > 0 ? "course" : "unit"}`);
}

/** @param {Home} _ @param {URLSearchParams} query @returns {Promise<View>} */
export async function bankView(_, query) {
  /** @type {string | undefined} */
  let last;
  const add = async (/** @type {Card} */ card) => {
    const { sheets } = await call("home", {});
    const options = sheets
      .sort((a, b) => b.modified - a.modified)
      .map(({ path, title }) => [path, `${title ?? path} (${path})`]);
    const which = select([...options, ["", "A new sheet"]], last ?? options[0]?.[0] ?? "", () => {});
    const content = (/** @type {(value?: string) => void} */ close) => [
      field("Sheet", which),
      h(
        "div",
        "row end",
        button("Cancel", () => close()),
        button("Add", () => close("add"), { class: "button primary", autofocus: true }),
      ),
    ];
    if (options.length === 0 || (await dialog(`Add ${card.title}`, content)))
      last = await addToSheet(card, which.value);
  };
  const actions = (/** @type {Card} */ card) => [
    h(
      "a",
      { class: "button", href: address("problem", card.path ? { path: card.path } : { from: card.id }) },
      card.path ? "Edit" : "Edit a copy",
    ),
    button(
      "Add to a sheet",
      once(() => add(card).catch((error) => explain("It was not added", error))),
      {
        class: card.course ? "button" : "button primary",
      },
    ),
    card.course && h("a", { class: "button primary", href: lessonAddress(card.id) }, "Make a drill"),
  ];
  const found = browser(await wholeBank(), actions, review, query.get("words") ?? "");
  return {
    title: "Browse",
    element: h("div", "screen", h("h1", "unseen", "Browse the bank"), found),
  };
}
