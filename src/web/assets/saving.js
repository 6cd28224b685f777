// Says truly whether what is on screen is on disk.

import { button, fill, h } from "./dom.js";

/** @import {Draft} from "./draft.js" */

/**
 * A text box whose value is handed in once it is finished: on leaving it, on Enter, or on saving.
 * @template {HTMLInputElement | HTMLTextAreaElement} Box
 * @param {Draft} draft
 * @param {Box} box
 * @param {(value: string) => unknown} take
 */
export function whenFinished(draft, box, take) {
  let taken = box.value;
  const isChanged = () => box.value !== taken || box.validity.badInput;
  const finish = () => {
    // A box for a number may show letters that are no part of its value.
    if (box.validity.badInput) box.value = "";
    if (isChanged()) take(box.value.trim());
    taken = box.value;
    draft.setUnfinished(box, null);
  };
  box.addEventListener("focus", () => (taken = box.value));
  box.addEventListener("input", () => draft.setUnfinished(box, isChanged() ? finish : null));
  box.addEventListener("change", finish);
  box.addEventListener("blur", finish);
  return box;
}

/**
 * A line that follows a draft, and offers to save again after a failure.
 * @param {Draft} draft
 * @param {() => string} words What to say while nothing has failed.
 * @param {() => void} save
 */
export function saveStatus(draft, words, save) {
  const element = h("span", { class: "help", role: "status" });
  const again = button("Try again", save, { class: "link" });
  const show = () => {
    const trouble = draft.isUnsaved ? draft.trouble : null;
    element.classList.toggle("alarming", trouble !== null);
    if (trouble) fill(element, `Not saved: ${trouble.text}. `, again);
    else if (element.textContent !== words()) fill(element, words());
  };
  draft.addEventListener("state", show);
  show();
  return { element, show };
}
