// The scanned pages that need a word from the teacher, each with its picture.

import { button, field, fill, h, once, select } from "../dom.js";
import { showFile } from "../face.js";
import { prose } from "../messages.js";
import { pictureAddress } from "./crop.js";
import { studentOptions, versionOptions, visitor } from "./whose.js";

/** @import {Assignment, PageView, Who} from "../types.js" */
/** @import {Store} from "./store.js" */

const MOST_SHOWN = 40;
const OTHER = "other";

/** Says whose a page is. @param {Store} store @param {PageView} page */
function whoseForm(store, { number, need }) {
  const { packet } = store;
  const of = `scan ${number}`;
  const name = h("input", { "aria-label": `Name on ${of}`, placeholder: "Name" });
  const page = h("input", { type: "number", min: 1, "aria-label": `Page number on ${of}` });
  const rest = h("div", "row tight");
  // A double click submits once.
  const onclick = (/** @type {MouseEvent} */ event) => event.detail > 1 && event.preventDefault();
  const assign = h("button", { class: "button primary", onclick }, "Assign");
  let student = packet.students.length > 0 ? "" : OTHER;
  let version = "";
  /** @returns {Who} */
  const who = () => (student === OTHER ? visitor(name.value) : { enrolled: Number(student) });
  const choose = (/** @type {string} */ chosen) => {
    student = chosen;
    if (student === "") return fill(rest);
    const versions = versionOptions(packet, who());
    version = student === OTHER && versions.length > 1 ? "" : versions[0][0];
    const versionChoice = select([["", "Choose…"], ...versions], version, (code) => (version = code));
    const paper =
      need === "everything" ? [field("Version", versionChoice), field("Page, if it has several", page)] : [];
    fill(rest, student === OTHER && name, paper, assign);
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const to = { seat: { who: who(), version: (need === "everything" && version) || null } };
    void store.step("Marking", { place: { number, to, page: page.valueAsNumber || null } });
  };
  const students = [["", "Whose is it?"], ...studentOptions(packet), [OTHER, "Somebody else"]];
  choose(student);
  const studentChoice = packet.students.length > 0 && select(students, "", choose, { "aria-label": `Whose ${of} is` });
  return h("form", { class: "row tight whose", onsubmit }, studentChoice, rest);
}

/** @param {Store} store @param {PageView} page @param {(tab: string) => void} go */
function pageLine(store, page, go) {
  const { number, text, need, pictures } = page;
  const picture = (/** @type {string} */ path) => {
    const src = pictureAddress(store, path);
    const image = h("img", { alt: `Open the picture of scan ${number}`, loading: "lazy" });
    showFile(image, src);
    return h("a", { href: src, target: "_blank" }, image);
  };
  /** @type {Assignment} */
  const to = "out";
  const leaveOut = button(
    "Leave it out",
    once(() => store.step("Marking", { place: { number, to, page: null } })),
    { "aria-label": `Leave scan ${number} out` },
  );
  const controls =
    need === "scan"
      ? [button("Add a scan", () => go("collect"))]
      : [need !== "dismissal" && whoseForm(store, page), leaveOut];
  return h(
    "li",
    `sighted ${need}`,
    h("div", "row tight pictures", pictures.map(picture)),
    h("div", "stack tight", h("p", {}, prose(text)), h("div", "row tight whose", controls)),
  );
}

/** Makes a function that gives the section, in which what has been typed for other pages stays. @param {Store} store @param {(tab: string) => void} go */
export function pageList(store, go) {
  /** @type {Map<string, HTMLElement>} By their texts. */
  let lines = new Map();
  return () => {
    const pages = store.packet.grades?.pages ?? [];
    lines = new Map(
      pages.slice(0, MOST_SHOWN).map((page) => [page.text, lines.get(page.text) ?? pageLine(store, page, go)]),
    );
    return (
      pages.length > 0 &&
      h(
        "section",
        "stack tight",
        h("h2", {}, "Scanned pages"),
        h("ul", { class: "listing", "aria-label": "Scanned pages" }, [...lines.values()]),
        pages.length > MOST_SHOWN && h("p", "help", `${pages.length - MOST_SHOWN} more follow as you deal with these.`),
      )
    );
  };
}
