// The class report, and what is handed back: feedback, gradebooks and retry sheets.

import { fileAddress, job } from "../api.js";
import { address, button, checkbox, counted, empty, fill, h } from "../dom.js";
import { showFile } from "../face.js";
import { explain } from "../messages.js";
import { openBuilt } from "./built.js";
import { downloads } from "./downloads.js";
import { ungraded } from "./giving.js";

/** @import {Context, Tab} from "./packet.js" */

/** These have tabs of their own. */
const SHOWN_ELSEWHERE = ["results/review.csv", "results/notes.txt"];

/** @param {string} round */
function standingsCard(round) {
  const open = h("a", { class: "button", href: address("standings", { round }) }, "See the standings");
  const text = h("p", "help", "Places for students and teams, with any other rounds, and certificates to print.");
  return h("section", "card stack tight", h("div", "row spread", h("h2", {}, "Standings"), open), text);
}

/** @param {Context} context @returns {Tab} */
export function reportTab({ store, go }) {
  const element = h("div", "stack");
  let isWriting = false;
  let hasFailed = false;
  const write = async () => {
    isWriting = true;
    show();
    hasFailed = !(await store.step("Writing the report", "report")) || !store.packet.reported;
    isWriting = false;
    show();
  };
  const retry = async (/** @type {MouseEvent} */ event) => {
    const own = /** @type {HTMLButtonElement} */ (event.target);
    own.disabled = true;
    await job("Making retry sheets", "retry", { path: store.path }).then(openBuilt, (error) =>
      explain("No retry sheets were made", error),
    );
    own.disabled = false;
  };
  const handBack = () => {
    const choose = async (/** @type {boolean} */ solutions) => {
      if (!(await store.step("Saving", { solutions }))) show();
    };
    const choosePages = async (/** @type {boolean} */ shown) => {
      if (!(await store.step("Saving", { ownpages: shown }))) show();
    };
    const chooseFull = async (/** @type {boolean} */ isFull) => {
      if (!(await store.step("Saving", { fullfeedback: isFull }))) show();
    };
    const hasScans = store.packet.sources.some((source) => source.pages !== null);
    const text = h("p", "help", "Each student gets the questions that they missed, with new numbers.");
    return h(
      "div",
      "stack",
      store.packet.isContest && standingsCard(store.path),
      h(
        "section",
        "card stack tight",
        h("div", "row spread", h("h2", {}, "Another try"), button("Make retry sheets", retry)),
        text,
      ),
      downloads(
        store.path,
        store.packet.files.filter((file) => file.startsWith("results/") && !SHOWN_ELSEWHERE.includes(file)),
      ),
      checkbox("Show the keys and solutions in the feedback", store.packet.solutions, choose),
      checkbox("Go through right answers too, and not only what was missed", store.packet.fullFeedback, chooseFull),
      hasScans && checkbox("Show each student’s own pages, with the marks", store.packet.ownPages, choosePages),
    );
  };
  const show = () => {
    const { grades, reported, stamp } = store.packet;
    if (!grades) return fill(element, ungraded(go));
    if (isWriting)
      return fill(element, empty("Writing the report", "The feedback and the gradebooks are being made with it."));
    if (hasFailed)
      return fill(element, empty("The report was not written", "The marks are safe.", button("Try again", write)));
    if (!reported) return void write();
    const review = button("Review them", () => go("review"), { class: "link" });
    const waiting =
      grades.review.length > 0 &&
      h(
        "p",
        "message warning",
        `Scores may still rise: ${counted(grades.review.length, "answer")} to review. `,
        review,
      );
    const frame = h("iframe", { title: "Class report", sandbox: "allow-same-origin" });
    showFile(frame, `${fileAddress(`${store.path}/results/report.html`, true)}=${stamp}`);
    fill(element, waiting, h("div", "report", frame, handBack()));
  };
  return { element, show };
}
