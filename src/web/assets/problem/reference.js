// The functions that a teacher is likeliest to want, with an example of each.

import { h } from "../dom.js";

/** What it is for, how it is typed, and what that gives. @type {[string, string, string][]} */
const FUNCTIONS = [
  ["Arithmetic", "(7 + 5) * 2 / 8", "3"],
  ["A power", "2^5", "32"],
  ["Roots", "sqrt(49) + root(27, 3)", "10"],
  ["Whole quotient", "17 // 5", "3"],
  ["Remainder", "17 % 5", "2"],
  ["Round to places", "round(2.346, 2)", "2.35"],
  ["Round down, up", "floor(3.7) + ceil(3.2)", "7"],
  ["Without its sign", "abs(3 - 8)", "5"],
  ["Least, greatest", "max(4, 9) - min(4, 9)", "5"],
  ["Common factor", "gcd(12, 18)", "6"],
  ["Common multiple", "lcm(4, 6)", "12"],
  ["Top of a fraction", "numerator(6/8)", "3"],
  ["Mean", "mean([2, 4, 9])", "5"],
  ["Median", "median([2, 4, 9])", "4"],
  ["Circles", "round(pi * 3^2, 1)", "28.3"],
  ["Sine of degrees", "sin(radians(30))", "1/2"],
  ["An angle in degrees", "degrees(atan(1))", "45"],
  ["Logarithms", "log(1000) + ln(1)", "3"],
  ["Ways to choose", "binomial(5, 2)", "10"],
  ["One or the other", "'odd' if 7 % 2 == 1 else 'even'", "odd"],
  ["Condition: whole", "is_integer(12 / 4)", "yes"],
  ["Condition: prime", "is_prime(15)", "no"],
  ["Condition: both hold", "2 != 3 and 2 < 3", "yes"],
];

/** What a text may have, and what that prints when `a` is 3 and `who` is Mei. @type {[string, string, string][]} */
const TAGS = [
  ["Money", "{{ a | money }}", "$3.00"],
  ["So many places", "{{ a | places(n=1) }}", "3.0"],
  ["A noun that agrees", '{{ a | count(of="box") }}', "3 boxes"],
  ["In words", "{{ a | words }}", "three"],
  ["A person", "{{ who }} and {{ who.their }} dog", "Mei and her dog"],
];

/** @param {string} caption @param {[string, string, string][]} rows */
function list(caption, rows) {
  const row = (/** @type {string[]} */ [purpose, typed, result]) =>
    h("tr", {}, h("th", { scope: "row" }, purpose), h("td", {}, h("code", {}, typed)), h("td", {}, result));
  return h("table", "reference", h("caption", {}, caption), h("tbody", {}, rows.map(row)));
}

export function reference() {
  return h(
    "section",
    { class: "card stack", "aria-label": "Functions", hidden: true },
    list("In an answer, a step or a condition", FUNCTIONS),
    list("In a text, where a is 3 and who is Mei", TAGS),
  );
}
