// The answers that Setwright would not decide, each settled with one click, and past decisions.

import { button, capitalized, counted, empty, fill, focusKey, h, table, typeset } from "../dom.js";

/** @import {Pending} from "./untyped.js" */
/** @import {Context, Tab} from "./packet.js" */

const MOST_SHOWN = 100;

/** What a tab shows before anything is graded. @param {Context} context */
export function ungraded({ go }) {
  const actions = [
    button("Add answer files", () => go("collect"), { class: "button primary" }),
    button("Mark paper", () => go("paper")),
  ];
  return empty(
    "Nothing is graded yet",
    "Add the students’ answer files, or mark their papers against the keys.",
    ...actions,
  );
}

/** A box for a number of points, and its button. @param {string} worth @param {(points: string) => unknown} give */
export function pointsForm(worth, give) {
  const input = h("input", {
    type: "number",
    min: 0,
    max: worth,
    step: "any",
    required: true,
    "aria-label": `Points out of ${worth}`,
  });
  const onsubmit = (/** @type {Event} */ event) => (event.preventDefault(), give(String(input.valueAsNumber)));
  return h(
    "form",
    { class: "row tight points", onsubmit },
    input,
    h("span", "help", `of ${worth}`),
    h("button", "button", "Give"),
  );
}

/** @param {string[][]} decisions */
function decided(decisions) {
  const words = /** @type {Record<string, string>} */ ({ accept: "Accepted", reject: "Rejected", drop: "Dropped" });
  const row = (/** @type {string[]} */ [decision, question, version, student, answer, note]) => {
    const ruling =
      words[decision] ?? (Number.isNaN(Number(decision)) ? capitalized(decision) : counted(decision, "point"));
    const whose = student || (version ? `All with version ${version}` : "Everyone");
    return h(
      "tr",
      {},
      [ruling, question, whose, answer, note].map((cell) => h("td", {}, cell)),
    );
  };
  const rows = table("Decisions", ["Decision", "Question", "For", "Answer", "Note"], [...decisions].reverse().map(row));
  const advice = h("p", "help", "To change one, choose its mark under Marks.");
  return decisions.length > 0 && h("section", "stack tight", h("h2", {}, "Your decisions"), advice, rows);
}

/** @param {Context} context @returns {Tab} */
export function reviewTab(context) {
  const [{ store, go }, element] = [context, h("div", "stack")];
  /** @type {Set<string>} */
  const settling = new Set();
  const item = (/** @type {Pending} */ { id, mark, version, key, student, givenBy }, /** @type {number} */ at) => {
    const decide = async (/** @type {string} */ decision) => {
      if (settling.has(id)) return;
      settling.add(id);
      await store.step("Saving", { decide: [decision, mark.label, version, student, mark.given, "", id] });
      settling.delete(id);
      [`accept ${at}`, "accept 0", "onward"].some((own) => focusKey(element, own));
    };
    const who = givenBy.slice(0, 3).join(", ") + (givenBy.length > 3 ? ` and ${givenBy.length - 3} more` : "");
    const value = (/** @type {string} */ label, /** @type {string} */ text) =>
      h("div", {}, h("span", "label", label), h("p", "given", text));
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
        button("Accept", () => decide("accept"), { class: "button accept", "data-key": `accept ${at}` }),
        button("Reject", () => decide("reject"), { class: "button reject" }),
        pointsForm(mark.worth, decide),
      ),
    );
  };
  const show = () => {
    const { grades, decisions } = store.packet;
    if (!grades) return fill(element, ungraded(context));
    const onward = button("See the marks", () => go("marks"), { class: "button primary", "data-key": "onward" });
    const advice = h(
      "p",
      "help",
      `${counted(grades.review.length, "answer")} could not be marked with confidence. Each earns nothing until you decide.`,
    );
    const list = [
      advice,
      h("ul", { class: "listing", "aria-label": "To review" }, grades.review.slice(0, MOST_SHOWN).map(item)),
    ];
    fill(
      element,
      grades.review.length > 0 ? list : empty("Nothing to review", "Every answer has its mark.", onward),
      decided(decisions),
    );
  };
  return { element, show };
}
