// Marks a paper against the version that was really sat, or as somebody else's.

import { button, field, h, once, select } from "../dom.js";
import { dialog } from "../messages.js";
import { QUIZ } from "./question.js";
import { studentOptions, versionOptions, visitor } from "./whose.js";

/** @import {ScoredView} from "../types.js" */
/** @import {Store} from "./store.js" */

/** @param {Store} store @param {ScoredView} student */
export function movePaper(store, { name, seat }) {
  const { packet } = store;
  const own = "enrolled" in seat.who ? String(seat.who.enrolled) : "";
  const options = [...(own ? [] : [["", name]]), ...studentOptions(packet)];
  const student = select(options, own, () => {});
  const typed = h("input", { value: name, autocomplete: "off" });
  const version = select(versionOptions(packet, seat.who), seat.version, () => {});
  const chosen = () => {
    if (student.value) return { enrolled: Number(student.value) };
    return typed.value.trim() === name ? seat.who : visitor(typed.value.trim());
  };
  return dialog(`${name}’s paper`, (close) => {
    const move = async () => {
      const to = { who: chosen(), version: version.value };
      const isSame = JSON.stringify(to) === JSON.stringify(seat);
      if (isSame || (await store.step("Marking", { move: { from: seat, to } }))) close();
    };
    return [
      h("p", "help", "Its answers are marked again against that version’s key. Marks given by hand go with it."),
      h(
        "div",
        "pair",
        packet.students.length > 0 ? field("Whose it is", student) : field("Name on the paper", typed),
        seat.version !== QUIZ && field("Version really sat", version),
      ),
      h(
        "div",
        "row end",
        button("Cancel", () => close()),
        button("Mark again", once(move), { class: "button primary" }),
      ),
    ];
  });
}
