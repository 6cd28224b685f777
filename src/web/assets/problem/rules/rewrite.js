// Changes how a name is used, everywhere in a problem.

/** @import {Path, Tree} from "../../draft.js" */
/** @import {Edit} from "../../types.js" */

const TEXTS =
  `instruction statement insight solution setting ask direction hint rubric choices feedback alt text label key unit
  aliases`.split(/\s+/);
/** These hold neither texts nor calculations. */
const SETTINGS =
  "format id title source topics skills level language words type form style side space width file".split(" ");

/**
 * The edits that change each text and each expression.
 * @param {Tree} value
 * @param {(text: string, isExpression: boolean) => string} change
 * @param {Path} [path]
 * @returns {Edit[]}
 */
function rewritten(value, change, path = []) {
  const keys = path.filter((step) => typeof step === "string").map((key) => key.split(".")[0]);
  const isNamed = keys.some((key) => ["params", "let", "cases"].includes(key));
  if (!isNamed && SETTINGS.includes(keys.at(-1) ?? "")) return [];
  if (typeof value !== "string") {
    const isWords = keys.includes("params") && Array.isArray(value) && value.every((own) => /^[\p{L} ]+$/u.test(own));
    const steps = isWords ? [] : Array.isArray(value) ? value.map((_, at) => at) : Object.keys(value);
    return steps.flatMap((step) => rewritten(value[step], change, [...path, step]));
  }
  const isLabel = typeof path.at(-1) === "number" && ["labels", "sides"].includes(keys.at(-1) ?? "");
  const changed = change(value, isNamed || !(isLabel || keys.some((key) => TEXTS.includes(key))));
  return changed === value ? [] : [{ action: "set", path, value: changed }];
}

/** @param {Tree} tree @param {string} from @param {string} to @returns {Edit[]} */
export function renaming(tree, from, to) {
  const inCode = (/** @type {string} */ code) =>
    code.replace(
      new RegExp(
        String.raw`(?<!expr=)"(?![),\s])[^"]*"|'[^']*'|(?<![\w|]|\| |(?<!\.)\.)(${from})(?![\w(]|=(?!=))`,
        "g",
      ),
      (whole, name) => (name ? to : whole),
    );
  const uses = rewritten(tree, (text, isExpression) =>
    isExpression ? inCode(text) : text.replace(/\{\{.*?\}\}|\{%.*?%\}/gs, inCode),
  );
  const owners = [[], ...Object.keys(tree.tiers ?? {}).map((tier) => ["tiers", tier])];
  const definitions = owners.flatMap((owner) => {
    const own = owner.length > 0 ? tree.tiers[owner[1]] : tree;
    return ["params", "let"].filter((key) => own[key]?.[from] !== undefined).map((key) => [...owner, key, from]);
  });
  return [...uses, ...definitions.map((path) => /** @type {Edit} */ ({ action: "rename", path, to }))];
}

/** @param {string} name */
function printed(name) {
  return new RegExp(
    String.raw`(?:\\\$|[£€])?\{\{ ?${name}(?: ?\| ?(?:grouped|money(?:\(symbol="(.)"\))?))? ?\}\}`,
    "g",
  );
}

/** The sign of money that a problem prints a name with, in cents. @param {Tree} tree @param {string} name */
export function currencyOf(tree, name) {
  let currency = "";
  rewritten(tree, (text) => {
    for (const [found, symbol = "$"] of text.matchAll(printed(name))) if (found.includes("money")) currency = symbol;
    return text;
  });
  return currency;
}

/** Prints a name with another tag wherever it stands alone. @param {Tree} tree @param {string} name @param {string} tag */
export function reprinting(tree, name, tag) {
  return rewritten(tree, (text, isExpression) => (isExpression ? text : text.replace(printed(name), () => tag)));
}
