// Composes a sheet beside its printed page, saves it as it changes, and makes its class set.

import { call, job } from "../api.js";
import { wholeBank } from "../catalogue.js";
import { address, button, fill, freshSeed, h, readdress, tabs } from "../dom.js";
import { Draft, isMap, listOf, setting } from "../draft.js";
import { editor } from "../editor.js";
import { ask, explain, failure, message } from "../messages.js";
import { openBuilt } from "../packet/built.js";
import { saveStatus, whenFinished } from "../saving.js";
import { ClassPanel } from "./class.js";
import { Entries, blankSheet } from "./entries.js";
import { pages } from "./pages.js";
import { practiceButton } from "./practice.js";
import { settings } from "./settings.js";

/** @import {View} from "../dom.js" */
/** @import {Earlier, Home, Made} from "../types.js" */

/** @param {URLSearchParams} query */
function open(query) {
  const [path, from] = [query.get("path"), query.get("from")];
  if (path) return Draft.open("sheet", { path });
  return from
    ? Draft.open("sheet", { from }, [setting(["seed"], String(freshSeed()))])
    : Draft.of("sheet", blankSheet());
}

/** Papers that are out are never changed unasked. @param {Draft} sheet @param {ClassPanel} panel @returns {Promise<Made | null>} */
async function build(sheet, panel, earlier = panel.earlier) {
  try {
    return await job("Making the class set", "build", {
      path: sheet.path ?? "",
      class: panel.audience,
      earlier,
      formats: [...panel.formats],
    });
  } catch (error) {
    const { detail, stale } = failure(error);
    if (earlier !== "keep" || !stale) throw error;
    const advice = h(
      "p",
      {},
      "A separate class set leaves that one as it is. Replacing it keeps a copy, with its results, under Grade.",
    );
    const answers = [
      ["", "Cancel"],
      ["replace", "Replace it"],
      ["separate", "Make a separate one"],
    ];
    const answer = await ask(
      "This sheet already has a class set",
      h("div", "stack", message(detail, "warning"), advice),
      answers,
    );
    return answer ? build(sheet, panel, /** @type {Earlier} */ (answer)) : null;
  }
}

/** @param {Draft} sheet */
function autosave(sheet) {
  sheet.addEventListener("change", () => {
    // A new sheet takes its file's name from its title, so it waits until there is something to keep.
    const isWorthSaving = sheet.path ? sheet.text !== sheet.savedText : listOf(sheet.tree?.problems).length > 0;
    // The status says why a save has failed.
    if (isWorthSaving) sheet.save().catch(failure);
  });
}

/** @param {Draft} sheet @param {ClassPanel} panel */
function standing(sheet, panel) {
  if (!sheet.path) return "It will be saved as you work";
  if (sheet.isUnfinished) return "Not saved until you leave this box";
  if (sheet.isUnsaved) return sheet.isBusy ? "Saving…" : "Not saved";
  if (panel.isUnsaved) return "The class list is kept once you make the class set";
  return `Saved as ${sheet.path}`;
}

/** @param {Home} home @param {URLSearchParams} query @returns {Promise<View>} */
export async function composerView(home, query) {
  const [sheet, bank, { classes }] = await Promise.all([open(query), wholeBank(), call("classes", {})]);
  const built = sheet.path ? await call("audience", { path: sheet.path }) : null;
  const issued = sheet.path ? await call("issued", { path: sheet.path }) : [];
  const panel = new ClassPanel(home, sheet, classes, built);
  const entries = new Entries(sheet, bank);
  const yaml = editor(sheet);
  const preview = pages(sheet, panel, issued, {
    flag: yaml.flag,
    goTo: (line) => void choose("yaml").then(() => yaml.goTo(line)),
  });
  const [body, strip] = [h("div", { class: "panel", role: "tabpanel", "aria-label": "Sheet" }), h("div", "bar")];
  const refused = (/** @type {unknown} */ error) => explain("The sheet was not changed", error);
  const title = h("input", { class: "title", "aria-label": "Title", placeholder: "Title" });
  whenFinished(sheet, title, (value) => sheet.edit(() => [setting(["title"], value)]).catch(refused));
  const save = () => {
    sheet.finish();
    sheet.save().catch((error) => explain("The sheet was not saved", error));
  };
  const status = saveStatus(sheet, () => standing(sheet, panel), save);
  const undo = button("Undo", () => sheet.undo().catch(refused));
  const summary = button("", () => choose("class").then(() => panel.list.box.focus()), { class: "link" });

  const usualTab = query.get("tab") === "class" ? "class" : "problems";
  let tab = isMap(sheet.tree) ? usualTab : "yaml";
  let isMaking = false;
  const show = () => {
    body.classList.toggle("flush", tab === "yaml");
    element.classList.toggle("showing-yaml", tab === "yaml");
    if (tab === "yaml") return yaml.showIn(body);
    if (tab === "class") return fill(body, panel.element);
    if (!isMap(sheet.tree)) return fill(body, h("p", "help", "This sheet cannot be read. Mend it under YAML first."));
    if (tab === "layout") return fill(body, settings(sheet));
    entries.show();
    fill(body, entries.element);
  };
  const choose = (/** @type {string} */ name) => {
    tab = name;
    fill(
      strip,
      tabs(
        "Sheet",
        [
          ["problems", "Problems"],
          ["class", "Class"],
          ["layout", "Layout"],
          ["yaml", "YAML"],
        ],
        tab,
        choose,
      ),
    );
    return sheet.settled().then(show);
  };
  const update = () => {
    if (document.activeElement !== title) title.value = sheet.tree?.title ?? "";
    undo.disabled = sheet.history.length === 0;
    make.disabled = isMaking || listOf(sheet.tree?.problems).length === 0;
    summary.textContent = panel.summary || "Add your class";
    status.show();
  };
  const makeClassSet = async () => {
    isMaking = true;
    update();
    const made = await sheet
      .save()
      .then((isSaved) => (isSaved ? build(sheet, panel) : null))
      .catch((error) => explain("The class set was not made", error).then(() => null));
    isMaking = false;
    update();
    if (!made) return;
    panel.keptRoster = panel.list.box.value;
    if (element.isConnected) openBuilt(made);
  };
  const make = button("Make the class set", makeClassSet, { class: "button primary" });

  for (const changing of [sheet, panel]) changing.addEventListener("change", () => (update(), preview.refresh()));
  sheet.addEventListener("replace", () => (update(), show()));
  sheet.addEventListener("save", () => element.isConnected && readdress(address("sheet", { path: sheet.path ?? "" })));
  const practice = practiceButton(sheet, () => panel.audience.seed);
  const made = built && h("a", { href: address("packet", { path: built.packet }) }, "Open its class set");
  const head = h(
    "header",
    "head",
    h("h1", "unseen", "Compose a sheet"),
    title,
    h("div", "row spread", status.element, h("div", "row", practice, made)),
  );
  const side = h("div", "side", head, strip, body, h("footer", "foot", summary, h("div", "row tight", undo, make)));
  const element = h("div", "screen split", side, preview.element);
  autosave(sheet);
  await choose(tab);
  update();
  preview.refresh();
  return {
    title: title.value || "Compose",
    element,
    isUnsaved: () => sheet.isUnsaved || panel.isUnsaved,
    settled: () => (sheet.finish(), sheet.settled()),
    save,
  };
}
