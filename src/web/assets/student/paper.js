// Shows the work on the paper: its blocks as the server writes them, the answers, and how each is read.

import { fill, h, typeset, withCode } from "../dom.js";
import { say } from "./words.js";

/** @import {Work} from "./work.js" */

export const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @param {Element} block */
const stampOf = (block) => block.getAttribute("data-stamp");

/** A block that is unchanged is left alone, and keeps the focus. @param {string} html */
export function showBlocks(html) {
  const blocks = [...typeset(html).children];
  const wanted = new Set(blocks.map(stampOf));
  [...main.children].filter((old) => !wanted.has(stampOf(old))).forEach((old) => old.remove());
  blocks.forEach((block, at) => {
    const old = main.children[at];
    if (!old || stampOf(old) !== stampOf(block)) main.insertBefore(block, old ?? null);
  });
  [...main.children].slice(blocks.length).forEach((old) => old.remove());
}

export function inputs() {
  return [...main.querySelectorAll("input")];
}

/** A paper that is handed in or closed says so, and takes nothing. @param {Work} work */
export function showPhase({ isOpen, state }) {
  const notice = document.getElementById("notice");
  if (notice && state.notice && !notice.classList.contains(state.notice)) {
    notice.className = `notice ${state.notice}`;
    notice.textContent = say(state.notice);
  }
  main.classList.toggle("locked", !isOpen);
  inputs().forEach((input) => (input.disabled = !isOpen));
}

/** Why an answer cannot be read, if it is known that it cannot. @param {Work} work @param {string} label */
export function doubtOf(work, label) {
  const reading = work.readings.get(label);
  return reading?.text === work.text(label) && reading.doubt ? say("cannot_read", reading.doubt) : null;
}

/** While an answer is typed, the last reading stays until the next has come. @param {Work} work @param {HTMLInputElement} input */
function showReading(work, input) {
  const place = document.getElementById(`reading-${input.name}`);
  const known = work.readings.get(input.name);
  const isCurrent = known?.text === input.value;
  const reading = work.isOpen && input.value !== "" && (isCurrent || !work.trouble) ? known : undefined;
  input.setAttribute("aria-invalid", String(work.isOpen && doubtOf(work, input.name) !== null));
  if (!place) return;
  place.classList.toggle("outdated", !isCurrent);
  place.classList.toggle("doubt", Boolean(reading?.doubt));
  const shown = JSON.stringify(reading ?? null);
  if (place.dataset.shown === shown) return;
  place.dataset.shown = shown;
  if (reading?.doubt) fill(place, h("p", {}, withCode(say("cannot_read", reading.doubt))));
  else fill(place, reading?.html ? [h("span", "small", say("read_as")), " ", typeset(reading.html)] : null);
}

/** @param {Work} work */
export function showAnswers(work) {
  for (const input of inputs()) {
    const text = work.text(input.name);
    if (input.type === "radio") {
      input.checked = input.value === text;
    } else {
      input.maxLength = Number(main.dataset.longest);
      if (input.value !== text) input.value = text;
      showReading(work, input);
    }
  }
}
