// The page's phrases, in the student's language.

/** @type {Record<string, string>} */
const PHRASES = JSON.parse(document.querySelector("main")?.dataset.words ?? "{}");

/** @param {string} key @param {string} [value] It takes the place of `{0}`. */
export function say(key, value = "") {
  return PHRASES[key].replace("{0}", () => value);
}

/** As in "questions 2, 3b". @param {string[]} labels */
export function questions(labels) {
  return say(labels.length === 1 ? "one_question" : "several_questions", labels.join(", "));
}
