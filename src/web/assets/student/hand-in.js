// Hands a quiz in, once the student has seen what is blank and what cannot be read.

import { h } from "../dom.js";
import { doubtOf, inputs } from "./paper.js";
import { questions, say } from "./words.js";

/** @import {Work} from "./work.js" */

/** @param {Work} work @returns {Promise<boolean>} Whether the student went ahead. */
function confirmed(work) {
  const labels = Object.keys(work.state.answers).sort((a, b) => parseInt(a) - parseInt(b));
  const blank = labels.filter((label) => work.text(label).trim() === "");
  const unreadable = labels.filter((label) => doubtOf(work, label) !== null);
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-labelledby": "confirm", "aria-describedby": "doubts" },
    h("h2", { id: "confirm" }, say("confirm")),
    h(
      "div",
      { id: "doubts" },
      unreadable.length > 0 && h("p", "notice bad", say("unreadable", questions(unreadable))),
      blank.length > 0 && h("p", "notice bad", say("unanswered", questions(blank))),
      h("p", {}, say("final")),
    ),
    h(
      "p",
      "choices",
      h("button", { type: "button", onclick: () => dialog.close() }, say("go_back")),
      h("button", { type: "button", class: "primary", onclick: () => dialog.close("yes") }, say("yes_hand_in")),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      const first = [...unreadable, ...blank][0];
      if (dialog.returnValue !== "yes")
        inputs()
          .find((input) => input.name === first)
          ?.focus();
      resolve(dialog.returnValue === "yes");
    }),
  );
}

/** @param {Work} work @returns {Promise<string | null>} The key of a phrase on what went wrong. */
export async function handIn(work) {
  // The second brings the readings of whatever another device had typed.
  if (!(await work.send()) || !(await work.send())) return "not_handed_in";
  if (!work.isOpen || !(await confirmed(work))) return null;
  return (await work.send("handIn")) ? null : "not_handed_in";
}
