// How the form reads what a teacher types. These need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { likeness, rootIn, sumIn } from "../../src/web/assets/problem/rules/example.js";
import { keyAsTyped, read } from "../../src/web/assets/problem/rules/notation.js";
import { listed, poolOf, rangeAround } from "../../src/web/assets/problem/rules/pools.js";
import { asTyped, letteredParts, sourceOf, typesetQuestion } from "../../src/web/assets/problem/rules/prose.js";
import { spotsIn, withPerson } from "../../src/web/assets/problem/rules/spots.js";
import { workings } from "../../src/web/assets/problem/rules/workings.js";

const KNOWN = { names: ["a", "b", "price"], letters: ["x", "y"], percents: ["a"] };

test("an answer is read as a student writes it", () => {
  for (const [typed, text, unit] of [
    ["a × b cm²", "a * b", "cm²"],
    ["$price − a", "price - a", "$"],
    ["2(a + b) m", "2 * (a + b)", "m"],
    ["ab ÷ 2", "a * b / 2", ""],
    ["√(a² + b²)", "sqrt(a^2 + b^2)", ""],
    ["a% of b", "(0.01 * a) * b", ""],
    ["1,200 + a", "1200 + a", ""],
    ["a × b = 12 km/h", "a * b", "km/h"],
    ["180 − a°", "180 - a", "°"],
    ["17 % 5", "17 % 5", ""],
  ]) {
    const found = read(typed, KNOWN);
    assert.deepEqual([found.under, found.text, found.unit], ["answer", text, unit], typed);
  }
});

test("an equation, a formula or a ratio becomes a key that is shown again as it means", () => {
  for (const [typed, key] of [
    ["x = b ÷ a", 'x = {{ calc(expr="b / a") }}'],
    ["ax + ab", '{{ a }}x + {{ calc(expr="a * b") }}'],
    ["a : b", "{{ a }} : {{ b }}"],
    ["(x + a)(x − b)", "(x + {{ a }})(x − {{ b }})"],
  ]) {
    assert.deepEqual([read(typed, KNOWN).under, read(typed, KNOWN).text], ["key", key]);
    assert.equal(read(keyAsTyped(key, KNOWN), KNOWN).text, key);
  }
});

test("a list is read as it was meant, or not at all", () => {
  assert.deepEqual(listed("[1,000, 2,500]"), ["1000", "2500"]);
  assert.deepEqual(listed("2,3,5"), ["2", "3", "5"]);
  assert.deepEqual(listed("100,200,300"), ["100", "200", "300"]);
  assert.deepEqual(listed("1,5; 2,5"), ["1.5", "2.5"]);
  assert.deepEqual(listed("$1.50, −2"), ["1.50", "-2"]);
  for (const doubtful of ["1,000,2,500", "1,000", "1,5, 2,5"]) assert.equal(listed(doubtful), null, doubtful);
});

test("a range keeps what is round about its number", () => {
  const pools = ["3", "4.50", "1200", "-4"].map((number) => poolOf(rangeAround(number, false)));
  assert.deepEqual(pools, ["2..9", "range(2.25, 6.75, 0.25)", "range(600, 1800, 100)", "-9..-2"]);
  assert.equal(poolOf(rangeAround("90", true)), "range(45, 95, 5)");
});

test("a pasted question has its maths typeset, and its money left as money", () => {
  for (const [pasted, source] of [
    ["7. Solve 2x − 1 = 9.", "Solve $2x - 1 = 9$."],
    ["Work out 2/3 + 1/4", "Work out $\\frac{2}{3} + \\frac{1}{4}$"],
    ["It costs $5 or $7.50.", "It costs \\$5 or \\$7.50."],
    ["Simplify $2x + 3x$.", "Simplify $2x + 3x$."],
    ["On 3/4/2020 a bus came.", "On 3/4/2020 a bus came."],
  ])
    assert.equal(typesetQuestion(pasted), source);
  const typed = "Pay $5 for {{ a * b }} and $x^2$.";
  assert.equal(asTyped(sourceOf(typed, KNOWN.names), KNOWN.names), typed);
  assert.deepEqual(letteredParts("Find (a) this (b) that"), ["Find", "this", "that"]);
  assert.equal(letteredParts("Vitamin A. is good"), null);
});

test("numbers and people can vary, but not a count of decimal places", () => {
  const spots = spotsIn("Ana owes \\$1,200.50 at $-3$ degrees. Find $8 - 2$ to 1 decimal place.");
  assert.deepEqual(
    spots.map(({ value }) => value),
    ["Ana", "1200.50", "-3", "8", "2"],
  );
  const text = "Ana feeds her cat. She thanks Ben.";
  assert.equal(
    withPerson(text, "Ana", "who", ["she"], true),
    "{{ who }} feeds {{ who.their }} cat. {{ who.they | capitalize }} thanks Ben.",
  );
  assert.equal(
    withPerson(text, "Ana", "who", ["she"], false),
    "{{ who }} feeds {{ who }}’s cat. {{ who }} thanks Ben.",
  );
});

test("the first working on offer is the book's, and none is offered by chance", () => {
  const first = (/** @type {string} */ question, /** @type {number[]} */ numbers, /** @type {string} */ text) => {
    const givens = numbers.map((value, at) => ({ text: "abcde"[at], value, isVaried: true }));
    return workings({ text, value: Number(text) }, givens, question)[0]?.text;
  };
  assert.equal(first("Find the mean.", [4, 7, 9, 12], "8"), "(a + b + c + d) ÷ 4");
  assert.equal(first("Find the slope.", [1, 2, 5, 14], "3"), "(d − b) ÷ (c − a)");
  assert.equal(first("Find the hypotenuse.", [5, 12], "13"), "√(a² + b²)");
  assert.equal(first("Convert it to minutes.", [3], "180"), "60 × a");
  assert.equal(first("What comes next?", [2, 3, 4, 5, 6], "12"), undefined);
  assert.equal(first("Round it to the nearest hundred.", [3472], "3500"), "100 × round(a ÷ 100)");
  assert.equal(first("Simplify it.", [3, 5, 2], "2"), "c");
  const givens = [5, 30, 200, 9].map((value, at) => ({ text: "abcd"[at], value, isVaried: true }));
  assert.equal(workings({ text: "4", value: 4 }, givens, "")[0].text, "d − a");
  assert.deepEqual(workings({ text: "4", value: 4 }, givens, "", true), []);
});

test("a sum is its own working only if nothing else is asked of it", () => {
  const sum = (/** @type {string} */ after) => sumIn(`What is \${{ a }} \\div {{ b }}$${after}`, KNOWN);
  for (const after of ["?", "? Give your answer in lowest terms."]) assert.equal(sum(after), "a ÷ b");
  for (const after of ["? Give the remainder.", "? Write your answer as a percentage.", " doubled?"])
    assert.equal(sum(after), null, after);
});

test("an equation with its letter on both sides is solved, if that gives the book's root", () => {
  const question = "Solve ${{ a }}x - {{ b }} = {{ c }}x + 9$.";
  const example = { a: "5", b: "3", c: "2" };
  assert.deepEqual(rootIn(question, example, 4), {
    text: "(9 + b) ÷ (a − c)",
    isRounded: false,
    conditions: ["a - c != 0"],
  });
  assert.equal(rootIn(question, example, 5), null);
  assert.equal(rootIn("Solve ${{ a }}(x - {{ b }}) = x + 1$.", example, 4), null);
});

test("draws keep a fraction proper and reduced if the example's is", () => {
  assert.deepEqual(likeness("Halve $\\frac{ {{ a }} }{ {{ b }} }$.", { a: "3", b: "4" }), ["a < b", "gcd(a, b) == 1"]);
  assert.deepEqual(likeness("Add {{ a }} and {{ b }}.", { a: "3", b: "4" }), []);
});
