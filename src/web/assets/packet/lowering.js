// Shows whose score a step would lower, before it is taken.

import { button, counted, h, once, table } from "../dom.js";
import { dialog } from "../messages.js";

/** @import {ScoreChange} from "../types.js" */

const MOST_ROWS = 300;

/** @param {ScoreChange} change */
function row({ student, was, now }) {
  return h("tr", {}, h("th", { scope: "row" }, student), h("td", {}, was), h("td", {}, now ?? "No score"));
}

/** @param {ScoreChange[]} changes */
export async function confirmLowering(changes) {
  const lower = changes.filter((change) => change.lower);
  const others = changes.length - lower.length;
  const answer = await dialog(`This lowers ${counted(lower.length, "score")}`, (close) => [
    h("div", "tall", table("Lower scores", ["Student", "Now", "Afterwards"], lower.slice(0, MOST_ROWS).map(row))),
    lower.length > MOST_ROWS && h("p", "help", `And ${lower.length - MOST_ROWS} more.`),
    others > 0 && h("p", "help", `It also raises ${counted(others, "score")}.`),
    h(
      "div",
      "row end",
      // A key that was meant for the next paper must not agree to this.
      button(
        "Cancel",
        once(() => close()),
        { autofocus: true },
      ),
      button(
        "Go ahead",
        once(() => close("yes")),
        { class: "button primary" },
      ),
    ),
  ]);
  return answer === "yes";
}
