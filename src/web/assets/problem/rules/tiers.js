// A problem as one of its tiers has it, and where in the file each of its values is.

import { isMap, listOf, valueAt } from "../../draft.js";

/** @import {Path, Tree} from "../../draft.js" */
/** @import {Edit} from "../../types.js" */

const SHARED = ["format", "id", "title", "source", "topics", "skills", "level", "language", "words", "drill"];
/** A problem file reads from top to bottom like the page that it prints. */
const ORDER =
  `format id title source topics skills level params let require cases instruction statement figure setting ask
  direction choices shuffle answer key type rubric unit form places significant tolerance points hint parts solution feedback
  credit mistakes tiers`.split(/\s+/);

/** @param {Tree} value */
function mapOf(value) {
  return isMap(value) ? value : {};
}

/** A problem or a part, under what a tier says of it. @param {Tree} shared @param {Tree} own @returns {Tree} */
function overlaid(shared, own) {
  const all = { ...mapOf(shared) };
  if ("answer" in mapOf(own) || "key" in mapOf(own)) ["answer", "key"].forEach((key) => delete all[key]);
  for (const [key, value] of Object.entries(mapOf(own))) {
    const isByName = ["params", "let", "parts"].includes(key) && isMap(value);
    if (isByName) {
      const named = Object.entries({ ...mapOf(all[key]), ...value }).filter(([name]) => value[name] !== "");
      all[key] = Object.fromEntries(
        named.map(([name, one]) => [name, key === "parts" ? overlaid(all[key]?.[name], value[name]) : one]),
      );
    } else if (value === "") {
      delete all[key];
    } else {
      all[key] = ["require", "mistakes"].includes(key) ? [...listOf(all[key]), ...listOf(value)] : value;
    }
  }
  return all;
}

/** @param {Tree} tree @returns {string[]} From the easiest. */
export function tiersOf(tree) {
  return ["easy", "medium", "hard"].filter((tier) => tier in mapOf(tree?.tiers));
}

/** Sets a value, making whatever is missing on the way to it. @param {Tree} tree @param {Path} path @param {Tree} value @returns {Edit} */
function putting(tree, path, value) {
  const above = path.slice(0, -1);
  const parent = valueAt(tree, above);
  const last = path[path.length - 1];
  if (typeof last === "number") {
    if (Array.isArray(parent)) return { action: last < parent.length ? "set" : "insert", path, value };
    return putting(tree, above, last === 0 ? [value] : [parent, value]);
  }
  if (!isMap(parent)) return putting(tree, above, { [last]: value });
  const isOrdered = ORDER.includes(last) && !["params", "let", "parts", "cases"].includes(String(above.at(-1)));
  const before = isOrdered ? Object.keys(parent).find((key) => ORDER.indexOf(key) > ORDER.indexOf(last)) : undefined;
  return { action: "set", path, value, before };
}

export class Tiered {
  /** @param {Tree} tree @param {string | undefined} tier */
  constructor(tree, tier) {
    this.tree = tree;
    /** @type {Path} */
    this.inTier = tier ? ["tiers", tier] : [];
    /** @type {Tree} The problem, with no tiers. */
    this.problem = overlaid(tree, tier ? tree.tiers?.[tier] : {});
  }

  /** @param {Path} path */
  #has(path) {
    const isAnswer = ["answer", "key"].includes(String(path.at(-1))) && !["params", "let"].includes(String(path[0]));
    const names = isAnswer ? ["answer", "key"] : path.slice(-1);
    return names.some((name) => valueAt(this.tree, [...path.slice(0, -1), name]) !== undefined);
  }

  /** Where in the file a value of the problem is. A new one goes where the question is. @param {Path} path @returns {Path} */
  placeOf(path) {
    if (path[0] === "tiers" || SHARED.includes(String(path[0]))) return path;
    const whole = path.slice(0, { params: 2, let: 2, parts: 3 }[path[0]] ?? 1);
    const questions =
      path[0] === "parts" ? [[...path.slice(0, 2), "ask"], path.slice(0, 2)] : [["ask"], ["statement"], ["parts"]];
    const candidates = [whole, ...questions].flatMap((own) => [this.inTier, []].map((owner) => ({ owner, own })));
    const found = candidates.find(({ owner, own }) => this.#has([...owner, ...own]));
    return [...(found?.owner ?? this.inTier), ...path];
  }

  /** The places of a list that a tier adds to. @param {Path} path */
  placesOf(path) {
    const places = [path, ...(this.inTier.length > 0 ? [[...this.inTier, ...path]] : [])];
    const filled = places.filter((place) => valueAt(this.tree, place));
    return filled.length > 0 ? filled : [this.placeOf(path)];
  }

  /**
   * Sets a value at its place, and drops its translations, which would ask something else.
   * @param {Path} place @param {Tree} value @returns {Edit[]}
   */
  put(place, value) {
    if (JSON.stringify(valueAt(this.tree, place)) === JSON.stringify(value)) return [];
    return [putting(this.tree, place, value), ...this.untranslating(place)];
  }

  /** @param {Path} place @returns {Edit[]} */
  untranslating(place) {
    const at = place.findLastIndex((step) => typeof step === "string");
    const above = place.slice(0, at);
    const keys = Object.keys(mapOf(valueAt(this.tree, above))).filter((key) => key.startsWith(`${place[at]}.`));
    return keys.map((key) => ({ action: "remove", path: [...above, key] }));
  }

  /** @param {Path} place @returns {Edit[]} */
  remove(place) {
    const above = place.slice(0, -1);
    const parent = valueAt(this.tree, above);
    if (valueAt(this.tree, place) === undefined) return [];
    // In a tier, an empty value keeps the shared one from showing through.
    const isOverShared =
      place[0] === "tiers" && !place.some((step) => typeof step === "number") && valueAt(this.tree, place.slice(2));
    if (isOverShared) return this.put(place, "");
    const isLast =
      Object.keys(parent).length === 1 && ["params", "let", "mistakes", "cases"].includes(String(above.at(-1)));
    return [...this.untranslating(place), { action: "remove", path: isLast ? above : place }];
  }

  /** An empty value takes the key away. @param {Path} place @param {Tree} value */
  set(place, value) {
    return value.length === 0 ? this.remove(place) : this.put(place, value);
  }
}
