// The page's phrases, in the student's language.

/** @type {Partial<Record<string, string>>} */
let phrases = JSON.parse(document.querySelector("main")?.dataset.words ?? "{}");

/** For a page that was not served with them. @param {typeof phrases} own */
export function usePhrases(own) {
  phrases = own;
}

/** @param {string} key @param {string} [value] It takes the place of `{0}`. */
export function say(key, value = "") {
  return (phrases[key] ?? key).replace("{0}", () => value);
}

/** As in "questions 2, 3b". @param {string[]} labels */
export function questions(labels) {
  return say(labels.length === 1 ? "one_question" : "several_questions", labels.join(", "));
}
