// What Setwright would not decide: answers, each settled with one click, and rows whose student is in doubt.

import { button, counted, empty, fill, focusKey, h, once, typeset } from "../dom.js";
import { decisionList } from "./decisions.js";
import { pointsForm, ungraded } from "./giving.js";
import { questionBox, questionOf } from "./question.js";
import { doubtfulRows } from "./received.js";

/** @import {GivenMark, PendingView} from "../types.js" */
/** @import {Context, Tab} from "./packet.js" */

const MOST_SHOWN = 30;

/** @param {string} label @param {string} text */
function value(label, text) {
  return h("div", {}, h("span", "label", label), h("p", "given", text));
}

/** @param {Context} context @returns {Tab} */
export function reviewTab({ store, go }) {
  const element = h("div", "stack");
  /** @type {Set<string>} The ids of the answers whose decisions are being saved. */
  const settling = new Set();
  /** @type {Map<string, string>} Notes that have been typed, by the ids of their answers. */
  const notes = new Map();

  const item = (/** @type {PendingView} */ pending, /** @type {number} */ at) => {
    const { id, mark, version, key, givenBy } = pending;
    /** @type {HTMLInputElement} */
    const note = h("input", {
      value: notes.get(id) ?? pending.note,
      placeholder: "Note for the feedback",
      "aria-label": "Note for the feedback",
      "data-key": `note ${id}`,
      oninput: () => notes.set(id, note.value),
    });
    const decide = async (/** @type {GivenMark} */ given) => {
      if (settling.has(id)) return;
      settling.add(id);
      if (await store.step("Saving", { review: { id, mark: given, note: note.value } })) notes.delete(id);
      settling.delete(id);
      [`accept ${at}`, "accept 0", "onward"].some((own) => focusKey(element, own));
    };
    const who = givenBy.slice(0, 3).join(", ") + (givenBy.length > 3 ? ` and ${givenBy.length - 3} more` : "");
    // The next answer's button takes the place and the focus of this one.
    const onkeydown = (/** @type {KeyboardEvent} */ event) => event.repeat && event.preventDefault();
    const accept = once(() => decide("right"));
    const reject = once(() => decide("missed"));
    return h(
      "li",
      { class: "pending", "aria-label": `${who}, question ${mark.label}` },
      h(
        "div",
        "named",
        h("strong", {}, who),
        h("span", {}, `Question ${mark.label} · version ${version}`),
        typeset(mark.reason, "reason"),
      ),
      value("Wrote", mark.given || "Nothing typed"),
      value("Key", key || "None"),
      h(
        "div",
        "row tight",
        button("Accept", accept, { class: "button accept", "data-key": `accept ${at}`, onkeydown }),
        button("Reject", reject, { class: "button reject" }),
        pointsForm(mark.worth, decide),
      ),
      questionBox(questionOf(store, mark, version), false),
      note,
    );
  };

  const show = () => {
    const { grades } = store.packet;
    if (!grades) return fill(element, ungraded(go), decisionList(store));
    const count = grades.review.length;
    const onward = button(
      "See the marks",
      once(() => go("marks")),
      { class: "button primary", "data-key": "onward" },
    );
    const advice = `${counted(count, "answer")} could not be marked with confidence. Each earns nothing until you decide.`;
    const list = [
      h("p", "help", advice),
      h("ul", { class: "listing", "aria-label": "To review" }, grades.review.slice(0, MOST_SHOWN).map(item)),
      count > MOST_SHOWN && h("p", "help", `${count - MOST_SHOWN} more follow as you decide these.`),
    ];
    fill(
      element,
      doubtfulRows(store),
      count > 0 ? list : empty("Nothing to review", "Every answer has its mark.", onward),
      decisionList(store),
    );
  };
  const isUnsaved = () => Boolean(store.packet.grades?.review.some(({ id, note }) => (notes.get(id) ?? note) !== note));
  return { element, show, isUnsaved };
}
