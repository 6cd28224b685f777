// Names a value in a sheet or a problem by the control that edits it, for a teacher who has seen no YAML.

/** @import {PathStep} from "./types.js" */

export const LANGUAGES = [
  ["en", "English"],
  ["es", "Spanish"],
  ["fr", "French"],
  ["de", "German"],
  ["pt", "Portuguese"],
];

/** The labels of the controls for keys at the top of a file. */
export const LABELS = {
  title: "Title",
  instructions: "Instructions",
  classes: "Classes",
  language: "Language",
  params: "Numbers to draw",
  ask: "Question",
  answer: "Answer",
  choices: "Choices",
  let: "Steps",
  require: "Conditions",
  solution: "Solution",
  form: "Must be written",
  unit: "Unit",
  topics: "Topics",
  level: "Level",
  id: "Short name",
  key: "Answer",
  statement: "Text before the parts",
  hint: "Hint",
  mistakes: "Mistakes",
  figure: "Figure",
  points: "Points",
  places: "Rounding",
  significant: "Rounding",
  tolerance: "Margin",
  rubric: "How to mark it",
  direction: "Printed after the question",
  instruction: "Instruction",
  check: "Second route to the answer",
  cases: "Kinds of draw",
  aliases: "Other right answers",
  accept: "Any answer that meets",
  plausible: "Every option meets",
  variables: "Letters of the formula",
  type: "Type of answer",
  setting: "Text before this part",
  follow: "From the earlier answers",
  space: "Room for working",
  models: "Rules of play",
  insight: "Key idea",
  skills: "Skills",
  source: "Source",
  minutes: "Minutes",
  drill: "Questions in its drill",
  budget: "Limits on work",
  form_credit: "Credit for another form",
};

/** The same, for the keys of an entry in a sheet. */
export const ENTRY_LABELS = {
  section: "Section heading",
  count: "How many",
  tier: "Difficulty",
  points: "Points each",
  choices: "Multiple choice",
  parts: "Parts",
};

/** @param {Record<string, string>} labels @param {PathStep} key */
export function labelOf(labels, key) {
  return Object.hasOwn(labels, key) ? labels[key] : null;
}

/** @param {PathStep[]} path From `problems`. @returns {string | null} */
function entryName([, index, key, ...rest]) {
  if (typeof index !== "number") return "Problems";
  const entry = `item ${index + 1}`;
  if (key === "problems" && rest.length > 0) {
    const inner = entryName([key, ...rest]);
    return inner && `${inner} of the section at ${entry}`;
  }
  if (key === undefined || ["problems", "use", "review", "topic", "level"].includes(String(key))) return entry;
  const label = labelOf(ENTRY_LABELS, key);
  return label && `${label} in ${entry}`;
}

/** Empty for the whole file, and `null` where only the YAML has the value. @param {PathStep[]} path @returns {string | null} */
export function controlName(path) {
  const [key, inner, ...rest] = path;
  if ((key === "tiers" || key === "parts") && inner !== undefined) {
    const owner = key === "tiers" ? `the ${inner} question` : String(inner).replace(/^(part_)?/, "part ");
    const name = controlName(rest);
    return name === "" ? owner : name && `${name} in ${owner}`;
  }
  if (key === "mistakes" && typeof inner === "number") return `Mistake ${inner + 1}`;
  if (key === "figure") return LABELS.figure;
  if (key === undefined) return "";
  if (key === "problems") return entryName(path);
  const label = labelOf(LABELS, key);
  return label && typeof inner === "string" ? `${label}: ${inner}` : label;
}
