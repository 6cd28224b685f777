// A class set that students answer online: serving it, its terms, and the class at work.

import { call, job } from "../api.js";
import { address, empty, fill, h } from "../dom.js";
import { PRACTICE_PAGE } from "../face.js";
import { explain, failure, message } from "../messages.js";
import { servingCard } from "./serving.js";
import { termsCard } from "./terms.js";
import { questionsTable, studentsTable } from "./watching.js";

/** @import {Context, Tab} from "../packet/packet.js" */
/** @import {Listening, LiveView, Message} from "../types.js" */
/** @import {Controls} from "./orders.js" */

/** In milliseconds, after each reply. */
const POLL = 1500;

/** A place that is filled again only when what it shows has changed, so that no click or keystroke is lost. */
function region(classes = "optional") {
  const element = h("div", classes);
  let shown = "";
  const show = (/** @type {unknown} */ facts, /** @type {() => HTMLElement[] | HTMLElement} */ build) => {
    if (shown !== JSON.stringify(facts)) fill(element, build());
    shown = JSON.stringify(facts);
  };
  return { element, show };
}

/** @param {Context} context @returns {Tab} */
export function onlineTab({ store }) {
  const { path } = store;
  if (PRACTICE_PAGE) {
    const why =
      "Students’ phones need a computer to send their answers to, so that takes the installed program. " +
      "For practice that is not collected, edit the sheet and choose Practice link.";
    return { element: empty("Answers are not collected here", why), show: () => {} };
  }
  if (store.packet.students.length === 0) {
    const classes = h("a", { class: "button", href: address("classes") }, "Classes");
    const why = "Each student gets a link of their own. Edit the sheet, and make it for a class or a list of names.";
    return { element: empty("This class set has no names", why, classes), show: () => {} };
  }
  /** @type {LiveView | null} */
  let live = null;
  /** @type {Listening | null} */
  let listening = null;
  /** @type {Message[]} */
  let warnings = [];
  /** @type {Promise<unknown>} Calls are made one at a time, so that no older reply is shown after a newer. */
  let turn = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let finished = 0;

  /** @param {Message | null} flaw */
  const draw = (flaw) => {
    const troubles = [flaw, listening?.trouble].flatMap((trouble) => trouble ?? []);
    messages.show([troubles, warnings], () => [
      ...troubles.map((trouble) => message(trouble)),
      ...warnings.map((warning) => message(warning, "warning")),
    ]);
    const view = live;
    const served = listening;
    if (!view || !served) return;
    serving.show([served.address, served.networks, view.hasSlips], () => servingCard(controls, served, view));
    terms.show([view.terms, Math.floor(Date.now() / 60_000)], () => termsCard(controls, view.terms));
    if (!view.address) return;
    students.show(view);
    questions.show([view.questions, view.terms.mode], () => questionsTable(view, store.packet.shuffled));
    // The other tabs, and the count on Review, follow as papers are finished.
    const count = view.students.filter(({ progress }) => progress === "finished" || progress === "takenIn").length;
    if (count !== finished) store.takeHandIns();
    finished = count;
  };
  const read = async () => {
    clearTimeout(timer);
    try {
      listening = await call("listen", { path, change: null });
      warnings.push(...listening.warnings);
      live = (await call("live", { path, now: Date.now(), seen: live?.stamp ?? null })) ?? live;
      draw(null);
    } catch (error) {
      draw(failure(error).detail);
    }
    timer = setTimeout(() => element.isConnected && refresh(), POLL);
  };
  const refresh = () => (turn = turn.then(read));
  /** @param {() => Promise<{warnings: Message[]}>} request */
  const change = (request) => {
    const make = async () => {
      try {
        ({ warnings } = await request());
      } catch (error) {
        void explain("That was not done", error);
        terms.show(null, () => []);
      }
      await read();
    };
    return (turn = turn.then(make));
  };
  /** @type {Controls} */
  const controls = {
    path,
    listen: (wanted) => change(() => job("Getting ready", "listen", { path, change: wanted })),
    order: (order, student = null) => change(() => job("Saving", "order", { path, order, student, now: Date.now() })),
  };

  const messages = region("stack tight optional");
  const serving = region();
  const terms = region();
  const questions = region();
  const students = studentsTable(controls);
  const element = h(
    "div",
    "stack",
    messages.element,
    h("div", "online-cards", terms.element, serving.element),
    h("div", "online-tables", students.element, questions.element),
  );
  return { element, show: () => void refresh() };
}
