// Offers the files that are in a packet's folder, whatever their formats.

import { fileAddress } from "../api.js";
import { capitalized, h } from "../dom.js";

/** @type {Record<string, string>} */
const FORMATS = {
  html: "Web page",
  md: "Markdown",
  tex: "LaTeX",
  docx: "Word",
  xlsx: "Excel",
  txt: "Text",
  moodle: "Moodle",
  qti: "Canvas",
  zip: "Zip archive",
};

/** The documents that have names of their own, in the order that they are offered. @type {Record<string, string[]>} */
const DOCUMENTS = {
  "handouts/worksheets": ["Worksheets", "A paper for each student or version"],
  "handouts/classes": ["Worksheets by class", "A file for each class"],
  "handouts/make-ups": ["Make-up papers", "A file for each"],
  "handouts/late": ["Late students’ papers", "A file for each"],
  "keys/key": ["Key", "The answers to every version"],
  "keys/filled": ["Filled-in key", "Each worksheet, with its answers on it"],
  "keys/projector": ["Projector", "One question at a time, and then its answer"],
  "keys/solutions": ["Solutions", "Every version, worked through"],
  "keys/moodle": ["Moodle questions", "A question bank to import, with every version"],
  "keys/canvas-qti": ["Canvas quiz", "A QTI package to import, with every version"],
  answers: ["Answer grid", "An empty table to type answers into"],
  "handouts/figures": ["Worksheet figures", "Unpack beside the Markdown or LaTeX worksheets"],
  "keys/figures": ["Solution figures", "Unpack beside the Markdown or LaTeX solutions"],
  "results/feedback": ["Feedback", "Each student’s marks, to hand back"],
  "results/scores": ["Gradebook", "Scores, and points by question"],
  "results/canvas": ["Canvas gradebook", "Ready to import"],
  "results/moodle": ["Moodle gradebook", "Ready to import"],
  "results/ranking": ["Ranking", "This round, by score alone"],
  "results/marks": ["Every mark", "Each answer, with its verdict"],
  "results/report": ["Class report", "The page beside this list"],
};

/** @param {string} ending */
export function formatName(ending) {
  return FORMATS[ending] ?? ending.toUpperCase();
}

/**
 * A row for each document, with a link for each of its formats. A folder within is one archive.
 * @param {string} packet @param {string[]} files
 */
export function downloads(packet, files) {
  /** @type {Map<string, Set<string>>} */
  const documents = new Map();
  for (const file of files) {
    const [top, inner, deeper] = file.split("/");
    const path = deeper ? `${top}/${inner}/` : file;
    const stem = path.replace(/(\.[^./]*|\/)$/, "");
    documents.set(stem, (documents.get(stem) ?? new Set()).add(path));
  }
  const link = (/** @type {string} */ path, /** @type {string} */ title) => {
    const name = formatName(path.endsWith("/") ? "zip" : (path.split(".").at(-1) ?? ""));
    const href = fileAddress(`${packet}/${path.replace(/\/$/, "")}`);
    return h("a", { class: "button small", href, download: true, "aria-label": `${title}, ${name}` }, name);
  };
  const rank = (/** @type {string} */ stem) => [...Object.keys(DOCUMENTS), stem].indexOf(stem);
  const row = (/** @type {[string, Set<string>]} */ [stem, paths]) => {
    const plain = capitalized(stem.split("/").at(-1) ?? "").replaceAll("-", " ");
    const [title, about] = DOCUMENTS[stem] ?? [plain, stem];
    const sorted = [...paths].sort((a, b) => Number(b.endsWith(".pdf")) - Number(a.endsWith(".pdf")));
    return h(
      "li",
      {},
      h("div", "named", h("strong", {}, title), h("span", {}, about)),
      h(
        "div",
        "row tight",
        sorted.map((path) => link(path, title)),
      ),
    );
  };
  return h("ul", "listing", [...documents].sort(([a], [b]) => rank(a) - rank(b)).map(row));
}
