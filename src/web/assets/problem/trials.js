// Puts a problem to the test: one typed answer against the draw on show, or a check of many draws.

import { call, job, latest } from "../api.js";
import { button, capitalized, checkbox, counted, field, fill, h, select, typeset } from "../dom.js";
import { letter } from "../draw.js";
import { VERDICTS, failure, plainProse } from "../messages.js";

/** @import {Draft} from "../draft.js" */
/** @import {Checked, DrawPreview, Histogram, Message, Tier, Tried} from "../types.js" */

/** @param {Draft} draft @param {{seed: number, tier?: Tier}} shown Which draw is on show. */
export function answerBox(draft, shown) {
  let [part, parts] = [0, 0];
  const [result, which] = [h("div", { class: "verdict optional", role: "status" }), h("div", "optional")];
  const show = (/** @type {Tried | null} */ mark) => {
    const credit = mark && !["0", "1"].includes(mark.share) && h("span", "help", `Earns ${mark.share} of the points.`);
    fill(result, mark && [h("span", `badge ${mark.verdict}`, VERDICTS[mark.verdict]), typeset(mark.reason), credit]);
  };
  const request = async (/** @type {AbortSignal} */ signal) =>
    input.value.trim() ? call("try", { problem: { draft }, ...shown, part, answer: input.value }, signal) : null;
  const mark = latest(result, request, show, () => fill(result));
  /** @type {HTMLInputElement} */
  const input = h("input", { placeholder: "Type it as a student might", autocomplete: "off", oninput: mark });
  return {
    element: h(
      "section",
      "card stack tight",
      h("div", "row grow", field("Try a student’s answer", input), which),
      result,
    ),
    /** @param {DrawPreview} draw */
    follow(draw) {
      if (draw.parts.length !== parts) {
        [part, parts] = [0, draw.parts.length];
        const options = draw.parts.map((_, at) => [String(at), `(${letter(at).toLowerCase()})`]);
        fill(
          which,
          parts > 1 &&
            field(
              "Part",
              select(options, "0", (at) => ((part = Number(at)), mark())),
            ),
        );
      }
      mark();
    },
  };
}

/** @param {Histogram} part @param {Checked} check */
function histogram({ name, different, bars }, check) {
  const tallest = bars[0].count;
  // Where there are more answers than bars, the last row is all the rest, and is not to scale.
  const drawn = different > bars.length ? bars.length - 1 : bars.length;
  const rows = bars.map(({ answer, count, share }, at) => {
    const bar = h("i");
    bar.style.width = `${(100 * count) / Math.max(tallest, check.instances / 4)}%`;
    return h("tr", {}, h("th", { scope: "row" }, answer), h("td", "length", at < drawn && bar), h("td", {}, share));
  });
  const caption = `${check.parts.length > 1 ? `${capitalized(name.replace("_", " "))}: ` : ""}${counted(different, "different answer")}`;
  return h("table", "histogram", h("caption", {}, caption), h("tbody", {}, rows));
}

/** @param {Checked} check @param {string[]} doubts */
function verdict(check, doubts) {
  if (check.errors.length + doubts.length > 0) return h("span", "badge wrong", "Not fit to hand out");
  if (check.warnings.length > 0)
    return h("span", "badge review", `It works, with ${counted(check.warnings.length, "warning")}`);
  return h("span", "badge correct", "Fit to hand out");
}

/**
 * @param {Draft} draft
 * @param {(detail: Message, kind?: "error" | "warning") => HTMLElement} located
 * @param {() => string[]} doubts What the form has against its keys.
 */
export function checkBox(draft, located, doubts) {
  const advice = () => h("p", "help", "Solves many draws, to find any that fail and answers that could be guessed.");
  const result = h("div", "stack tight", advice());
  let thorough = false;
  const report = (/** @type {Checked} */ check) => [
    h("div", {}, verdict(check, doubts())),
    ...doubts().map((text) => located({ text, place: null, remarks: [] })),
    ...check.errors.map((error) => located(error)),
    ...check.warnings.map((warning) => located(warning, "warning")),
    ...check.parts.map((part) => histogram(part, check)),
    h(
      "details",
      {},
      h("summary", {}, "What was tried"),
      h(
        "ul",
        "facts",
        check.facts.map((fact) => h("li", {}, plainProse(fact))),
      ),
    ),
  ];
  const run = async () => {
    start.disabled = true;
    await draft.settled();
    const checked = draft.text;
    const found = await job("Checking", "check", { problem: { draft }, thorough }).then(report, (error) => [
      located(failure(error).detail),
    ]);
    start.disabled = false;
    fill(result, checked === draft.text ? found : advice());
    element.scrollIntoView({ block: "nearest" });
  };
  const start = button("Check", run);
  draft.addEventListener("change", () => fill(result, advice()));
  const controls = h(
    "div",
    "row",
    checkbox("Thoroughly", false, (checked) => (thorough = checked)),
    start,
  );
  const element = h(
    "section",
    "card stack tight",
    h("div", "row spread", h("h2", {}, "Is it fit to hand out?"), controls),
    result,
  );
  return element;
}
