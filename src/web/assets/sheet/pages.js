// The first paper of a sheet, page by page, as its PDF will print it.

import { call, latest } from "../api.js";
import { button, counted, empty, fill, freshSeed, h, tabs } from "../dom.js";
import { listOf, setting } from "../draft.js";
import { drawn } from "../draw.js";
import { explain, message } from "../messages.js";

/** @import {Draft} from "../draft.js" */
/** @import {Preview} from "./untyped.js" */
/** @import {Message} from "../types.js" */
/** @import {ClassPanel} from "./class.js" */

/** @param {Draft} sheet @param {ClassPanel} panel @param {(error: Message | null) => void} onchecked */
export function pages(sheet, panel, onchecked) {
  const [notes, stack, totals] = [h("div", "stack tight optional"), h("div", "pages"), h("span", "help")];
  let side = "worksheet";
  const show = (/** @type {Preview | null} */ preview) => {
    stack.querySelectorAll("img").forEach((old) => URL.revokeObjectURL(old.src));
    stack.classList.remove("outdated");
    fill(
      notes,
      preview?.warnings.map((warning) => message(warning, "warning")),
    );
    onchecked(null);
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
    fill(notes, message(error));
    stack.classList.add("outdated");
    onchecked(error);
  };
  const request = async () => {
    const isEmpty = sheet.tree && listOf(sheet.tree.problems).length === 0;
    return isEmpty ? null : call("preview", { draft: sheet, class: panel, earlier: panel.earlier, side });
  };
  const refresh = latest(stack, request, show, fail);
  const redraw = () =>
    sheet
      .edit(() => [setting(["seed"], String(freshSeed()))])
      .catch((error) => explain("The sheet was not changed", error));
  const sides = tabs(
    "Document",
    [
      ["worksheet", "Worksheet"],
      ["key", "Key"],
      ["solutions", "Solutions"],
    ],
    side,
    (name) => {
      side = name;
      refresh();
    },
  );
  const bar = h("div", "bar", sides, h("div", "row", totals, button("New numbers", redraw)));
  const scrolling = h("div", { class: "stage stack", tabindex: 0, role: "group", "aria-label": "Pages" }, notes, stack);
  return { element: h("section", { class: "column", "aria-label": "Preview" }, bar, scrolling), refresh };
}
