// Shows a problem of the bank: what it is, a typeset draw, and what can be done with it.

import { call, latest } from "./api.js";
import { TIER_OPTIONS, tags } from "./cards.js";
import { button, checkbox, fill, freshSeed, h, select } from "./dom.js";
import { drawn } from "./draw.js";
import { message } from "./messages.js";

/** @import {Child} from "./dom.js" */
/** @import {Card, DrawPreview, Tier} from "./types.js" */

/** @param {(tier: Tier) => unknown} onchange */
function tierChooser(onchange) {
  const attributes = { "aria-label": "Tier", class: "short" };
  return select(TIER_OPTIONS, "medium", (tier) => onchange(/** @type {Tier} */ (tier)), attributes);
}

/** @param {(card: Card) => Child[]} actions What can be done with a problem. */
export function viewer(actions) {
  const [heading, body] = [h("header", "stack tight"), h("div", { class: "sheet-of-paper", "aria-live": "polite" })];
  /** @type {{card?: Card, draw?: DrawPreview, tier?: Tier, seed: number, answered: boolean}} */
  const state = { seed: freshSeed(), answered: false };
  const show = () => state.draw && fill(body, drawn(state.draw, state.answered));
  const refresh = latest(
    body,
    (signal) =>
      call(
        "draw",
        {
          problem: state.card?.path ? { path: state.card.path } : { id: state.card?.id ?? "" },
          tier: state.tier,
          seed: state.seed,
        },
        signal,
      ),
    (draw) => ((state.draw = draw), show()),
    (error) => ((state.draw = undefined), fill(body, message(error))),
  );
  const tiers = tierChooser((tier) => ((state.tier = tier), refresh()));
  const controls = h(
    "div",
    "row",
    tiers,
    button("New numbers", () => ((state.seed = freshSeed()), refresh())),
    checkbox("Show the answer", false, (checked) => ((state.answered = checked), show())),
  );
  const own = h("div", "row");
  const element = h(
    "section",
    { class: "viewer", "aria-label": "Preview", hidden: true },
    heading,
    h("div", "row spread", controls, own),
    body,
  );
  const choose = (/** @type {Card | undefined} */ card) => {
    element.hidden = !card;
    if (!card || (card.id === state.card?.id && card.path === state.card?.path)) return;
    state.card = card;
    tiers.hidden = !card.hasTiers;
    const badges = tags(card).map((tag) => h("span", "badge", tag));
    fill(heading, h("h2", {}, card.title), h("div", "row tight", badges));
    fill(own, actions(card));
    refresh();
  };
  return { element, choose };
}
