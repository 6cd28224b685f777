// Takes in a pasted list or a file of questions, shows what becomes of each, and makes their sheet.

import { call, job, latest, upload } from "../api.js";
import { address, button, counted, empty, field, filePicker, fill, h } from "../dom.js";
import { drawn } from "../draw.js";
import { explain, failure, message, notice, prose } from "../messages.js";
import { keepScripts } from "./clipboard.js";

/** @import {View} from "../dom.js" */
/** @import {Home, Imported, ImportedQuestion, Message, QuestionsSource, Upload} from "../types.js" */

const SAMPLE = `1. What is 3/4 + 1/8?
Answer: 7/8

2. Which is prime?
a) 9
b) 11
c) 15
Answer: b`;

/** @param {ImportedQuestion} question @param {number} at */
function card({ origin, name, draw, remarks }, at) {
  const badge = draw
    ? remarks.length > 0 && h("span", "badge review", "See the note")
    : h("span", "badge wrong", "Not carried over");
  return h(
    "li",
    "card stack tight",
    h("div", "row spread", h("span", "label", `${at + 1} · ${origin}`), badge),
    draw ? drawn(draw, true) : h("p", {}, name),
    remarks.map((remark) => h("p", draw ? "help" : "help alarming", prose(remark))),
  );
}

/** Those that need attention come first. @param {Imported} imported */
function listing({ format, notes, questions }) {
  const cards = questions.map(card);
  const those = (/** @type {boolean} */ areCarried) =>
    cards.filter((_, at) => (questions[at].draw !== null) === areCarried);
  return [
    h(
      "h2",
      { role: "status" },
      `Read as ${format}: ${those(true).length} of ${counted(questions.length, "question")} can be carried over`,
    ),
    ...notes.map((note) => h("p", "message warning", prose(note))),
    h("ol", "entries", those(false), those(true)),
  ];
}

/** @param {Home} home @returns {View} */
export function importView(home) {
  /** @type {Upload | null} */
  let file = null;
  let isMade = false;
  const area = h("textarea", { rows: 12, placeholder: SAMPLE });
  const title = h("input", { autocomplete: "off" });
  const chosen = h("div", "row spread card optional");
  const lost = h("p", "message warning optional");
  const results = h("div", "stack");
  /** @returns {QuestionsSource | null} */
  const source = () => (file ? { upload: file } : area.value.trim() ? { pasted: area.value } : null);

  const show = (/** @type {Imported | null} */ imported) => {
    const count = imported?.questions.filter(({ draw }) => draw).length ?? 0;
    make.disabled = count === 0;
    make.textContent = count > 0 ? `Make a sheet of ${counted(count, "question")}` : "Make a sheet";
    title.placeholder = imported?.title ?? "";
    fill(
      results,
      imported
        ? listing(imported)
        : empty("Your questions appear here", "Each is shown with its key before anything is saved."),
    );
  };
  const fail = (/** @type {Message} */ error) => (show(null), fill(results, message(error)));
  const request = async (/** @type {AbortSignal} */ signal) => {
    const from = source();
    return from && call("read-questions", { from }, signal);
  };
  const refresh = latest(results, request, show, fail);
  const use = (/** @type {Upload | null} */ own) => {
    file = own;
    pasting.hidden = file !== null;
    fill(chosen, file && [h("strong", {}, file.name), button("Remove", () => use(null), { class: "link" })]);
    make.disabled = true;
    refresh();
  };
  const take = (/** @type {File[]} */ files) => {
    if (files.length > 1) notice(`One file is imported at a time, so this is only ${files[0].name}.`);
    if (files.length > 0) upload(files[0], home.uploadMegabytes).then(use, (error) => fail(failure(error).detail));
  };
  const makeSheet = async () => {
    const from = source();
    if (!from) return;
    make.disabled = true;
    const imported = await job("Making the sheet", "import", { from, title: title.value || null }).catch((error) =>
      explain("The sheet was not made", error),
    );
    make.disabled = false;
    if (!imported?.sheet) return;
    isMade = true;
    notice("The list of what was changed or left out is beside the sheet, in import-report.txt.");
    location.hash = address("sheet", { path: imported.sheet });
  };
  const make = button("Make a sheet", makeSheet, { class: "button primary" });
  const picker = filePicker("File of questions", false, take);
  const help =
    "Numbered questions from Word, each with its answer or with a key at the end; or two columns from a spreadsheet.";
  const pasting = field("Paste your questions", area, help);
  const zone = h(
    "div",
    "drop stack tight",
    h(
      "p",
      {},
      "Or drop a file: Moodle XML, GIFT, Aiken, a Canvas quiz (QTI), or a spreadsheet of questions and answers.",
    ),
    button("Choose a file", () => picker.click()),
    picker,
  );
  area.addEventListener("input", refresh);
  keepScripts(
    area,
    () =>
      (lost.textContent =
        "What you pasted has pictures or equations. Pictures are left out, and equations come as plain text, so look over those questions."),
  );
  const panel = h(
    "div",
    "panel stack",
    h("h1", {}, "Import questions"),
    pasting,
    lost,
    chosen,
    zone,
    field("Title of the sheet", title),
  );
  const side = h(
    "div",
    "side",
    panel,
    h("footer", "foot", h("span", "help", "Nothing is saved until you make the sheet"), make),
  );
  const ondrop = (/** @type {DragEvent} */ event) => take([...(event.dataTransfer?.files ?? [])]);
  const element = h(
    "div",
    { class: "screen split even", ondrop },
    side,
    h("section", { class: "stage", "aria-label": "Questions", tabindex: 0 }, results),
  );
  show(null);
  return { title: "Import", element, isUnsaved: () => !isMade && area.value.trim() !== "", focus: () => area.focus() };
}
