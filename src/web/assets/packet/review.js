// What Setwright would not decide: answers, each settled with one click, and rows whose student is in doubt.

import { button, counted, empty, fill, focusKey, h, once, typeset } from "../dom.js";
import { Crops } from "./crops.js";
import { decisionList } from "./decisions.js";
import { pointsForm, ungraded } from "./giving.js";
import { pageList } from "./pages.js";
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
  const crops = new Crops(store);
  const pages = pageList(store, go);
  // The crops stay in place while all around them changes, so that no keystroke is lost.
  const above = h("div", "stack optional");
  const below = h("div", "stack");
  const element = h("div", "stack", above, crops.element, below);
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
    crops.show();
    crops.element.hidden = crops.isEmpty;
    fill(above, pages(), doubtfulRows(store));
    if (!grades) return fill(below, ungraded(go), decisionList(store));
    const typed = grades.review.filter(({ mark }) => !mark.crop);
    const count = typed.length;
    const onward = button(
      "See the marks",
      once(() => go("marks")),
      { class: "button primary", "data-key": "onward" },
    );
    const advice = `${counted(count, "answer")} could not be marked with confidence. Each earns nothing until you decide.`;
    const list = [
      h("p", "help", advice),
      h("ul", { class: "listing", "aria-label": "To review" }, typed.slice(0, MOST_SHOWN).map(item)),
      count > MOST_SHOWN && h("p", "help", `${count - MOST_SHOWN} more follow as you decide these.`),
    ];
    const done = grades.review.length === 0 && empty("Nothing to review", "Every answer has its mark.", onward);
    fill(below, count > 0 ? list : done, decisionList(store));
  };
  const isUnsaved = () =>
    crops.isUnsaved || Boolean(store.packet.grades?.review.some(({ id, note }) => (notes.get(id) ?? note) !== note));
  // The pages come first, and must not be scrolled out of sight.
  const focus = () => store.packet.grades?.pages.length === 0 && crops.focus();
  return { element, show, focus, isUnsaved };
}
