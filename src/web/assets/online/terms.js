// Quiz or practice, open or closed, and the release of the marks.

import { button, h, once, select } from "../dom.js";
import { ask } from "../messages.js";
import { askClosingTime, askExtension, isOpen, shownOpening } from "./orders.js";

/** @import {Order, Terms} from "../types.js" */
/** @import {Controls} from "./orders.js" */

const RELEASES = { nothing: "Marks are held back", marks: "Marks are released", solutions: "Solutions are released" };
const TRIES = [1, 2, 3, 4, 5, 10];

/** @param {Controls} controls @param {Terms} terms */
function modeChoice({ order }, { mode }) {
  const choice = (/** @type {string} */ name, /** @type {string} */ help, /** @type {Terms["mode"]} */ own) => {
    const checked = (own === "quiz") === (mode === "quiz");
    const onchange = () => order({ mode: own });
    const input = h("input", { type: "radio", name: "mode", checked, onchange, "data-key": name });
    return h("label", "tick option", input, h("span", "named", h("strong", {}, name), h("span", {}, help)));
  };
  const tries =
    mode !== "quiz" &&
    select(
      TRIES.map((count) => [String(count), count === 1 ? "1 try" : `${count} tries`]),
      String(mode.practice.tries),
      (count) => order({ mode: { practice: { tries: Number(count) } } }),
      { class: "short", "aria-label": "Tries at each answer", "data-key": "tries" },
    );
  const practice = "Each answer is checked at once, with a hint, the solution and new numbers.";
  return h(
    "fieldset",
    { "aria-label": "Kind" },
    choice("Quiz", "One hand-in. No verdicts until you release them.", "quiz"),
    h("div", "row top grow", choice("Practice", practice, { practice: { tries: 3 } }), tries),
  );
}

/** @param {Controls} controls @param {Terms} terms */
export function termsCard(controls, terms) {
  const { window: opening, release } = terms;
  /** @param {string} label @param {() => Order | null | Promise<Order | null>} choose */
  const action = (label, choose, key = label) => {
    const onclick = async () => {
      const order = await choose();
      if (order) await controls.order(order);
    };
    return button(label, once(onclick), { class: "button small", "data-key": key });
  };
  /** @returns {Promise<Order | null>} */
  const askRelease = async () => {
    const why = "Whoever has answered and no longer can will see their marked paper, with your notes.";
    const answers = [
      ["", "Cancel"],
      ["marks", "Marks only"],
      ["solutions", "With the solutions"],
    ];
    const chosen = await ask("Release the marks?", why, answers);
    return chosen === "marks" || chosen === "solutions" ? { release: chosen } : null;
  };
  return h(
    "section",
    "card stack",
    h("h2", {}, "How it is answered"),
    modeChoice(controls, terms),
    h(
      "div",
      "row tight",
      h("strong", "state", shownOpening(opening)),
      isOpen(opening) ? action("Close now", () => "close", "window") : action("Open", () => "open", "window"),
      opening !== "open" && action("Extend…", () => askExtension("the class")),
      action("Closing time…", () => askClosingTime("the class", opening)),
      typeof opening === "object" && isOpen(opening) && action("No closing time", () => "open"),
    ),
    h(
      "div",
      "row tight",
      h("strong", "state", RELEASES[release]),
      release === "marks" && action("Add the solutions", () => ({ release: "solutions" })),
      release === "nothing"
        ? action("Release the marks", askRelease, "release")
        : action("Hold them back", () => ({ release: "nothing" }), "release"),
    ),
  );
}
