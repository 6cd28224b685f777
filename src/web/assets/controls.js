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
function labelOf(labels, key) {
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

/** Empty for the whole file, and `null` where only the YAML has the value. @param {PathStep[]} path */
export function controlName(path) {
  const [key, inner] = path;
  if (key === undefined) return "";
  if (key === "problems") return entryName(path);
  const label = labelOf(LABELS, key);
  return label && typeof inner === "string" ? `${label}: ${inner}` : label;
}
