// A problem's figure: one of the ready-made ones, or else its shapes as they are.

import { LABELS } from "../../controls.js";
import { field, h, select } from "../../dom.js";
import { valueAt } from "../../draft.js";
import { SHAPES, filledIn, firstTyped, recognized } from "../rules/shapes.js";
import { anyValue } from "./rest.js";

/** @import {Path} from "../../draft.js" */
/** @import {Shape} from "../rules/shapes.js" */
/** @import {Editing} from "./editing.js" */

const OWN = "As it is";

/** @param {Editing} editing @param {Path} place @param {string} name */
async function choose(editing, place, name) {
  await editing.draft.settled();
  const old = valueAt(editing.draft.tree, place);
  const key = (/** @type {string} */ of) => `${editing.tier} figure ${of}`;
  if (old) editing.setAside.set(key(recognized(old.draw)?.shape.name ?? OWN), old);
  const shape = SHAPES.find((own) => own.name === name);
  const numbers = editing.names.filter((own) => editing.problem.params?.[own] !== "names");
  const question = editing.questions.map(({ text }) => text).join(" ");
  const first = shape && {
    alt: `A ${name.toLowerCase()}.`.replace("A a", "An a"),
    draw: filledIn(shape.draw, firstTyped(shape, numbers, question)),
  };
  const figure = editing.setAside.get(key(name)) ?? first;
  await editing.rearrange([(tiered) => (figure ? tiered.put(place, figure) : tiered.remove(place))], "figure");
}

/** @param {Editing} editing @param {Path} draw @param {{shape: Shape, typed: string[]}} found */
function boxes(editing, draw, { shape, typed }) {
  const now = () => recognized(valueAt(editing.draft.tree, draw))?.typed ?? typed;
  const all = shape.boxes.map((_, at) => {
    const box = h("input", { spellcheck: "false", autocomplete: "off" });
    box.addEventListener("input", () => {
      const shapes = filledIn(
        shape.draw,
        all.map((own) => own.value.trim()),
      );
      editing.change((tiered) => tiered.put(draw, shapes), box);
    });
    return editing.bind(box, () => now()[at]);
  });
  const help = h("p", "help", "A measure may be a number’s name, such as a. A label is text, such as {{ a }} cm or x.");
  return editing.placed(
    h(
      "div",
      "stack tight",
      h(
        "div",
        "pair",
        all.map((box, at) => field(shape.boxes[at][0], box)),
      ),
      help,
    ),
    draw,
  );
}

/** @param {Editing} editing */
export function figureFields(editing) {
  const place = editing.tiered.placeOf(["figure"]);
  const { figure } = editing.problem;
  const found = figure && recognized(figure.draw);
  const hasOwn = (figure && !found) || editing.setAside.has(`${editing.tier} figure ${OWN}`);
  const options = [
    ["", "None"],
    ...[...(hasOwn ? [OWN] : []), ...SHAPES.map(({ name }) => name)].map((name) => [name, name]),
  ];
  const chooser = select(options, found?.shape.name ?? (figure ? OWN : ""), (name) => choose(editing, place, name), {
    "data-key": "figure",
  });
  const others = Object.keys(figure ?? {}).filter((key) => !key.startsWith("alt") && !(found && key === "draw"));
  return h(
    "div",
    "stack tight",
    editing.field(LABELS.figure, place, chooser),
    found && boxes(editing, [...place, "draw"], found),
    others.map((key) =>
      anyValue(editing, [...place, key], { draw: "Shape", file: "Picture file" }[key] ?? "Printed width"),
    ),
    figure &&
      editing.field(
        "What it shows",
        [...place, "alt"],
        editing.prose([...place, "alt"], true).area,
        "For a student who cannot see it.",
      ),
  );
}
