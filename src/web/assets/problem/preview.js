// Shows a problem as it is written: one draw in full, ten with their keys, and what is wrong with it.

import { call, latest } from "../api.js";
import { button, counted, fill, freshSeed, h, select } from "../dom.js";
import { drawn } from "../draw.js";
import { TIER_OPTIONS } from "../cards.js";
import { message } from "../messages.js";
import { reference } from "./reference.js";
import { tiersOf } from "./rules/tiers.js";
import { answerBox, checkBox } from "./trials.js";

/** @import {Editing} from "./form/editing.js" */
/** @import {Places} from "../messages.js" */
/** @import {DrawPreview, Draws, Message, Tier} from "../types.js" */

/** @param {DrawPreview} draw */
function brief(draw) {
  const parts = draw.parts.map((part) => ({ ...part, solution: "", note: "" }));
  return drawn({ ...draw, parts, solution: "" }, true);
}

/** @param {Draws} found */
function glance({ draws, example, contradicted }) {
  const differs = (/** @type {string} */ answer) =>
    h("p", "message warning", `Your example’s answer was ${answer}, and this key would mark that wrong.`);
  const heading =
    draws.length > 1 ? `${counted(draws.length, "draw")} with their keys` : "Every paper has the same numbers";
  return [
    example &&
      h(
        "div",
        "stack tight example",
        h("h2", {}, "With your example’s numbers"),
        brief(example),
        contradicted.map(differs),
      ),
    h("h2", {}, heading),
    draws.length > 1 &&
      h(
        "ol",
        { class: "draws", "aria-label": "Draws" },
        draws.map((draw) => h("li", {}, brief(draw))),
      ),
  ];
}

/** Says that the keys on show are not to be trusted yet. @param {Editing} editing */
function caution(editing) {
  const mend = button("Say how it is worked out", () => editing.showDoubt(), { class: "link" });
  const words = "These draws are wrong for now: an answer or a choice does not follow the numbers. ";
  const warning = h("p", "message warning", words, mend);
  const element = h("div", "caution optional");
  const show = () => fill(element, editing.doubts.length > 0 && warning);
  for (const name of ["doubt", "shown"]) editing.element.addEventListener(name, show);
  return element;
}

/**
 * @param {Editing} editing
 * @param {Places} places How to go to where an error is.
 * @param {(error: Message | null) => void} flag Marks an error's place.
 */
export function preview(editing, places, flag) {
  const { draft } = editing;
  /** @type {{seed: number, tier?: Tier}} */
  const shown = { seed: freshSeed() };
  const flaw = h("div", "optional");
  const paper = h("div", "sheet-of-paper optional");
  const params = h("span", "help clipped");
  const many = h("section", "card stack tight glance optional");
  const tiers = h("div", "optional");
  const trial = answerBox(draft, shown);
  const located = (/** @type {Message} */ detail, /** @type {"error" | "warning"} */ kind = "error") =>
    message(detail, kind, places);
  const fail = (/** @type {Message} */ error) => {
    fill(flaw, located(error));
    many.classList.add("outdated");
    flag(error);
  };
  const showMany = (/** @type {Draws} */ found) => {
    fill(many, glance(found));
    many.classList.remove("outdated");
    fill(flaw);
    flag(null);
  };
  let isSound = false;
  const requestMany = async (/** @type {AbortSignal} */ signal) => {
    const example = { numbers: editing.example, answers: editing.exampleAnswers };
    return isSound ? call("draws", { problem: { draft }, ...shown, example }, signal) : null;
  };
  const refreshMany = latest(
    many,
    requestMany,
    (found) => found && isSound && showMany(found),
    (error) => isSound && fail(error),
  );
  const show = (/** @type {DrawPreview} */ draw) => {
    fill(paper, drawn(draw, true));
    params.textContent = draw.params;
    paper.classList.remove("outdated");
    trial.follow(draw);
    isSound = true;
    refreshMany();
  };
  const failFirst = (/** @type {Message} */ error) => {
    isSound = false;
    paper.classList.add("outdated");
    fail(error);
    refreshMany();
  };
  const refreshFirst = latest(
    paper,
    (signal) => call("draw", { problem: { draft }, ...shown }, signal),
    show,
    failFirst,
  );
  const refresh = () => {
    const all = /** @type {Tier[]} */ (tiersOf(draft.tree));
    if (draft.tree && !all.includes(/** @type {Tier} */ (editing.tier))) editing.tier = all[(all.length - 1) >> 1];
    shown.tier = editing.tier;
    const options = TIER_OPTIONS.filter(([tier]) => all.includes(/** @type {Tier} */ (tier)));
    const attributes = { "aria-label": "Difficulty", class: "short", "data-key": "tier" };
    fill(
      tiers,
      all.length > 0 &&
        select(options, editing.tier ?? "", (tier) => chooseTier(/** @type {Tier} */ (tier)), attributes),
    );
    refreshFirst();
  };
  const chooseTier = async (/** @type {Tier} */ tier) => {
    draft.finish();
    await draft.settled();
    if (!draft.isUnfinished) editing.tier = tier;
    refresh();
    if (!draft.isUnfinished && editing.element.isConnected) editing.show();
  };
  const functions = reference();
  const toggle = button(
    "Functions",
    () => {
      functions.hidden = !functions.hidden;
      toggle.setAttribute("aria-expanded", String(!functions.hidden));
      functions.scrollIntoView({ block: "start" });
    },
    { "aria-expanded": "false" },
  );
  const bar = h(
    "div",
    "bar",
    params,
    h(
      "div",
      "row tight controls",
      tiers,
      toggle,
      button("New numbers", () => ((shown.seed = freshSeed()), refresh())),
    ),
  );
  const check = checkBox(draft, located, () => editing.doubts);
  const stage = h("div", "stage stack", flaw, caution(editing), functions, paper, check, many, trial.element);
  return { element: h("section", { class: "column", "aria-label": "Preview" }, bar, stage), refresh, chooseTier };
}
