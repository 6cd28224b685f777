// Shows an error at the field that it is about.

import { h } from "../../dom.js";
import { plainProse } from "../../messages.js";

/** @import {Path} from "../../draft.js" */
/** @import {Message} from "../../types.js" */

/** @param {Path} path */
function comparable(path) {
  return path.map((step) => (step === "key" ? "answer" : step === "significant" ? "places" : step));
}

/** The element for the innermost value that holds a place. @param {HTMLElement} form @param {Path} path */
export function fieldAt(form, path) {
  const wanted = comparable(path);
  const holding = [...form.querySelectorAll("[data-place]")].flatMap((element) => {
    const own = comparable(JSON.parse(element.getAttribute("data-place") ?? "[]"));
    return own.every((step, at) => step === wanted[at]) ? [{ element, depth: own.length }] : [];
  });
  return holding.sort((a, b) => a.depth - b.depth).at(-1)?.element;
}

/** @param {Element} field @returns {HTMLElement | null} */
export function controlOf(field) {
  return (
    field.querySelector(".settings input") ??
    field.querySelector("textarea, input:not([type=radio])") ??
    field.querySelector("select")
  );
}

/** @param {HTMLElement} form @param {Message | null} error */
export function markField(form, error) {
  form.querySelectorAll(".flaw").forEach((old) => old.remove());
  form
    .querySelectorAll(".flawed")
    .forEach((old) => (old.classList.remove("flawed"), controlOf(old)?.removeAttribute("aria-invalid")));
  const field = error?.place?.value && fieldAt(form, error.place.value.path);
  if (!field) return;
  field.classList.add("flawed");
  if (!field.matches("fieldset, section")) controlOf(field)?.setAttribute("aria-invalid", "true");
  field.append(h("p", "flaw help alarming", plainProse(error.text)));
}
