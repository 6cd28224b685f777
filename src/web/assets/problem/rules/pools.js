// A number's pool as the boxes of its row have it.

/** @import {Tree} from "../../draft.js" */

/** @typedef {{from: string, to: string, step: string}} Range */

/** @param {Tree} pool @returns {Range | null} */
export function rangeOf(pool) {
  if (typeof pool !== "string") return null;
  const end = String.raw`((?:(?!\.\.)[^,()[\]])*)`;
  const found =
    new RegExp(`^${end}\\.\\.${end}$`).exec(pool) ?? new RegExp(`^range\\(${end},${end},${end}\\)$`).exec(pool);
  return found && { from: found[1].trim(), to: found[2].trim(), step: found[3]?.trim() ?? "1" };
}

/** A number as it is typed in a box of its own, such as `$1,200` or `2,5`. @param {string} typed */
function plain(typed) {
  const text = typed
    .trim()
    .replace(/[$£€%]/g, "")
    .replaceAll("−", "-");
  return /^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text)
    ? text.replaceAll(",", "")
    : text.replace(/^(-?\d+),(\d+)$/, "$1.$2");
}

/** @param {Range} range */
export function poolOf(range) {
  const [from, to, step] = [range.from, range.to, range.step.trim() || "1"].map(plain);
  return step === "1" && !`${from}${to}`.includes(".") ? `${from}..${to}` : `range(${from}, ${to}, ${step})`;
}

/** Whether a pool is a list that can be typed on one line and read back the same. @param {Tree} pool */
export function isList(pool) {
  return Array.isArray(pool) && pool.every((own) => typeof own === "string" && !/[,;[\]]/.test(own));
}

/**
 * The values of a typed list. A comma with no space after it may part two, or be inside one.
 * @param {string} typed
 * @returns {string[] | null} `null` where that cannot be told.
 */
export function listed(typed) {
  const text = typed.trim().replace(/^\[(.*?)\]?$/, "$1");
  const isSpaced = /;|,\s/.test(text);
  const values = text
    .split(text.includes(";") ? ";" : isSpaced ? /,\s|,$/ : ",")
    .map((own) => own.trim())
    .filter(Boolean);
  const isDoubtful = (/** @type {string} */ value) =>
    /^\d{3}(\.|$)/.test(value) && (value[0] === "0" || values.some((own) => /^\d{1,2}$/.test(own)));
  if (!isSpaced && values.slice(1).some(isDoubtful)) return null;
  const isNumber = (/** @type {string} */ value) => /^[-−]?[$£€]?\d[\d.,]*%?$/.test(value);
  const hasOtherCommas = values.some((value) => /\d,(?!\d{3}\b)/.test(value));
  const numbers = values.map((value) => (isNumber(value) ? plain(value) : value));
  return numbers.some((value) => value.includes(",")) || (hasOtherCommas && !text.includes(";")) ? null : numbers;
}

/**
 * A range round a number of an example, in steps that keep what is round about it.
 * @param {string} number Such as `12`, `-3` or `4.50`.
 * @param {boolean} isPercent
 * @returns {Range}
 */
export function rangeAround(number, isPercent) {
  const places = number.split(".")[1]?.length ?? 0;
  const size = Math.abs(Number(number.replace(".", "")));
  const round =
    places > 0
      ? [25, 5].filter((step) => 4 * step <= 10 ** places)
      : [1000, 100, 10, 5].filter((step) => size >= 3 * step);
  const step = isPercent && size % 5 === 0 && places === 0 ? 5 : (round.find((own) => size % own === 0) ?? 1);
  const steps = size / step;
  const least =
    steps <= 9 ? (step === 1 && places === 0 ? Math.min(steps, 2) : Math.ceil(steps / 2)) : Math.ceil(steps / 2);
  const wide = Math.max(least + 7, Math.ceil(1.5 * steps));
  const most =
    isPercent && size < 100 * 10 ** places ? Math.min(wide, Math.ceil((100 * 10 ** places) / step) - 1) : wide;
  const written = (/** @type {number} */ count) => ((count * step) / 10 ** places).toFixed(places);
  const [from, to] = number.startsWith("-") ? [-most, -least] : [least, most];
  return { from: written(from), to: written(to), step: written(1) };
}
