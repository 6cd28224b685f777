// Drops a question, or mends its key and grades again.

import { call } from "../api.js";
import { button, checkbox, field, fill, h, once, select } from "../dom.js";
import { dialog, explain, failure, message } from "../messages.js";
import { questionBox } from "./question.js";

/** @import {RecordedProblem} from "../types.js" */
/** @import {Store} from "./store.js" */

/** Drops a question of the sheet, or takes back the decisions that did. @param {Store} store @param {string} label @param {() => void} close */
function dropButton(store, label, close) {
  const { decisions, grades } = store.packet;
  const item = grades?.labels.indexOf(label);
  const isDropped = grades?.marks.some((mark) => mark.item === item && mark.dropped);
  const decision = decisions.find((own) => own.drops && own.question === label && own.version === "");
  if (isDropped && !decision) return h("p", "help", "It is dropped. Take that decision back under Review.");
  const step = decision ? { retract: { number: decision.number } } : { drop: { question: label } };
  const take = async () => (await store.step("Marking", step)) && close();
  return button(decision ? "Count it again" : "Drop it for everyone", once(take));
}

/** @param {Store} store @param {string} label @param {RecordedProblem} problem @param {() => void} close */
function keyForm(store, label, { id, text, answer, params }, close) {
  const [path, was] = answer ?? [[], ""];
  const input = h("input", { class: "code", value: was, autocomplete: "off", spellcheck: "false" });
  const area = h("textarea", { class: "code", rows: 12, "aria-label": "The whole problem", spellcheck: "false" }, text);
  let keepCredit = false;
  const mended = async () => {
    if (input.value === was) return area.value;
    const draft = { path: null, text: area.value };
    return (await call("edit", { draft, edits: [{ path, action: "set", value: input.value }] })).text;
  };
  const mend = async () => {
    const newText = await mended().catch((error) => explain("That was not saved", error));
    if (newText && (await store.step("Marking", { rekey: { problem: id, text: newText, keepCredit } }))) close();
  };
  const values = params.map(([name, value]) => `${name} = ${value}`).join(", ");
  const help = values && `A formula for every version. In this one, ${values}.`;
  return [
    answer && field("Answer", input, help),
    h("details", { open: !answer }, h("summary", {}, "Edit the whole problem"), area),
    h("p", "help", "This mends this class set and its retry sets. For later sets, mend the problem itself too."),
    checkbox("Lower nobody’s mark", keepCredit, (checked) => (keepCredit = checked)),
    h(
      "div",
      "row tight",
      button("Mend the key and regrade", once(mend), { class: "button primary" }),
      dropButton(store, label, close),
      button("Cancel", () => close(), { class: "button apart" }),
    ),
  ];
}

/** @param {Store} store @param {string} [first] One of the sheet's labels. */
export function mendQuestion(store, first = store.packet.items[0]) {
  return dialog("Drop or mend a question", (close) => {
    const body = h("div", "stack");
    const show = async (/** @type {string} */ label) => {
      fill(body, h("p", "help", "Finding the question…"));
      try {
        const problem = await call("recorded", { path: store.path, label });
        if (choice.value !== label) return;
        fill(body, questionBox(store.question(problem.version, label, true)), keyForm(store, label, problem, close));
      } catch (error) {
        fill(body, message(failure(error).detail));
      }
    };
    const options = store.packet.items.map((label) => [label, `Question ${label}`]);
    const choice = select(options, first, show, { class: "short", "aria-label": "Question" });
    void show(first);
    return [choice, body];
  });
}
