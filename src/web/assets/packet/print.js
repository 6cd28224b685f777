// What there is to print and hand out.

import { fileAddress } from "../api.js";
import { button, counted, fill, h } from "../dom.js";
import { downloads } from "./downloads.js";
import { extraPapers } from "./extras.js";

/** @import {Context, Tab} from "./packet.js" */

const NOT_TO_PRINT = ["decisions.csv", "keys/layout.json", "links.csv", "links.pdf"];

/** @param {Context} context @returns {Tab} */
export function printTab({ store, go }) {
  const element = h("div", "stack");
  const show = () => {
    const { path, packet } = store;
    const files = packet.files.filter((file) => !file.startsWith("results/") && !NOT_TO_PRINT.includes(file));
    const open = (/** @type {string} */ stem, /** @type {string} */ label, /** @type {string} */ classes) => {
      const file = ["pdf", "html"].map((ending) => `${stem}.${ending}`).find((own) => files.includes(own));
      return file && h("a", { class: classes, href: fileAddress(`${path}/${file}`, true), target: "_blank" }, label);
    };
    const more = files.filter((file) => /^handouts\/worksheets-\d+\.pdf$/.test(file)).length;
    const text = more
      ? `The worksheets are long, so they continue in ${counted(more, "more file")} below.`
      : packet.takesScans
        ? "Print them from the PDF, and scan or photograph them once they are filled in."
        : "Each paper carries a version code, which ties it to its key.";
    const buttons = h(
      "div",
      "row",
      open("keys/key", "Print the key", "button"),
      open("handouts/worksheets", "Print the worksheets", "button primary"),
    );
    fill(
      element,
      h("section", "card ready row spread", h("div", {}, h("h2", {}, "Ready to hand out"), h("p", {}, text)), buttons),
      downloads(path, files),
      !packet.isPractice && extraPapers(store),
      h(
        "p",
        "help",
        "For other formats, edit the sheet and tick them under Class. When the work comes back, ",
        button("add the answer files", () => go("collect"), { class: "link" }),
        " or ",
        button("mark it on paper", () => go("paper"), { class: "link" }),
        ".",
      ),
    );
  };
  return { element, show };
}
