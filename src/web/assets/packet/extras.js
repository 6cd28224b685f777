// One more paper for a class set that is out: a make-up, or one for a student who has joined.

import { call, fileAddress, job } from "../api.js";
import { NOBODY, detailFields, formDialog } from "../class/details.js";
import { button, field, fill, h, once, select } from "../dom.js";
import { ask, explain, message } from "../messages.js";
import { formatName } from "./downloads.js";

/** @import {AddedPaper, Seats} from "../types.js" */
/** @import {Store} from "./store.js" */

/** @param {AddedPaper} paper */
function offer({ student, version, files, warnings }) {
  const link = (/** @type {string} */ file) => {
    const ending = file.split(".").at(-1) ?? "";
    const isShown = ending === "pdf" || ending === "html";
    const attributes = { class: "button", href: fileAddress(file, isShown), target: "_blank", download: !isShown };
    return h("a", attributes, formatName(ending));
  };
  const body = h(
    "div",
    "stack",
    h("p", {}, `It has version ${version}, and the key now has it too. Nobody else’s paper has changed.`),
    warnings.map((warning) => message(warning, "warning")),
    h("div", "row tight", files.map(link)),
  );
  return ask(`${student}’s paper is ready`, body, [["", "Close"]]);
}

/** @typedef {{title: string, fields: HTMLElement[], make: () => Promise<AddedPaper>}} PaperForm */

/** @param {string} path @param {Seats} seats @returns {PaperForm} */
function makeUpForm(path, { students }) {
  const options = students.map(({ details, version, class: own }, at) => {
    const isShared = students.some((other, index) => other.details.name === details.name && index !== at);
    return [String(at), isShared ? `${details.name}, ${own ?? (details.id || version)}` : details.name];
  });
  const choice = select([["", "Choose…"], ...options], "", () => {}, { required: true });
  const help = "It has the same questions with new numbers. Once it is answered, it counts in place of the first.";
  const make = () => {
    const student = Number(choice.value);
    return job("Making the paper", "reissue", { path, student, makeUps: students[student].makeUps });
  };
  return { title: "A make-up paper", fields: [field("Student", choice, help)], make };
}

/** @param {string} path @param {Seats} seats @returns {PaperForm} */
function lateForm(path, { classes, unseated }) {
  const { element, typed } = detailFields(NOBODY);
  const options = [...classes.map((name) => [name, name]), ["", "None: only this class set"]];
  const joins = select(options, options[0][0], () => {});
  const newcomer = h("div", "stack", element, classes.length > 0 && field("Class to join", joins));
  const rest = h("div", "optional");
  const known = unseated.map((student, at) => [String(at), `${student.details.name}, ${student.class}`]);
  const showRest = (/** @type {string} */ value) => fill(rest, value === "" && newcomer);
  const choice = select([...known, ["", "Somebody else"]], known.length > 0 ? "0" : "", showRest);
  showRest(choice.value);
  const make = () => {
    const student = choice.value ? unseated[Number(choice.value)] : { details: typed(), class: joins.value || null };
    return job("Making the paper", "addLate", { path, ...student });
  };
  return {
    title: "A paper for a late student",
    fields: known.length > 0 ? [field("Student", choice), rest] : [rest],
    make,
  };
}

/** @param {Store} store @param {(path: string, seats: Seats) => PaperForm} form */
async function addPaper(store, form) {
  const seats = await call("seats", { path: store.path }).catch((error) => explain("No paper was made", error));
  if (!seats) return;
  const { title, fields, make } = form(store.path, seats);
  /** @type {AddedPaper | undefined} */
  let paper;
  await formDialog(title, fields, "Make the paper", async () => {
    await store.settled;
    paper = await make();
    await store.reload();
  });
  if (paper) await offer(paper);
}

/** @param {Store} store */
export function extraPapers(store) {
  const makeUp = once(() => addPaper(store, makeUpForm));
  const late = once(() => addPaper(store, lateForm));
  const help = h("p", "help", "The papers that are out, and their marks, stay as they are.");
  return h(
    "section",
    "card row spread",
    h("div", {}, h("h2", {}, "One more paper"), help),
    h(
      "div",
      "row",
      store.packet.students.length > 0 && button("Give a make-up", makeUp, { "data-key": "make-up" }),
      button("Add a late student", late, { "data-key": "late" }),
    ),
  );
}
