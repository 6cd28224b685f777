// Words the ways in which a job can fail in a browser alone.

import { panic } from "./host.js";

/** @typedef {{text: string, remarks: string[]}} Trouble */

const INSTALLED = "the installed program has no such limit";

/** @type {Record<string, [string, string]>} By the name of the browser's error. */
const STORAGE = {
  QuotaExceededError: [
    "there is no room left for your work",
    "free some space on this device; or open Your work, back it up, and remove any earlier work",
  ],
  NotAllowedError: ["the browser no longer lets Setwright into your folder", "reload the page, and allow it"],
  NotFoundError: ["your work’s folder is no longer there", "put it back, or choose another under Your work"],
  NotReadableError: ["a file keeps changing, or cannot be read", "close any program that has it open, and try again"],
  NoModificationAllowedError: ["a file cannot be changed", "close any program that has it open, and try again"],
};

/** @param {unknown} error */
function isTooDeep(error) {
  const isOverflow = error instanceof RangeError && /stack/i.test(error.message);
  return isOverflow || (error instanceof Error && error.name === "InternalError");
}

/** @param {unknown} error @returns {[string, string]} */
function worded(error) {
  if (error instanceof DOMException) {
    return STORAGE[error.name] ?? [`the browser could not keep your work: ${error.message}`, "try again"];
  }
  if (isTooDeep(error)) {
    return [
      "this nests too deeply for a browser",
      `make sure that any recursion stops, or use smaller numbers; ${INSTALLED}`,
    ];
  }
  // Running out of memory is the one trap that comes with no panic.
  const isFull =
    error instanceof WebAssembly.RuntimeError ? /^$|capacity overflow/.test(panic) : error instanceof RangeError;
  if (isFull) {
    return [
      "this needs more memory than a browser gives",
      `use smaller numbers, fewer papers or smaller files; ${INSTALLED}`,
    ];
  }
  return [`Setwright failed unexpectedly: ${panic || error}`, "reload the page, and report this if it happens again"];
}

/** @param {unknown} error @param {boolean} isKept @returns {Trouble} */
export function troubleOf(error, isKept) {
  const [text, remedy] = worded(error);
  const outcome = isKept ? "the step is kept, and the next one finishes it" : "nothing was changed";
  return { text, remarks: [outcome, remedy] };
}
