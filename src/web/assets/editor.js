// A plain editor for YAML, with line numbers and a mark on the line of an error.

import { fill, h } from "./dom.js";
import { explain } from "./messages.js";

/** @import {Draft} from "./draft.js" */

/** Tab is left to move the focus, as everywhere else. @param {Draft} draft */
export function editor(draft) {
  const numbers = h("div", { class: "numbers", "aria-hidden": "true" });
  const area = h("textarea", { "aria-label": "YAML", spellcheck: "false", wrap: "off", autocapitalize: "off" });
  let flagged = 0;
  const number = () => {
    fill(
      numbers,
      area.value.split("\n").map((_, at) => h("div", at + 1 === flagged ? "flagged" : "", h("span", {}, at + 1))),
    );
    numbers.scrollTop = area.scrollTop;
  };
  /** Takes up the draft's text. */
  const load = () => {
    area.value = draft.typedText;
    number();
  };
  area.addEventListener("scroll", () => (numbers.scrollTop = area.scrollTop));
  area.addEventListener("input", () => {
    number();
    draft.type(area.value, area).catch((error) => explain("This cannot be shown", error));
  });
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    const line = area.value.slice(0, area.selectionStart).split("\n").at(-1) ?? "";
    // Unlike setting the value, this keeps the browser's own undo.
    if (document.execCommand("insertText", false, `\n${/^ */.exec(line)?.[0]}`)) event.preventDefault();
  });
  // A button beside the editor may change the text too.
  draft.addEventListener("change", () => {
    if (area.isConnected && area.value !== draft.typedText) load();
  });
  const element = h("div", "editor", numbers, area);
  return {
    /** Setting its text or moving it would wipe the browser's own undo, so neither is done without need. @param {HTMLElement} parent */
    showIn(parent) {
      if (area.value !== draft.typedText) load();
      if (element.parentElement !== parent) fill(parent, element);
    },
    /** @param {number} line Or 0 for none. */
    flag(line) {
      flagged = line;
      area.setAttribute("aria-invalid", String(line > 0));
      number();
    },
    /** @param {number} line */
    goTo(line) {
      const lines = area.value.split("\n");
      const start = lines.slice(0, line - 1).reduce((sum, own) => sum + own.length + 1, 0);
      area.focus();
      area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
      area.scrollTop = ((line - 1) * area.scrollHeight) / lines.length - area.clientHeight / 3;
    },
  };
}
