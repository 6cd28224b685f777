// A dialog for a student's name, id, address, language and team.

import { LANGUAGES } from "../controls.js";
import { button, field, fill, h, select } from "../dom.js";
import { dialog, failure, message } from "../messages.js";

/** @import {Child} from "../dom.js" */
/** @import {Details} from "../types.js" */

/** @type {Details} */
export const NOBODY = { name: "", id: "", email: "", language: "", team: "" };

/**
 * A dialog that stays open, with what was typed, until that is saved.
 * @param {string} title @param {Child[]} fields @param {string} action The label of its button.
 * @param {() => Promise<unknown>} save
 */
export function formDialog(title, fields, action, save) {
  return dialog(title, (close) => {
    const refusal = h("div", "optional");
    const submit = h("button", "button primary", action);
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      submit.disabled = true;
      await save().then(
        () => close("saved"),
        (error) => fill(refusal, message(failure(error).detail)),
      );
      submit.disabled = false;
    };
    const cancel = button("Cancel", () => close());
    return [h("form", { class: "stack", onsubmit }, fields, refusal, h("div", "row end", cancel, submit))];
  });
}

/** @param {Details} details */
export function detailFields(details) {
  const name = h("input", { value: details.name, required: true, autocomplete: "off" });
  const id = h("input", { value: details.id, placeholder: "Optional", autocomplete: "off" });
  const email = h("input", { value: details.email, placeholder: "Optional", autocomplete: "off" });
  const team = h("input", { value: details.team, placeholder: "Optional", autocomplete: "off" });
  const language = select([["", "As each sheet says"], ...LANGUAGES], details.language, () => {});
  return {
    element: h(
      "div",
      "stack",
      field("Name", name),
      h("div", "pair", field("Id", id), field("E-mail address", email)),
      h("div", "pair", field("Language of their papers", language), field("Team", team)),
    ),
    /** @returns {Details} */
    typed: () => ({ name: name.value, id: id.value, email: email.value, language: language.value, team: team.value }),
  };
}
