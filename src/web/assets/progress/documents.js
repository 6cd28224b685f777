// The buttons that fetch a term's documents, and the one that makes its catch-up sheets.

import { job } from "../api.js";
import { saveBlob } from "../blobs.js";
import { button, h } from "../dom.js";
import { ask, explain, message } from "../messages.js";
import { openBuilt } from "../packet/built.js";

/** @import {ShowTerm, TermDocument, TermFile} from "../types.js" */

/** Saves a file, and shows any warnings about it. @param {TermFile} file */
export async function save({ name, bytes, warnings }) {
  const contents = Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0));
  saveBlob(new Blob([contents], { type: "application/octet-stream" }), name);
  if (warnings.length === 0) return;
  const messages = warnings.map((warning) => message(warning, "warning"));
  await ask(`Look over ${name}`, h("div", "stack tight", messages), [["", "Close"]]);
}

/**
 * A button whose work a second click cannot start again.
 * @param {string} label @param {string} failed What to say if it fails. @param {() => Promise<unknown>} work
 */
export function workButton(label, failed, work, classes = "button") {
  const own = button(label, run, { class: classes });
  /** @param {MouseEvent} event */
  async function run(event) {
    if (own.ariaBusy === "true" || event.detail > 1) return;
    own.ariaBusy = "true";
    await work().catch((error) => explain(failed, error));
    own.ariaBusy = "false";
  }
  return own;
}

/** @param {string} label @param {ShowTerm} term @param {TermDocument} wanted */
export function fileButton(label, term, wanted) {
  const fetchFile = () => job("Writing the file", "term-file", { term, document: wanted }).then(save);
  return workButton(label, "The file was not made", fetchFile);
}

/** @param {ShowTerm} term */
export function documentButtons(term) {
  const catchUp = () => job("Making catch-up sheets", "catch-up", { term }).then(openBuilt);
  return [
    fileButton("Totals as CSV", term, { kind: "totals" }),
    fileButton("Skills as CSV", term, { kind: "skills" }),
    fileButton("Excel workbook", term, { kind: "workbook" }),
    fileButton("Pages for parents", term, { kind: "parents" }),
    workButton("Make catch-up sheets", "No catch-up sheets were made", catchUp, "button primary"),
  ];
}
