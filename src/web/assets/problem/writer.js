// Writes a problem, in a form or as YAML, beside live draws of it.

import { address, button, empty, fill, h, readdress, tabs } from "../dom.js";
import { Draft, setting } from "../draft.js";
import { editor } from "../editor.js";
import { ask, explain } from "../messages.js";
import { saveStatus } from "../saving.js";
import { Editing } from "./form/editing.js";
import { fitsForm, form } from "./form/form.js";
import { controlOf, fieldAt, markField } from "./form/marks.js";
import { startPanel } from "./form/start.js";
import { preview } from "./preview.js";

/** @import {View} from "../dom.js" */
/** @import {Path, Tree} from "../draft.js" */
/** @import {Home, Message, Tier} from "../types.js" */

const BLANK = "format: 1\n";
const STARTER = `${BLANK}id: rows-of-chairs
title: Rows of chairs

params:
  a: 3..9
  b: 11..19

ask: A hall has {{ a }} rows of {{ b }} chairs. How many is that?
answer: a * b
`;

/** @param {URLSearchParams} query */
function open(query) {
  const [path, from] = [query.get("path"), query.get("from")];
  if (path) return Draft.open("problem", { path });
  if (from) return Draft.open("problem", { from }, [setting(["id"], `my-${from}`)]);
  return Draft.of("problem", query.has("example") ? BLANK : STARTER);
}

/** @param {Draft} draft */
function standing(draft) {
  if (!draft.path) return "Not saved yet";
  if (draft.isUnfinished && draft.text === draft.savedText)
    return `Unsaved changes to ${draft.path}, in a box that is not finished`;
  return draft.isUnsaved ? `Unsaved changes to ${draft.path}` : `Saved as ${draft.path}`;
}

/** @param {Editing} editing */
async function isSavedInDoubt(editing) {
  const answers = [
    ["save", "Save it as it is"],
    ["", "Go to the answer"],
  ];
  return (await ask("The keys may be wrong", editing.doubts[0], answers)) === "save";
}

/** @param {Home} _ @param {URLSearchParams} query @returns {Promise<View>} */
export async function writerView(_, query) {
  const draft = await open(query);
  const editing = new Editing(draft, form);
  const yaml = editor(draft);
  const strip = h("div", "bar");
  const body = h("div", { class: "panel", role: "tabpanel", "aria-label": "Problem" });
  const refused = (/** @type {unknown} */ error) => explain("The problem was not changed", error);
  const start = startPanel((/** @type {Tree} */ problem) =>
    draft
      .attempt(() => Object.entries(problem).map(([key, value]) => ({ action: "set", path: [key], value })))
      .then(show, refused),
  );
  const isBlank = () => draft.text === BLANK;
  let tab = query.get("tab") === "yaml" || !fitsForm(draft.tree) ? "yaml" : "form";
  /** @type {Message | null} */
  let flagged = null;

  const show = () => {
    draft.forgetControls();
    body.classList.toggle("flush", tab === "yaml");
    element.classList.toggle("showing-yaml", tab === "yaml" || !fitsForm(draft.tree));
    if (tab === "yaml") return yaml.showIn(body);
    if (isBlank()) return fill(body, start.element);
    if (!fitsForm(draft.tree)) return fill(body, h("p", "help", "This file cannot be read yet. Mend it under YAML."));
    if (!editing.element.isConnected) fill(body, editing.element);
    editing.show();
  };
  const choose = async (/** @type {string} */ name) => {
    draft.finish();
    await draft.settled();
    // The other tab would lose what such a box holds.
    if (!draft.isUnfinished) tab = name;
    fill(
      strip,
      tabs(
        "Editor",
        [
          ["form", "Form"],
          ["yaml", "YAML"],
        ],
        tab,
        choose,
      ),
    );
    if (!draft.isUnfinished) show();
  };
  const goToField = async (/** @type {Path} */ path) => {
    if (path[0] === "tiers" && path[1] !== editing.tier) await stage.chooseTier(/** @type {Tier} */ (path[1]));
    const field = fieldAt(editing.element, path);
    if (field) controlOf(field)?.focus();
    field?.scrollIntoView({ block: "center" });
  };
  const flag = (/** @type {Message | null} */ error) => {
    flagged = error;
    yaml.flag(error?.place?.line ?? 0);
    markField(editing.element, error);
  };
  const places = {
    get file() {
      return draft.fileName;
    },
    goTo: (/** @type {number} */ line) => void choose("yaml").then(() => yaml.goTo(line)),
    goToField,
  };
  const stage = preview(editing, places, flag);
  const awaited = h(
    "div",
    "stage",
    empty("Its draws appear here", "Every student gets your question with other numbers, and you get each key."),
  );
  const saveBy = async (/** @type {() => Promise<unknown>} */ write) => {
    draft.finish();
    if (isBlank()) return;
    if (editing.doubts.length > 0 && !(await isSavedInDoubt(editing))) return editing.showDoubt();
    await write().catch((error) => explain("The problem was not saved", error));
  };
  const save = () => saveBy(() => draft.save());
  const copy = button("Save as a copy", async () => {
    copy.disabled = true;
    await saveBy(() => draft.saveCopy());
    copy.disabled = false;
  });
  const status = saveStatus(draft, () => standing(draft), save);
  const undo = button("Undo", () => draft.undo().catch(refused));
  const foot = h(
    "footer",
    "foot",
    status.element,
    h("div", "row tight", undo, copy, button("Save", save, { class: "button primary" })),
  );
  const side = h("div", "side", h("h1", "unseen", "Write a problem"), strip, body, foot);
  const element = h("div", "screen split even", side, awaited, stage.element);
  const update = () => {
    undo.disabled = draft.history.length === 0;
    copy.hidden = !draft.path;
    awaited.hidden = !isBlank();
    stage.element.hidden = isBlank();
    if (!isBlank()) stage.refresh();
  };

  draft.addEventListener("change", update);
  draft.addEventListener("state", () => stage.element.setAttribute("aria-busy", String(draft.isBusy)));
  draft.addEventListener("replace", () => (update(), show()));
  draft.addEventListener(
    "save",
    () => element.isConnected && readdress(address("problem", { path: draft.path ?? "" })),
  );
  draft.addEventListener("save", () => (copy.hidden = false));
  editing.element.addEventListener("shown", () => markField(editing.element, flagged));
  update();
  await choose(tab);
  return {
    title: "Write",
    element,
    save,
    isUnsaved: () => draft.isUnsaved || (isBlank() && start.question.value.trim() !== ""),
    settled: () => (draft.finish(), draft.settled()),
    focus: () => start.question.focus(),
  };
}
