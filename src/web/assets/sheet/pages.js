// The first paper of a sheet, page by page, as its PDF will print it.

import { call, latest } from "../api.js";
import { counted, empty, fill, h, tabs } from "../dom.js";
import { listOf } from "../draft.js";
import { drawn } from "../draw.js";
import { message } from "../messages.js";
import { newNumbers } from "./numbers.js";

/** @import {Draft} from "../draft.js" */
/** @import {Issued, Message, Preview, Side} from "../types.js" */
/** @import {ClassPanel} from "./class.js" */

/**
 * @param {Draft} sheet
 * @param {ClassPanel} panel
 * @param {Issued[]} issued
 * @param {{flag: (line: number) => void, goTo: (line: number) => void}} yaml
 */
export function pages(sheet, panel, issued, yaml) {
  const editing = () => ({ file: sheet.fileName, goTo: yaml.goTo });
  const [notes, stack, totals] = [h("div", "stack tight optional"), h("div", "pages"), h("span", "help")];
  /** @type {Side} */
  let side = "worksheet";
  const show = (/** @type {Preview | null} */ preview) => {
    stack.querySelectorAll("img").forEach((old) => URL.revokeObjectURL(old.src));
    stack.classList.remove("outdated");
    fill(
      notes,
      preview?.warnings.map((warning) => message(warning, "warning", editing())),
    );
    yaml.flag(0);
    totals.textContent = preview
      ? `${counted(preview.questions, "question")}, ${counted(preview.points, "point")}`
      : "";
    if (!preview)
      return fill(stack, empty("The page appears here", "Add a problem to see the paper just as it will print."));
    // As an image, nothing in a page can run.
    const page = (/** @type {string} */ svg, /** @type {number} */ at) =>
      h("img", {
        src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
        alt: `Page ${at + 1} of the ${side}`,
      });
    fill(
      stack,
      preview.pages.map(page),
      preview.draws.map((draw) => h("div", "sheet-of-paper", drawn(draw, side !== "worksheet"))),
    );
  };
  const fail = (/** @type {Message} */ error) => {
    fill(notes, message(error, "error", editing()));
    stack.classList.add("outdated");
    yaml.flag(error.place?.file === sheet.fileName ? error.place.line : 0);
  };
  const request = async (/** @type {AbortSignal} */ signal) => {
    const isEmpty = sheet.tree && listOf(sheet.tree.problems).length === 0;
    return isEmpty
      ? null
      : call("preview", { draft: sheet, class: panel.audience, earlier: panel.earlier, side }, signal);
  };
  const refresh = latest(stack, request, show, fail);
  const numbers = newNumbers(sheet, issued);
  const sides = tabs(
    "Document",
    [
      ["worksheet", "Worksheet"],
      ["key", "Key"],
      ["solutions", "Solutions"],
    ],
    side,
    (name) => {
      side = /** @type {Side} */ (name);
      refresh();
    },
  );
  const bar = h("div", "bar", sides, h("div", "row", totals, numbers.button));
  const scrolling = h(
    "div",
    { class: "stage stack", tabindex: 0, role: "group", "aria-label": "Pages" },
    numbers.note,
    notes,
    stack,
  );
  return { element: h("section", { class: "column", "aria-label": "Preview" }, bar, scrolling), refresh };
}
