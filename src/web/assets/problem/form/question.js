// The text of a question, under which a click makes a number or a name vary.

import { button, fill, h, once } from "../../dom.js";
import { valueAt } from "../../draft.js";
import { ask } from "../../messages.js";
import { likeness } from "../rules/example.js";
import { poolOf, rangeAround } from "../rules/pools.js";
import { freshName, pronounsIn, roughly, spotsIn, withNumber, withPerson } from "../rules/spots.js";
import { relinking } from "./answer.js";

/** @import {Path} from "../../draft.js" */
/** @import {Spot} from "../rules/spots.js" */
/** @import {Change, Editing} from "./editing.js" */

/** An example's own people may not be among those that are drawn. */
const STAND_INS = ["Mei", "Jonas", "Tara"];

/** @param {Editing} editing */
function wholeQuestion(editing) {
  return editing.questions.map(({ text }) => text).join("\n");
}

/** @param {Editing} editing @param {Path} place @param {string} source @param {Spot} spot */
async function varyNumber(editing, place, source, spot) {
  const twin = editing.names.find((name) => editing.example[name] === spot.value);
  if (twin) {
    const answers = [
      ["other", "A number of its own"],
      ["same", `The same as ${twin}`],
    ];
    const answer = await ask(
      `Which ${spot.shown} is this?`,
      `Your example has ${spot.shown} twice, and ${twin} stands for the other.`,
      answers,
    );
    if (answer === "same") return editing.rearrange([(tiered) => tiered.put(place, withNumber(source, spot, twin))]);
    if (answer === "") return;
  }
  const name = freshName([...editing.names, ...editing.vocabulary.letters]);
  const isPercent = /^\$? ?(\\?%|percent|per cent)/.test(source.slice(spot.end));
  const pool = poolOf(rangeAround(spot.value, isPercent));
  const relink = relinking(editing, { [name]: spot.value });
  const wasAlike = likeness(wholeQuestion(editing), editing.example);
  editing.example[name] = spot.value;
  /** @type {Change} */
  const vary = (tiered) => [
    ...tiered.put(tiered.placeOf(["params", name]), pool),
    ...tiered.put(place, withNumber(source, spot, name)),
  ];
  /** @type {Change} */
  const keepAlike = (tiered) =>
    editing.replacingConditions(wasAlike, likeness(wholeQuestion(editing), editing.example))(tiered);
  await editing.rearrange([vary, keepAlike, ...relink]);
}

/** @param {Editing} editing @param {Spot} spot */
async function varyPerson(editing, spot) {
  const people = editing.names.filter((name) => editing.problem.params?.[name] === "names");
  const name = freshName(editing.names, ["who", "friend"]);
  const others = editing.questions
    .flatMap(({ text }) => spotsIn(text))
    .filter(({ kind, value }) => kind === "person" && value !== spot.value);
  const isAlone = people.length + others.length === 0;
  /** @type {string[]} */
  const genders = [];
  for (const gender of pronounsIn(wholeQuestion(editing))) {
    const answer = isAlone
      ? "yes"
      : await ask(`Is “${gender}” ${spot.value}?`, "The question names more than one person.", [
          ["no", "No"],
          ["yes", "Yes"],
        ]);
    if (answer === "") return;
    if (answer === "yes") genders.push(gender);
  }
  editing.example[name] = `person('${STAND_INS[people.length % STAND_INS.length]}')`;
  /** @type {Change} */
  const vary = (tiered) => [
    ...tiered.put(tiered.placeOf(["params", name]), "names"),
    ...editing.questions.flatMap(({ path, text }) =>
      tiered.put(tiered.placeOf(path), withPerson(text, spot.value, name, genders, isAlone)),
    ),
  ];
  return editing.rearrange([
    vary,
    editing.replacingConditions(
      [],
      people.map((other) => `${name} != ${other}`),
    ),
  ]);
}

/** The text again, with a button for all that could vary. @param {Editing} editing @param {Path} place @param {string} source */
function clickable(editing, place, source) {
  const spots = spotsIn(source);
  if (spots.every(({ kind }) => kind === "varied")) return [];
  const pieces = spots.flatMap((spot, at) => {
    const vary = () => (spot.kind === "number" ? varyNumber(editing, place, source, spot) : varyPerson(editing, spot));
    const attributes = { class: `spot ${spot.kind}`, "aria-label": `Vary ${spot.shown}`, title: "Make this vary" };
    const element =
      spot.kind === "varied" ? h("span", "spot varied", spot.shown) : button(spot.shown, once(vary), attributes);
    return [roughly(source.slice(spots[at - 1]?.end ?? 0, spot.start)), element];
  });
  const words = h("p", "spots", pieces, roughly(source.slice(spots[spots.length - 1].end)));
  return [h("p", "label", "Click a number or a name to make it vary"), words];
}

/** @param {Editing} editing @param {Path} path @param {string} label */
export function questionField(editing, path, label) {
  const place = editing.tiered.placeOf(path);
  const mayBeEmpty = path.at(-1) === "statement" || valueAt(editing.problem, ["statement"]) !== undefined;
  const { area, source } = editing.prose(place, !mayBeEmpty);
  const spots = h("div", "clickable optional");
  let shown = "";
  const show = () => {
    if (source() !== shown) fill(spots, clickable(editing, place, (shown = source())));
  };
  area.addEventListener("input", show);
  editing.follow(show);
  const help = "{{ a }} prints the number named a. Maths goes between dollar signs, as in $x^2$.";
  return h("div", "stack tight", editing.field(label, place, area, help), spots);
}
