// What the teacher can ask for, and the dialogs that the class and each student share.

import { button, field, h } from "../dom.js";
import { ask, dialog } from "../messages.js";

/** @import {ListenChange, Opening, Order} from "../types.js" */

/**
 * @typedef {object} Controls
 * @property {string} path
 * @property {(change: ListenChange) => Promise<unknown>} listen
 * @property {(order: Order, student?: number | null) => Promise<unknown>} order Without a student, it is for the class.
 */

/** @param {Opening} opening */
export function isOpen(opening) {
  return opening === "open" || (opening !== "closed" && opening.until > Date.now());
}

/** With its day, unless that is today. @param {number} time */
export function shownTime(time) {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return new Date(time).toLocaleString(undefined, { dateStyle: isToday ? undefined : "medium", timeStyle: "short" });
}

/** @param {Opening} opening */
export function shownOpening(opening) {
  if (typeof opening === "string") return opening === "open" ? "Open" : "Closed";
  return `${isOpen(opening) ? "Open until" : "Closed since"} ${shownTime(opening.until)}`;
}

/** @param {string} title @param {string} text @param {string} label That of going ahead. */
export async function sure(title, text, label) {
  const answers = [
    ["yes", label],
    ["", "Cancel"],
  ];
  return (await ask(title, text, answers)) === "yes";
}

/**
 * A dialog with one control.
 * @param {string} title @param {string} label @param {HTMLInputElement} input @param {string} action
 */
async function askFor(title, label, input, action) {
  const answer = await dialog(title, (close) => {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      close("yes");
    };
    const buttons = [button("Cancel", () => close()), h("button", "button primary", action)];
    return [h("form", { class: "stack", onsubmit }, field(label, input), h("div", "row end", buttons))];
  });
  return answer === "yes";
}

/** @param {string} whose @param {Opening} opening @returns {Promise<Order | null>} */
export async function askClosingTime(whose, opening) {
  const usual = typeof opening === "object" && isOpen(opening) ? opening.until : Date.now() + 30 * 60_000;
  const local = new Date(usual - new Date(usual).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  const input = h("input", { type: "datetime-local", required: true, value: local });
  const isSet = await askFor(`Closing time for ${whose}`, "Take answers until", input, "Set the time");
  return isSet ? { openUntil: new Date(input.value).getTime() } : null;
}

/** @param {string} whose @returns {Promise<Order | null>} */
export async function askExtension(whose) {
  const input = h("input", { type: "number", required: true, min: 1, max: 600_000, value: 10 });
  const isSet = await askFor(`More time for ${whose}`, "Minutes", input, "Extend");
  return isSet ? { extend: Number(input.value) } : null;
}
