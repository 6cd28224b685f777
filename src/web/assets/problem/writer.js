// Writes a problem, in a form or as YAML, beside a live draw of it.

import { call, latest } from "../api.js";
import { address, button, fill, freshSeed, h, readdress, tabs } from "../dom.js";
import { Draft, setting } from "../draft.js";
import { drawn } from "../draw.js";
import { editor } from "../editor.js";
import { explain, message } from "../messages.js";
import { saveStatus } from "../saving.js";
import { tierChooser } from "../viewer.js";
import { fitsForm, form } from "./form.js";
import { answerBox, checkBox } from "./trials.js";

/** @import {View} from "../dom.js" */
/** @import {DrawPreview, Home, Message, Tier} from "../types.js" */

const STARTER = `format: 1
id: rows-of-chairs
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
  return from ? Draft.open("problem", { from }, [setting(["id"], `my-${from}`)]) : Draft.of("problem", STARTER);
}

/** @param {Draft} draft @param {ReturnType<editor>} yaml @param {(line: number) => void} goTo */
function preview(draft, yaml, goTo) {
  /** @type {{seed: number, tier?: Tier}} */
  const shown = { seed: freshSeed() };
  const tiers = tierChooser((tier) => ((shown.tier = tier), refresh()));
  tiers.hidden = !draft.tree?.tiers;
  const [flaw, paper, params] = [h("div", "optional"), h("div", "sheet-of-paper optional"), h("span", "help clipped")];
  const trial = answerBox(draft, shown);
  const located = (/** @type {Message} */ detail, /** @type {"error" | "warning"} */ kind = "error") =>
    message(detail, kind, { file: draft.fileName, goTo });
  const show = (/** @type {DrawPreview} */ draw) => {
    fill(flaw);
    fill(paper, drawn(draw, true));
    params.textContent = draw.params;
    tiers.hidden = !draft.tree?.tiers;
    paper.classList.remove("outdated");
    yaml.flag(0);
    trial.follow(draw);
  };
  const fail = (/** @type {Message} */ error) => {
    fill(flaw, located(error));
    paper.classList.add("outdated");
    yaml.flag(error.place?.line ?? 0);
  };
  const refresh = latest(paper, () => call("draw", { problem: { draft }, ...shown }), show, fail);
  draft.addEventListener("change", refresh);
  refresh();
  const bar = h(
    "div",
    "bar",
    params,
    tiers,
    button("New numbers", () => ((shown.seed = freshSeed()), refresh())),
  );
  const stage = h("div", "stage stack", flaw, paper, trial.element, checkBox(draft, located));
  return h("section", { class: "column", "aria-label": "Preview" }, bar, stage);
}

/** @param {Draft} draft */
function standing(draft) {
  if (!draft.path) return "Not saved yet";
  return draft.isUnsaved ? `Unsaved changes to ${draft.path}` : `Saved as ${draft.path}`;
}

/** @param {Home} _ @param {URLSearchParams} query @returns {Promise<View>} */
export async function writerView(_, query) {
  const draft = await open(query);
  const [yaml, strip, body] = [
    editor(draft),
    h("div", "bar"),
    h("div", { class: "panel", role: "tabpanel", "aria-label": "Problem" }),
  ];
  let tab = query.get("tab") === "yaml" || query.has("from") || !fitsForm(draft.tree) ? "yaml" : "form";
  const show = () => {
    draft.forgetControls();
    body.classList.toggle("flush", tab === "yaml");
    element.classList.toggle("showing-yaml", tab === "yaml" || !fitsForm(draft.tree));
    if (tab === "yaml") return (yaml.load(), fill(body, yaml.element));
    const why = draft.flaw
      ? "This file cannot be read yet. Mend it under YAML."
      : "This problem has more to it than the form can show. Edit it under YAML.";
    fill(body, fitsForm(draft.tree) ? form(draft) : h("p", "help", why));
  };
  const choose = async (/** @type {string} */ name) => {
    tab = name;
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
    await draft.settled();
    show();
  };
  const save = () => {
    draft.finish();
    draft.save().catch((error) => explain("The problem was not saved", error));
  };
  const status = saveStatus(draft, () => standing(draft), save);
  const foot = h("footer", "foot", status.element, button("Save", save, { class: "button primary" }));
  const stage = preview(draft, yaml, (line) => void choose("yaml").then(() => yaml.goTo(line)));
  const element = h(
    "div",
    "screen split even",
    h("div", "side", h("h1", "unseen", "Write a problem"), strip, body, foot),
    stage,
  );
  draft.addEventListener("replace", show);
  draft.addEventListener(
    "save",
    () => element.isConnected && readdress(address("problem", { path: draft.path ?? "" })),
  );
  await choose(tab);
  return { title: "Write", element, save, isUnsaved: () => draft.isUnsaved, settled: () => draft.settled() };
}
