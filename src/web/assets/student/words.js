// The page's phrases, in the student's language.

/** @type {Record<string, string>} */
const PHRASES = JSON.parse(document.querySelector("main")?.dataset.words ?? "{}");

/** @param {string} key @param {string} [value] It takes the place of `{0}`. */
export function say(key, value = "") {
  return PHRASES[key].replace("{0}", () => value);
}
