// One student's link, and what can be changed for them alone.

import { button, field, h, once } from "../dom.js";
import { dialog } from "../messages.js";
import { askClosingTime, askExtension, isOpen, shownOpening, sure } from "./orders.js";

/** @import {LiveStudent, Opening, Order} from "../types.js" */
/** @import {Controls} from "./orders.js" */

/** @typedef {() => Order | null | Promise<Order | null>} Choice */

/** @param {LiveStudent} student @param {Opening} opening @returns {Record<string, Choice | false>[]} Rows of buttons. */
function choices({ name, isHandedIn, code, progress, score }, opening) {
  const stops = `${name}’s link and code stop working at once. The work stays.`;
  const loss = score === null ? "" : ` The score of ${score} may go down, or become none.`;
  const clears = `${name} starts again, and what was answered online no longer counts.${loss}`;
  return [
    {
      "Let them go on": (isHandedIn || !isOpen(opening)) && (() => "open"),
      "Close now": !isHandedIn && isOpen(opening) && (() => "close"),
      "Extend…": opening !== "open" && (() => askExtension(name)),
      "Closing time…": () => askClosingTime(name, opening),
    },
    {
      "New link": async () =>
        code === null || (await sure("Give a new link?", stops, "Give a new link")) ? "newLink" : null,
      "Revoke the link":
        code !== null && (async () => ((await sure("Revoke the link?", stops, "Revoke")) ? "revoke" : null)),
      "Clear their work":
        progress !== "notStarted" &&
        (async () => ((await sure("Clear their work?", clears, "Clear")) ? "clear" : null)),
    },
  ];
}

/** @param {Controls} controls @param {number} position @param {LiveStudent} student @param {Opening} ofClass */
export async function manage(controls, position, student, ofClass) {
  const opening = student.window ?? ofClass;
  const rows = choices(student, opening);
  const link = h("input", { readonly: true, value: student.link, onfocus: (event) => event.target.select() });
  const label = await dialog(student.name, (close) => {
    const action = (/** @type {string} */ label) =>
      button(
        label,
        once(() => close(label)),
      );
    const [time, access] = rows.map((row) =>
      h(
        "div",
        "row tight",
        Object.keys(row)
          .filter((label) => row[label])
          .map(action),
      ),
    );
    return [
      h("p", {}, student.isHandedIn ? "Handed in" : shownOpening(opening)),
      time,
      student.code === null ? h("p", {}, "The link is revoked.") : field("Link", link, `Code ${student.code}`),
      access,
      h(
        "div",
        "row end",
        button("Done", () => close(), { autofocus: true }),
      ),
    ];
  });
  const choose = rows.map((row) => row[label]).find(Boolean);
  const order = choose && (await choose());
  if (order) await controls.order(order, position);
}
