// From a textbook's question to a checked family, with no YAML. Each test works the keys out by itself.

import assert from "node:assert/strict";
import fs from "node:fs";
import { flow, gone, press, sees, usable } from "./app.js";
import { box, dollars, fromExample, isFit, numbersIn, saved, tenDraws, vary } from "./form.js";

/** @import {Page} from "playwright-core" */

/** @param {Page} page @param {string} answer @param {string} verdict */
async function marks(page, answer, verdict) {
  await box(page, "Try a student’s answer").fill(answer);
  await sees(page.locator(".verdict[aria-busy=false]"), verdict);
}

flow("money and a name, with a hint, a solution and a mistake", async (app) => {
  const page = await fromExample(app, "Sam buys 3 notebooks at $4.50 each. How much does he pay?", "$13.50");
  await vary(page, "3", "$4.50", "Sam");
  await sees(page, "These draws are wrong for now");
  await press(page, "Check");
  await sees(page, "Not fit to hand out");
  await press(page, "Save");
  await press(page, "Go to the answer");
  assert.ok(!app.has("problems"));

  await press(page, "a × b");
  await box(page, "Hint").fill("Multiply.");
  await box(page, "Solution").fill("{{ a }} of them cost {{ answer | money }}.");
  await press(page, "Add a mistake");
  await box(page, "Wrong answer").fill("a + b");
  await box(page, "Feedback").fill("You added.");
  const draws = await tenDraws(page);
  for (const { question, keys } of draws) {
    assert.match(question, /^\p{Lu}\p{Ll}+ buys \d notebooks at \$\d+\.\d\d each\. How much does s?he pay\?$/u);
    const [count, price] = numbersIn(question);
    assert.deepEqual(keys, [dollars(count * price)]);
  }
  assert.ok(new Set(draws.map(({ question }) => question.split(" ")[0])).size > 1);
  await sees(page.locator(".example .key"), "$13.50");
  const [count, price] = numbersIn(await page.locator(".sheet-of-paper .part").innerText());
  await sees(page.locator(".solution"), `${count} of them cost $${(count * price).toFixed(2)}.`);
  await marks(page, String(count + price), "You added.");
  await isFit(page);
  await usable(page);
  const path = await saved(page);
  assert.match(app.run(`solve ${path} --set a=4 --set b=2.75`), /answer: \$?11\n/);

  await page.reload();
  assert.equal(await box(page, "Answer").inputValue(), "a * b");
  assert.equal(await box(page, "Kind of number 2").inputValue(), "$");
  assert.equal(await box(page, "Feedback").inputValue(), "You added.");
});

flow("an equation whose root stays whole", async (app) => {
  const page = await fromExample(app, "4. Solve 3x + 7 = 22.", "x = 5");
  await vary(page, "3", "7", "22");
  await press(page, "(c − b) ÷ a");
  for (const { question, keys } of await tenDraws(page)) {
    const [a, b, c] = numbersIn(question);
    assert.ok(Number.isInteger((c - b) / a) && c > b, question);
    assert.deepEqual(keys, [`x=${(c - b) / a}`]);
  }
  await isFit(page);
});

flow("working that does not give the book's answer is pointed out", async (app) => {
  const page = await fromExample(app, "Solve 5x - 3 = 2x + 9.", "x = 4");
  await vary(page, "5", "3", "2", "9");
  await box(page, "Answer").fill("x = (d − b) ÷ (a − c + 20)");
  await sees(page, "Your example’s answer was x = 4, and this key would mark that wrong.");
  await box(page, "Answer").fill("x = 4");
  await press(page, "(d + b) ÷ (a − c)");
  for (const { question, keys } of await tenDraws(page)) {
    const [a, b, c, d] = numbersIn(question).map(Math.abs);
    assert.deepEqual(keys, [`x=${(d + b) / (a - c)}`]);
  }
  await gone(page.getByText("would mark that wrong"));
  await isFit(page);
});

flow("two parts with units, and a figure", async (app) => {
  const question = "A rectangle is 8 cm long and 5 cm wide.\n(a) Find its area.\n(b) Find its perimeter.";
  const page = await fromExample(app, question, "(a) 40 cm² (b) 26 cm");
  await vary(page, "8", "5");
  await press(page, "a × b");
  await press(page, "2 × (a + b)");
  await box(page, "Figure").selectOption("Rectangle");
  assert.equal(await box(page, "Label on the length").inputValue(), "{{ a }} cm");
  for (const { question, keys } of await tenDraws(page)) {
    const [length, width] = numbersIn(question);
    assert.deepEqual(
      keys.map((key) => key.replace(/\s/g, "")),
      [`${length * width}cm²`, `${2 * (length + width)}cm`],
    );
  }
  assert.equal(await page.locator(".draws .figure svg").count(), 10);
  await isFit(page);
});

flow("a rounded answer, whose rounding is a control", async (app) => {
  const page = await fromExample(app, "A circle has a radius of 4 m. Find its area.", "50.3 m²");
  await vary(page, "4");
  await press(page, "π × a²");
  await box(page, "Kind of number 1").selectOption("decimal");
  for (const places of [1, 2]) {
    await box(page, "Rounding").selectOption(`places ${places}`);
    for (const { question, keys } of await tenDraws(page)) {
      assert.match(question, new RegExp(`Round to ${places} decimal place`));
      assert.ok(keys[0].startsWith((Math.PI * numbersIn(question)[0] ** 2).toFixed(places)), keys[0]);
    }
  }
  await isFit(page);
});

flow("a percentage, from the teacher's own working", async (app) => {
  const page = await fromExample(app, "A $60 coat is 15% off. What is the sale price?", "$60 − 15% × 60");
  await vary(page, "$60", "15");
  for (const { question, keys } of await tenDraws(page)) {
    const [price, percent] = numbersIn(question);
    assert.deepEqual(numbersIn(keys[0]), [(price * (100 - percent)) / 100]);
  }
  await gone(page.locator(".doubt:not(:empty)"));
  await isFit(page);
});

flow("factoring, which is worked backwards from its answer", async (app) => {
  const page = await fromExample(app, "Factorise x² + 7x + 12.", "(x + 3)(x + 4)");
  await vary(page, "7", "12");
  await page.getByRole("button", { name: /^\(x \+ p\)\(x \+ q\)/ }).click();
  for (const { question, keys } of await tenDraws(page)) {
    const [, sum, product] = numbersIn(question);
    const [p, q = p] = numbersIn(keys[0].replace(/\)2$/, ""));
    assert.deepEqual([sum, product], [p + q, p * q]);
  }
  await isFit(page);
});

flow("pasted options become choices that follow the numbers, and are shuffled", async (app) => {
  const page = await fromExample(app, "What is 6 × 7?\nA. 13\nB. 42\nC. 1", "B");
  await vary(page, "6", "7");
  await press(page, "Check");
  await sees(page, "Not fit to hand out");
  for (const working of ["a + b", "a × b", "b − a"]) await press(page, working);
  for (const { question, keys } of await tenDraws(page)) {
    const [a, b] = numbersIn(question);
    assert.deepEqual(numbersIn(keys[0]), [a * b]);
  }
  assert.ok(await page.getByLabel("Shuffle the choices").isChecked());
  // The product is always the greatest of them.
  await press(page, "Check");
  await sees(page, "The answer can be guessed");

  await box(page, "Kind of answer").selectOption("worked");
  assert.equal(await box(page, "Answer").inputValue(), "a * b");
  const wrongs = await box(page, "Wrong answer").all();
  assert.deepEqual(await Promise.all(wrongs.map((wrong) => wrong.inputValue())), ["a + b", "b - a"]);
  await isFit(page);
});

flow("a question that asks for a form is not its own answer", async (app) => {
  for (const [question, answer, copied] of [
    ["Write 45000 in standard form.", "4.5 × 10^4", "45000"],
    ["Write 36 as a product of primes.", "2² × 3²", "36"],
    ["Write 3 1/2 as an improper fraction.", "7/2", "3 1/2"],
    ["Make h the subject of A = bh/2.", "h = 2A/b", "A = bh/2"],
    ["Write 2x + y = 7 in slope-intercept form.", "y = -2x + 7", "2x + y = 7"],
    ["Write y = 7 - 2x in standard form.", "2x + y = 7", "y = 7 - 2x"],
    ["Write x² + 6x + 5 in vertex form.", "(x + 3)² - 4", "x^2 + 6x + 5"],
  ]) {
    const page = await fromExample(app, question, answer);
    await marks(page, answer, "Correct");
    await marks(page, copied, "form");
  }
});

flow("a saved problem is copied, and the first stays as it was", async (app) => {
  const page = await fromExample(app, "Double 7.", "2 × 7");
  await vary(page, "7");
  const first = await saved(page);
  const before = app.read(first);
  await box(page, "Hint").fill("Add it to itself.");
  await press(page, "Save as a copy");
  await sees(page, "Saved as problems/double-2.yaml");
  assert.equal(app.read(first), before);
  assert.match(app.read("problems/double-2.yaml"), /id: double-2\n[^]*Add it to itself/);
  app.write("both.yaml", `problems: [${first}, problems/double-2.yaml]`);
  assert.match(app.run("build both.yaml --format md"), /2 questions/);
  await page.reload();
  await sees(page, "Saved as problems/double-2.yaml");
});

flow("a family of the curriculum is changed in the form, one difficulty at a time", async (app) => {
  const page = await app.open("#/bank?words=two-step-equations");
  await press(page, "Edit a copy", "link");
  await box(page, "Difficulty").selectOption("easy");
  await sees(page, "This is the easy question");
  await box(page, "Least of number 1").fill("11");
  await box(page, "Greatest of number 1").fill("12");
  const leading = async () => (await tenDraws(page)).map(({ question }) => numbersIn(question)[0]);
  assert.ok((await leading()).every((number) => number >= 11));
  await isFit(page);
  const path = await saved(page);
  const medium = (/** @type {string} */ text) => /\n {2}medium:[^]*/.exec(text)?.[0];
  const original = fs.readFileSync(
    new URL("../../problems/curriculum/grade-7/two-step-equations.yaml", import.meta.url),
    "utf8",
  );
  assert.ok(medium(original));
  assert.equal(medium(app.read(path)), medium(original));
});
