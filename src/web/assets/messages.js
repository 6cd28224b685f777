// Tells the teacher things: errors with their places, passing notices, and questions.

import { LABELS, controlName, labelOf } from "./controls.js";
import { button, capitalized, h, withCode } from "./dom.js";

/** @import {Child} from "./dom.js" */
/** @import {Excerpt, Message, PathStep, Verdict} from "./types.js" */

/** @type {Record<Verdict, string>} */
export const VERDICTS = { correct: "Correct", wrong: "Wrong", blank: "Blank", form: "Wrong form", review: "To review" };

/** Something that could not be done, and why. */
export class Failure extends Error {
  /** @param {Message} detail @param {boolean} [stale] What it would have changed is newer than this page. */
  constructor(detail, stale = false) {
    super(detail.text);
    this.detail = detail;
    this.stale = stale;
  }
}

/** A request that was neither done nor refused, so that it is worth sending again. */
export class Unanswered extends Failure {}

/** What a job gave, unless it refused. @param {{value?: any, error?: Message, stale?: boolean}} answer */
export function valueOf({ value, error, stale }) {
  if (error) throw new Failure(error, stale);
  return value;
}

/** Any other error is a fault in the app, and is not passed off as the teacher's. @param {unknown} error */
export function failure(error) {
  if (error instanceof Failure) return error;
  throw error;
}

/** A message as a sentence, with its code set apart. @param {string} text */
export function prose(text) {
  return withCode(/^\S*[./]\S/.test(text) ? text : capitalized(text));
}

/** The same, with the keys of YAML called as their controls are. @param {string} text */
export function plainProse(text) {
  const label = (/** @type {string} */ code, /** @type {string} */ key) => {
    const known = key.startsWith("part_") ? key.replace("_", " ") : labelOf(LABELS, key);
    return key === "answer" ? "the answer" : known ? `“${known}”` : code;
  };
  return prose(
    text
      .replace(/`(\w+)(?:: [^`]*)?`/g, label)
      .replace(/(the answer to|no) the answer/, (found) => (found[0] === "n" ? "no answer" : "the answer")),
  );
}

/**
 * @typedef {object} Places The file that is open, and how to show a place in it.
 * @property {string} file
 * @property {(line: number) => void} goTo
 * @property {(path: PathStep[]) => void} [goToField]
 */

/** @param {[string, string, string]} excerpt */
function marked([before, at, after]) {
  return before + at + after === "" ? null : h("pre", {}, before, h("mark", {}, at), after);
}

/** @param {string[]} remarks */
function remarked(remarks, worded = prose) {
  return remarks.map((remark) => h("p", "remark", worded(remark)));
}

/** @param {Excerpt} place @param {string[]} remarks @param {Places} [editing] */
function atLine({ file, line, excerpt }, remarks, editing) {
  const where =
    editing?.file === file
      ? button(`Line ${line} of the YAML`, () => editing.goTo(line), { class: "link" })
      : `${file}, line ${line}`;
  return [h("p", "where", where), marked(excerpt), ...remarked(remarks)];
}

/** @param {Excerpt} place @param {string} control @param {string[]} remarks @param {Places} [editing] */
function atControl({ file, value }, control, remarks, editing) {
  const where = [editing?.file === file ? "" : file, control].filter(Boolean).join(", ");
  const go = editing?.file === file && editing.goToField;
  const named = go ? button(capitalized(where), () => go(value?.path ?? []), { class: "link" }) : prose(where);
  return [
    where !== "" && h("p", "where", named),
    value?.excerpt && marked(value.excerpt),
    ...remarked(remarks, plainProse),
  ];
}

/**
 * A place in a sheet or a problem is named by its control, or by its line while the screen is `showing-yaml`.
 * @param {Message} detail
 * @param {"error" | "warning"} [kind]
 * @param {Places} [editing]
 */
export function message({ text, place, remarks, yamlRemarks = remarks }, kind = "error", editing) {
  const attributes = { class: `message ${kind}`, role: kind === "error" ? "alert" : null };
  const element = h("div", attributes);
  const what = (worded = prose) => h("p", "what", worded(text));
  const control = place?.value ? controlName(place.value.path) : null;
  if (!place) {
    element.append(what(), ...remarked(remarks));
  } else if (control === null) {
    element.append(h("div", {}, what(), atLine(place, yamlRemarks, editing)));
  } else {
    element.append(h("div", "for-controls", what(plainProse), atControl(place, control, remarks, editing)));
    element.append(h("div", "for-yaml", what(), atLine(place, yamlRemarks, editing)));
  }
  return element;
}

/** Shows an element in the corner until the function that it returns is called. @param {HTMLElement} element */
export function post(element) {
  document.getElementById("notices")?.append(element);
  return () => element.remove();
}

/** @param {Child[]} content */
export function notice(...content) {
  document.querySelector(".notice.passing")?.remove();
  setTimeout(post(h("div", "notice passing", content)), 5000);
}

/**
 * Opens a dialog, and gives the value that it is closed with: an empty one for Escape.
 * @param {string} title
 * @param {(close: (value?: string) => void) => Child[]} content
 * @returns {Promise<string>}
 */
export function dialog(title, content, classes = "") {
  const element = h("dialog", { class: classes, "aria-label": title });
  element.append(
    h(
      "div",
      "inside",
      h("h2", {}, title),
      content((value = "") => element.close(value)),
    ),
  );
  document.body.append(element);
  element.showModal();
  return new Promise((resolve) =>
    element.addEventListener("close", () => (element.remove(), resolve(element.returnValue))),
  );
}

/** @param {string} title @param {Child} body @param {string[][]} answers Values and labels; the last is the usual one. */
export function ask(title, body, answers) {
  return dialog(title, (close) => {
    const answer = (/** @type {string[]} */ [value, label], /** @type {number} */ at) => {
      const isUsual = at === answers.length - 1;
      return button(label, () => close(value), { class: isUsual ? "button primary" : "button", autofocus: isUsual });
    };
    return [typeof body === "string" ? h("p", {}, body) : body, h("div", "row end", answers.map(answer))];
  });
}

/** Several keystrokes that fail alike are explained once. @param {string} title @param {unknown} error */
export async function explain(title, error) {
  const { detail } = failure(error);
  if (!document.querySelector(`dialog[aria-label="${CSS.escape(title)}"]`))
    await ask(title, message(detail), [["", "Close"]]);
}
