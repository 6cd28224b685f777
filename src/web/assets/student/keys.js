// Keys for what a phone's keyboard hides. Every answer gets the same, so they hint at none.

import { h } from "../dom.js";
import { say } from "./words.js";

/** @type {HTMLInputElement | undefined} */
let box;
/** @type {HTMLElement | undefined} */
let keys;

/** Puts text around what is selected, and the cursor after that or else inside. @param {string} before @param {string} after */
function wrap(before, after) {
  if (!box) return;
  const start = box.selectionStart ?? box.value.length;
  const end = box.selectionEnd ?? start;
  if (box.value.length + before.length + after.length > box.maxLength) return;
  box.setRangeText(before + box.value.slice(start, end) + after, start, end, "end");
  if (start === end) box.setSelectionRange(start + before.length, start + before.length);
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** What is selected goes into brackets first. @param {string} sign */
function follow(sign) {
  if (box?.selectionStart === box?.selectionEnd) wrap(sign, "");
  else wrap("(", `)${sign}`);
}

function stepRight() {
  const next = (box?.selectionEnd ?? 0) + 1;
  box?.setSelectionRange(next, next);
}

/** @param {string | (string | Node)[]} face @param {string | null} name @param {() => void} press */
function key(face, name, press) {
  const onclick = () => {
    press();
    box?.focus();
  };
  // The focus stays in the box, or the phone's keyboard would close. A real keyboard has these signs, so Tab skips them.
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  return h("button", { type: "button", tabindex: -1, "aria-label": name && say(name), onclick, onmousedown }, face);
}

const keyboard = () =>
  h(
    "div",
    { class: "keys", role: "group", "aria-label": say("maths_keys") },
    key([h("sup", {}, "a"), "⁄", h("sub", {}, "b")], "fraction", () => follow("/")),
    key(["x", h("sup", {}, "n")], "power", () => follow("^")),
    key("√", "root", () => wrap("√(", ")")),
    key("( )", "brackets", () => wrap("(", ")")),
    ["π", "≤", "≥"].map((sign) => key(sign, null, () => wrap(sign, ""))),
    key("→", "step_right", stepRight),
  );

/** They stay under a box until another is chosen, so nothing moves from under a finger. @param {HTMLInputElement} input */
export function offerKeys(input) {
  box = input;
  keys ??= keyboard();
  if (input.parentElement?.nextElementSibling !== keys) input.parentElement?.after(keys);
}
