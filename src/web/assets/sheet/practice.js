// Offers a link on which students practise a sheet by themselves.

import { job } from "../api.js";
import { button, h } from "../dom.js";
import { PRACTICE_PAGE } from "../face.js";
import { dialog, explain } from "../messages.js";

/** @import {Draft} from "../draft.js" */

/** In characters. Some mail and chat programs cut a longer link. */
const SAFE_LENGTH = 2000;

/** @param {string} link */
function offer(link) {
  const box = h("textarea", { rows: 4, readonly: true, class: "code", "aria-label": "Link" }, link);
  const copied = h("span", { class: "help", role: "status" });
  const copy = async () => {
    box.select();
    const outcome = navigator.clipboard.writeText(link).then(() => "Copied.");
    copied.textContent = await outcome.catch(() => "Press Ctrl+C to copy it.");
  };
  const about =
    "Whoever opens it gets these problems with new numbers without end, marked at once, with hints and solutions. " +
    "It holds no names, and you are told nothing of what they do.";
  const long = "It is long, so post it where links are kept whole, such as your class’s page, and try it there.";
  return dialog("Practice link", (close) => [
    h("p", {}, about),
    box,
    h(
      "p",
      "help",
      "It holds the sheet as it is now, with the whole text of your own problems. ",
      link.length > SAFE_LENGTH && long,
    ),
    h(
      "div",
      "row end",
      copied,
      button("Close", () => close()),
      h("a", { class: "button", href: link, target: "_blank" }, "Try it"),
      button("Copy", copy, { class: "button primary", autofocus: true }),
    ),
  ]);
}

/** `null` where students could not reach the page. @param {Draft} sheet @param {() => number} seed */
export function practiceButton(sheet, seed) {
  const make = async () => {
    await sheet.settled();
    const fragment = await job("Making the link", "practice-link", { draft: sheet, seed: seed() });
    await offer(`${PRACTICE_PAGE}#${fragment}`);
  };
  if (!PRACTICE_PAGE) return null;
  return button("Practice link", () => make().catch((error) => explain("No link was made", error)), { class: "link" });
}
